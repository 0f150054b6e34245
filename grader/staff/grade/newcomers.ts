// Work that turns up in a class's folder was not there when the class was last collected, which may make it late.
import { latest } from "../course/time.ts";
import { keptWorks } from "../records/kept-work.ts";
import { NOTHING } from "../records/sightings.ts";
import { lastTrue } from "../records/timeline.ts";
import type { Observed, StudentRecord } from "../records/types.ts";

const worksOf = (observed: Observed): string[] => observed.seen.flatMap(({ work }) => work ?? []);

/** The median of the times at which these students were last collected. There is none if most of them are new. */
function lastCollected(records: StudentRecord[], id: string): string | undefined {
  const times = records.map(({ checkpoints }) => {
    const seen = checkpoints
      .find((checkpoint) => checkpoint.id === id)
      ?.seen.filter(({ work, byStaff }) => work && !byStaff);
    return latest(...(seen ?? []).map(lastTrue)) ?? "";
  });
  return times.sort()[times.length >> 1] || undefined;
}

/** Gives the last collection that would have found a student's first work, had it been in `place` by then. */
export function newcomersIn(
  place: string,
  present: StudentRecord[],
  checkpoints: string[],
  outDir: string,
): (observed: Observed, work: string) => string | undefined {
  const times = new Map(checkpoints.map((id) => [id, lastCollected(present, id)]));
  // Kept work that belongs to none of these students' records is not new: its folder has been renamed.
  const theirs = new Set(present.flatMap((record) => record.checkpoints.flatMap(worksOf)));
  const renamed = new Set(keptWorks(outDir)).difference(theirs);
  return (observed, work) => {
    if (renamed.has(work) || worksOf(observed).length > 0) return undefined;
    // What could not be read may have been this very work.
    if (observed.seen.some(({ problem, empty }) => problem !== NOTHING && !empty)) return undefined;
    return latest(times.get(observed.id), ...observed.seen.filter(({ source }) => source === place).map(lastTrue));
  };
}
