// From what the collections saw of one checkpoint to when each state of its files was made.
import { totals } from "../../engine/results.ts";
import { isAfter, latest } from "../course/time.ts";
import type { Observed, Sighting } from "./types.ts";

/** Sightings in a row that showed the same. */
export interface Stretch {
  /** Equal for work that is the same to the checks. Where there is no work, it is the problem. */
  state: string;
  sightings: Sighting[];
  /** The last earlier collection that saw something else. */
  notBefore?: string;
  /** The server's time, and the work that it came with. */
  submitted?: { time: string; work?: string };
  /** The stretch whose server time was still there when this work was seen. */
  follows?: Stretch;
  late?: boolean;
  /** Its mark of lateness was withdrawn, or staff vouch for it. */
  excused?: boolean;
  replaces?: Stretch;
}

export interface Timing {
  /** The earliest time that the evidence allows. */
  from?: string;
  /** Set when it is known to be late, but not by how much: the latest that it can have been. */
  to?: string;
  evidence: string;
}

export const lastSeen = ({ at, until }: Sighting): string => until ?? at;

/** The latest time at which the student is known to have handed in nothing newer. */
export const lastTrue = (sighting: Sighting): string => sighting.asOf ?? lastSeen(sighting);

/** A date after the collection itself comes from a wrong clock. */
const dateOf = ({ committed, at }: Sighting): string | undefined => (isAfter(committed, at) ? undefined : committed);

/** Whether `earlier` shows that the work in `next` was not there yet. */
function contradicts(earlier: Sighting, next: Sighting): boolean {
  if (!(earlier.work || earlier.empty) || !isAfter(next.at, lastSeen(earlier))) return false;
  if (next.migrated || [earlier, next].some(({ byStaff, kind }) => byStaff || kind === "named")) return false;
  return next.kind !== "repo" || next.source === earlier.source;
}

/** A server's time dates the work that it came with, and nothing that was changed or committed later. */
function applyServerTime(stretch: Stretch, sighting: Sighting, owners: Map<string, [Stretch, Sighting]>): void {
  const { submitted: time, work, late, migrated } = sighting;
  if (late !== undefined) {
    stretch.excused = !late && (stretch.late || stretch.excused);
    stretch.late = late;
    if (stretch.excused) stretch.submitted = undefined;
  }
  if (time === null && (stretch.follows || stretch.submitted?.work === work))
    (stretch.follows ?? stretch).submitted = undefined;
  if (!time) return;

  const [owner, cameWith] = owners.get(time) ?? [];
  const isOwnUpload = sighting.upload !== undefined && cameWith?.at === sighting.at;
  if (owner && owner !== stretch && cameWith?.work !== work && !isOwnUpload && !migrated) {
    stretch.follows = owner;
    return;
  }
  const corrected = stretch.follows?.submitted;
  if (corrected && !stretch.submitted && isAfter(corrected.time, time)) {
    corrected.time = time;
    owners.set(time, [stretch.follows as Stretch, { ...sighting, work: corrected.work }]);
    return;
  }
  const isLaterCommit = sighting.kind !== "named" && isAfter(dateOf(sighting), time);
  const isContradicted = sighting.kind === "repo" && owners.size === 0 && isAfter(stretch.notBefore, time);
  if (!migrated && (isLaterCommit || isContradicted)) return;
  if (work && !owner) owners.set(time, [stretch, sighting]);
  // Handing in the same state again does not make it later.
  const [first] = stretch.sightings;
  const isRepeat = sighting !== first && (isAfter(time, first.at) || (stretch.submitted?.work ?? work) !== work);
  if (!isRepeat) Object.assign(stretch, { submitted: { time, work }, follows: undefined });
}

/** Oldest first. */
export function stretchesOf({ seen, checked }: Observed): Stretch[] {
  const stretches: Stretch[] = [];
  const owners = new Map<string, [Stretch, Sighting]>();
  /** What the student's own source showed last, and what was seen last by any means. */
  let current: Stretch | undefined, last: Stretch | undefined;
  for (const [index, sighting] of seen.entries()) {
    const { work, problem, upload, byStaff } = sighting;
    const result = work ? checked[work] : undefined;
    const state = result ? `${result.state} ${totals(result.checks).score}` : (work ?? `${problem}`);
    const candidates = upload ? stretches.filter(({ sightings }) => sightings[0].upload === upload) : [current, last];
    let stretch = candidates.findLast((other) => other?.state === state);
    if (!stretch) {
      const others = seen.slice(0, index).filter((earlier) => contradicts(earlier, sighting));
      stretch = { state, sightings: [], notBefore: latest(sighting.after, ...others.map(lastTrue)) };
      if (byStaff && work) stretch.replaces = last;
      stretches.push(stretch);
    } else if (byStaff && work && stretch.sightings.every(({ kind, byStaff }) => kind === "files" && !byStaff)) {
      // Staff vouch for a folder that had changed.
      if (!stretch.submitted && !stretch.late) {
        stretch.replaces = stretches[stretches.indexOf(stretch) - 1];
        stretch.excused = true;
      }
    }
    stretch.sightings.push(sighting);
    applyServerTime(stretch, sighting, owners);
    if (work || !byStaff) last = stretch;
    if (!byStaff && (work || sighting.empty)) current = stretch;
  }
  return stretches;
}

/** `deadline` is the class's, which is what a course system's mark of lateness refers to. */
export function timingOf(stretch: Stretch, deadline: string | undefined, isExtended: boolean): Timing {
  const { sightings, submitted, late, notBefore, replaces } = stretch;
  const first = sightings.find(({ migrated }) => migrated) ?? sightings[0];
  const { at } = sightings[0];
  if (submitted) {
    if (first.migrated || !isAfter(submitted.time, at))
      return { from: submitted.time, evidence: "dated by the server" };
    return { from: at, evidence: "dated by its collection, which came before the server's time" };
  }
  if (replaces && !late) return timingOf(replaces, deadline, isExtended);
  // A system with no due date marks nothing late, so a missing mark proves nothing, unless the student has an extension.
  if (stretch.excused || (late === false && isExtended)) return { evidence: "not marked late" };
  const before = first.migrated ? first.after : notBefore;
  const from = latest(before, dateOf(first));
  const to = first.kind === "files" && !first.migrated ? at : undefined;
  if (late && deadline && isAfter(at, deadline)) {
    return {
      from: latest(from, new Date(Date.parse(deadline) + 1).toISOString()),
      to,
      evidence: "marked LATE, and dated as early as it can be",
    };
  }
  if (!from) return { evidence: "not dated" };
  const evidence = from === before ? "dated by the last collection that did not have it" : "dated by its commit";
  return { from, to: isAfter(from, deadline) ? to : undefined, evidence };
}
