// What a new result does to the one on record.
import { checkpointOf, type CheckResult, type Graded, totals } from "../../engine/results.ts";
import { project } from "../../project.ts";
import type { Course } from "../course/index.ts";
import type { Source } from "../intake/sources.ts";
import { latenessOf, pointsFor } from "./tally.ts";
import type { CheckpointRecord, Handed, StudentRecord } from "./types.ts";

const ORDER = project.checkpoints.map(({ id }) => id);

/** A checkpoint's result with its checks. `tally` fills in the penalty and the final grade. */
export interface Result {
  checkpoint: CheckpointRecord;
  checks: CheckResult[];
}

export function resultFor(id: string, handed: Handed, graded: Graded, course: Course): Result {
  const checks = graded.checks.filter((check) => checkpointOf(check) === id);
  const untouched = graded.status === "grader-error" && checks.every((check) => check.status !== "unavailable");
  const checkpoint: CheckpointRecord = {
    ...handed,
    id,
    status: untouched ? "graded" : graded.status,
    ...totals(checks),
    daysLate: 0,
    penalty: 0,
    final: null,
    gradedAt: new Date().toISOString(),
    points: pointsFor(course, id),
    notes: graded.notes,
  };
  return { checkpoint, checks };
}

export function put(record: StudentRecord, { checkpoint, checks }: Result): void {
  const others = record.checkpoints.filter(({ id }) => id !== checkpoint.id);
  const all = [...record.checks.filter((check) => checkpointOf(check) !== checkpoint.id), ...checks];
  record.checkpoints = [...others, checkpoint].sort((a, b) => ORDER.indexOf(a.id) - ORDER.indexOf(b.id));
  record.checks = record.checkpoints.flatMap(({ id }) => all.filter((check) => checkpointOf(check) === id));
}

/** News of when the work came. A repo that has changed since it was last collected changed after that moment. */
function newTime(earlier: CheckpointRecord, next: CheckpointRecord, kind: Source["kind"]): Handed["submitted"] {
  if (next.work === earlier.work) return next.submitted?.from === "roster" ? next.submitted : undefined;
  const changed = kind === "latest" && next.source === earlier.source;
  return next.submitted ?? (changed ? { from: "collection", at: earlier.collectedAt } : undefined);
}

/** Records a result, unless that would lose a grade: the work cannot be read now, or is late and earns no more. */
export function update(record: StudentRecord, result: Result, kind: Source["kind"], course: Course): void {
  const next = result.checkpoint;
  const earlier = record.checkpoints.find(({ id }) => id === next.id);
  if (earlier && kind === "absent") return;
  if (earlier?.status !== "graded") return put(record, result);
  if (next.status !== "graded") {
    earlier.keptBecause = next.problem
      ? `the latest submission could not be read: ${next.problem}`
      : "the grader broke on the latest submission";
    return;
  }
  const time = newTime(earlier, next, kind);
  const same = next.work === earlier.work;
  // Work that follows late work is late too, but a commit that the roster names may be an older one.
  next.submitted = time ?? (same || kind !== "commit" ? earlier.submitted : undefined);
  const [before, now] = [earlier, next].map((checkpoint) => latenessOf(course, record, checkpoint));
  if (time && !same && now.daysLate > 0 && next.score - now.penalty <= earlier.score - before.penalty) {
    earlier.keptBecause = `newer work came late and earns no more (${next.score}, less ${now.penalty} for lateness)`;
    return;
  }
  const { source, work, commit, gradedAt, score, replaced } = earlier;
  next.replaced = same ? replaced : [...(replaced ?? []), { source, work, commit, gradedAt, score }];
  put(record, result);
}
