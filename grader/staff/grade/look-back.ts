// A repo that is collected after a deadline also shows what it held when each day of lateness began.
import { isAfter } from "../course/time.ts";
import type { Step } from "../history/commits.ts";
import { addEarlierCommit } from "../records/sightings.ts";
import type { Observed, Sighting } from "../records/types.ts";
import type { Branch } from "./open-git.ts";

/** One student's checkpoint, while it is collected. */
export interface Target {
  observed: Observed;
  /** The times so far at which its penalty rose, oldest first. */
  cutoffs: string[];
}

/** More than a term's worth. */
const MOST_CHANGES = 300;

/** The times at which to read the repo. Work with a server's time was handed in then, so earlier cutoffs go. */
const timesFor = ({ cutoffs }: Target, submitted?: string | null): string[] =>
  submitted ? [submitted, ...cutoffs.filter((cutoff) => isAfter(cutoff, submitted))] : cutoffs;

const lastBefore = (dates: string[], time: string): string | undefined => dates.find((date) => !isAfter(date, time));

/** False when a new due date, or a new day of lateness, calls for a commit that has not been read. */
export function hasLookedBack(target: Target, submitted?: string | null): boolean {
  const { changes = {} } = target.observed;
  return timesFor(target, submitted).every((time) => changes[lastBefore(Object.keys(changes), time) ?? ""] ?? true);
}

/**
 * Dates `head`, and records the earlier commits that may count instead. `check` keeps and checks a commit's files, and
 * gives their `work`.
 */
export async function lookBack(
  target: Target,
  head: Sighting,
  { steps, isClean }: Branch,
  check: (commit: string) => Promise<string | undefined>,
): Promise<void> {
  const { observed } = target;
  const changing = (work = "", among: Step[]): Step[] => {
    const reads = new Set(observed.checked[work]?.reads.map((file) => file.toLowerCase()));
    return among.filter(({ files }) => files.some((file) => reads.has(file.toLowerCase())));
  };
  const dates = changing(head.work, steps)
    .map(({ date }) => date)
    .slice(0, MOST_CHANGES);
  head.committed = dates[0];
  if (head.kind === "named" || head.byStaff) return void (observed.changes = undefined);

  const times = timesFor(target, head.submitted);
  const wanted = times.map((time) => steps.findIndex(({ date }) => !isAfter(date, time))).filter((index) => index >= 0);
  const found: [Sighting, number][] = [];
  let newer = { index: 0, work: isClean ? head.work : undefined };
  for (const index of new Set([...(isClean || times.length === 0 ? [] : [0]), ...wanted.toReversed()])) {
    if (newer.work && changing(newer.work, steps.slice(newer.index, index)).length === 0) continue;
    const work = await check(steps[index].id);
    if (!work) continue;
    const [commit, committed] = [steps[index].id, changing(work, steps.slice(index))[0]?.date];
    found.unshift([
      { ...head, kind: head.kind === "repo" ? "repo" : "clone", work, commit, committed, notices: undefined },
      index,
    ]);
    newer = { index, work };
  }
  for (const [sighting, index] of found) {
    addEarlierCommit(
      observed,
      sighting,
      steps.slice(0, index + 1).map(({ id }) => id),
    );
  }
  const read = new Set([dates[0], ...times.map((time) => lastBefore(dates, time))]);
  const isRead = (date: string): boolean =>
    read.has(date) || isAfter(head.submitted ?? undefined, date) || observed.changes?.[date] === true;
  observed.changes = Object.fromEntries(dates.map((date) => [date, isRead(date)]));
}
