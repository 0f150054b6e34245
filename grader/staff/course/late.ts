import { DateTime } from "luxon";
import { sum } from "../../engine/results.ts";
import type { Course } from "./course.ts";
import { folded } from "./students.ts";

export interface Lateness {
  daysLate: number;
  /** The points to take off, to two decimals. */
  penalty: number;
}

/** A student's own deadline, given every name that they go by. An extension never brings it forward. */
export function dueFor(course: Course, checkpoint: string, names: string[]): string | undefined {
  const own = course.extensions
    .filter((given) => given.checkpoint === checkpoint && names.map(folded).includes(folded(given.student)))
    .map(({ until }) => until);
  return [course.deadlines[checkpoint] ?? [], own]
    .flat()
    .sort((a, b) => Date.parse(a) - Date.parse(b))
    .at(-1);
}

/** Days run from the deadline, on the course's calendar, so that a change of the clocks costs nobody a day. */
export function lateness(
  { late, timeZone = "UTC" }: Pick<Course, "late" | "timeZone">,
  score: number,
  due: string | undefined,
  submitted: string | undefined,
): Lateness {
  if (!due || !submitted) return { daysLate: 0, penalty: 0 };
  const [from, to] = [due, submitted].map((time) => DateTime.fromISO(time, { zone: timeZone }));
  const daysLate = Math.max(0, Math.ceil(to.minus({ minutes: late.graceMinutes }).diff(from, "days").days));
  const percent = daysLate > (late.mostDays ?? Infinity) ? 100 : daysLate * late.percentPerDay;
  return { daysLate, penalty: percent >= 100 ? score : Math.min(score, Math.round(sum([score * percent])) / 100) };
}
