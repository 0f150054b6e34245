// A checkpoint's attempts, and which of them counts. It depends on nothing but what was seen and on the course.
import { sum, totals } from "../../engine/results.ts";
import type { Course } from "../course/course.ts";
import { lateness } from "../course/late.ts";
import { isAfter } from "../course/time.ts";
import { type Stretch, stretchesOf, type Timing, timingOf } from "./timeline.ts";
import type { Attempt, Observed, Sighting } from "./types.ts";

interface Dated extends Timing {
  state: string;
  sightings: Sighting[];
  replaced: boolean;
}

const earlier = (a: Timing, b: Timing): Timing => (a.from && (!b.from || isAfter(a.from, b.from)) ? b : a);

function datedWork(stretches: Stretch[], deadline: string | undefined, due: string | undefined): Dated[] {
  const work = stretches.filter(({ sightings }) => sightings[0].work);
  // A later download can hold an older upload.
  if (work.every(({ submitted, sightings }) => submitted && sightings[0].upload))
    work.sort((a, b) => Date.parse(a.submitted?.time ?? "") - Date.parse(b.submitted?.time ?? ""));
  const dated: Dated[] = [];
  for (const stretch of work) {
    const { state, sightings } = stretch;
    const replaced = stretches.some(({ replaces }) => replaces === stretch);
    const timing = timingOf(stretch, deadline, isAfter(due, deadline));
    const same = dated.at(-1)?.state === state ? dated.pop() : undefined;
    const { from, to, evidence } = same ? earlier(same, timing) : timing;
    dated.push({ from, to, evidence, state, replaced, sightings: [...(same?.sightings ?? []), ...sightings] });
  }
  return dated;
}

/** The date of the last commit that was on time, if it has never been read: the due date was another then. */
function unreadCommit({ changes = {} }: Observed, course: Course, due: string | undefined): string | undefined {
  const date = Object.keys(changes).find((date) => lateness(course, 0, due, date).daysLate === 0);
  return date && !changes[date] ? date : undefined;
}

export interface Choice {
  attempts: Attempt[];
  /** Work that was on time may be missing from the attempts, until it is collected again. */
  needsCollecting: boolean;
}

/** The last attempt that was on time counts, or a later one that earns more after its penalty. */
export function chooseAttempt(observed: Observed, course: Course, due: string | undefined): Choice {
  const dated = datedWork(stretchesOf(observed), course.deadlines[observed.id] ?? due, due);
  const isOnTime = (time?: string): boolean => lateness(course, 0, due, time).daysLate === 0;
  const attempts = dated.map((own): Attempt => {
    const alike = dated.filter(({ state }) => state === own.state);
    // Work that goes back to an earlier state takes that state's time.
    const timing = isOnTime(own.from) && !own.to ? own : alike.reduce<Timing>(earlier, own);
    // Files that no check reads may differ within an attempt, and markers should see the last that were on time.
    const shown =
      own.sightings.findLast(({ submitted, at }) => isOnTime(submitted ?? at)) ??
      own.sightings.find(({ at, kind }) => at === own.sightings[0].at && kind === "files") ??
      own.sightings[0];
    const { source, work = "", commit } = shown;
    const result = observed.checked[work];
    const score = result?.status === "graded" ? totals(result.checks).score : (shown.formerScore ?? null);
    const [least, most] = [timing.from, timing.to ?? timing.from].map((time) =>
      lateness(course, score ?? 0, due, time),
    );
    const isOpen = most.penalty - least.penalty > ((score ?? 0) * course.late.percentPerDay) / 100 + 0.011;
    return {
      ...{
        madeAt: timing.from,
        evidence: timing.evidence,
        collectedAt: alike[0].sightings[0].at,
        source,
        work,
        commit,
      },
      ...{ score, ...least, final: score === null || isOpen ? null : sum([score, -least.penalty]) },
      ...{ replaced: own.replaced || !result || undefined, counted: false },
    };
  });

  const eligible = attempts.filter(({ final, replaced }) => final !== null && !replaced);
  const wasOnTime = (attempt: Attempt): boolean => isOnTime(dated[attempts.indexOf(attempt)].from);
  const onTime = eligible.findLast(wasOnTime);
  const worth = (attempt?: Attempt): number => attempt?.final ?? -1;
  const bestLate = eligible
    .filter((attempt) => !wasOnTime(attempt))
    .reduce<Attempt | undefined>((best, next) => (worth(next) >= worth(best) ? next : best), undefined);
  const needsCollecting = unreadCommit(observed, course, due) !== undefined;
  const counted = worth(bestLate) > worth(onTime) && (onTime || !needsCollecting) ? bestLate : onTime;
  if (counted) counted.counted = true;
  return { attempts, needsCollecting };
}
