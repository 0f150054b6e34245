// Adds what a collection saw to a record. Nothing is overwritten.
import { isAfter, latest } from "../course/time.ts";
import { lastTrue } from "./timeline.ts";
import type { Observed, Sighting } from "./types.ts";

export const NOTHING = "nothing was handed in";

const FACTS = [
  "source",
  "kind",
  "work",
  "problem",
  "commit",
  "upload",
  "submitted",
  "late",
  "byStaff",
  "migrated",
] as const;

const isSame = (a: Sighting, b: Sighting): boolean => FACTS.every((fact) => a[fact] === b[fact]);

export function addSighting({ seen }: Observed, next: Sighting): void {
  const last = next.upload ? seen.findLast(({ upload }) => upload === next.upload) : seen.at(-1);
  if (!last || !isSame(last, next)) return void seen.push(next);
  last.asOf = next.asOf && latest(lastTrue(last), next.asOf);
  if (isAfter(next.at, last.at)) last.until = next.at;
  last.notices = next.notices;
}

/**
 * Adds a commit from before a repo's latest. `later` are the ids of that commit and of those that were made on top of
 * it: if a collection saw one of them, this one was there by then too.
 */
export function addEarlierCommit({ seen }: Observed, next: Sighting, later: string[]): void {
  const same = seen.findLastIndex(({ commit, kind }) => commit === next.commit && kind === next.kind);
  if (same >= 0) {
    if (next.submitted && next.submitted !== seen[same].submitted)
      seen.splice(same + 1, 0, { ...next, at: seen[same].at });
    return;
  }
  const above = seen.findIndex(({ commit = "", kind }) => kind !== "named" && later.includes(commit));
  if (above < 0) seen.push(next);
  else seen.splice(above, 0, { ...next, at: seen[above].at, after: seen[above].after });
}
