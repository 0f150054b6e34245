import { sum } from "../../engine/results.ts";
import type { Course } from "./course.ts";
import { folded } from "./students.ts";
import { inZone, isoOf, latest } from "./time.ts";

type Policy = Pick<Course, "late" | "timeZone">;

export interface Lateness {
  daysLate: number;
  /** The points to take off, to two decimals. */
  penalty: number;
}

/** A student's own deadline, given every name that they go by. An extension never brings it forward. */
export function dueFor(course: Course, checkpoint: string, names: string[]): string | undefined {
  const known = names.map(folded);
  const own = course.extensions.filter(
    (given) => given.checkpoint === checkpoint && known.includes(folded(given.student)),
  );
  return latest(course.deadlines[checkpoint], ...own.map(({ until }) => until));
}

const percentAfter = ({ late }: Policy, days: number): number =>
  days > (late.mostDays ?? Infinity) ? 100 : Math.min(100, days * late.percentPerDay);

const graceOf = ({ late }: Policy): number => Math.round(late.graceMinutes * 60_000);

/** Days run from the deadline, on the course's calendar, so that a change of the clocks costs nobody a day. */
export function lateness(
  policy: Policy,
  score: number,
  due: string | undefined,
  submitted: string | undefined,
): Lateness {
  const time = Date.parse(submitted ?? "") - graceOf(policy);
  if (!due || !(time > Date.parse(due))) return { daysLate: 0, penalty: 0 };
  const from = inZone(due, policy.timeZone);
  const to = Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(from.timeZoneId);
  const daysLate = from.until(to, { largestUnit: "day", smallestUnit: "day", roundingMode: "ceil" }).days;
  const percent = percentAfter(policy, daysLate);
  return { daysLate, penalty: percent === 100 ? score : Math.min(score, Math.round(sum([score * percent])) / 100) };
}

/** The last instant that is on time, and each one before now after which the penalty rises. */
export function cutoffsFor(policy: Policy, due: string | undefined): string[] {
  if (!due) return [];
  const cutoffs: string[] = [];
  const deadline = inZone(due, policy.timeZone);
  const lastDay = policy.late.percentPerDay > 0 ? Infinity : (policy.late.mostDays ?? 0);
  for (let days = 0; days <= lastDay && percentAfter(policy, days) < 100; days++) {
    const end = deadline.add({ days, milliseconds: graceOf(policy) });
    if (end.epochMilliseconds > Date.now()) break;
    if (days === 0 || percentAfter(policy, days + 1) > percentAfter(policy, days)) cutoffs.push(isoOf(end));
  }
  return cutoffs;
}
