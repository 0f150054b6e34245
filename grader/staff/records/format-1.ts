// Results of format 1 held one result for each checkpoint, and the scores of those that it had replaced.
import { checkpointOf } from "../../engine/results.ts";
import type { CheckpointRecord, Checked, Observed, Results, Sighting, StudentRecord } from "./types.ts";

type Replaced = Pick<CheckpointRecord, "source" | "work" | "commit" | "gradedAt" | "score">;

interface OldCheckpoint extends Omit<CheckpointRecord, "submitted">, Pick<Checked, "points"> {
  submitted?: { from: "roster" | "collection" | "canvas-late"; at?: string };
  keptBecause?: string;
  replaced?: Replaced[];
}

function observedOf(old: OldCheckpoint, record: StudentRecord): Observed {
  const { id, status, source, work, commit, problem, collectedAt, gradedAt, submitted, history, notes, points } = old;
  const changed = submitted?.from === "collection";
  const common = {
    kind: "files",
    migrated: true,
    submitted: submitted?.from === "roster" ? submitted.at : undefined,
    late: submitted?.from === "canvas-late" || undefined,
  } as const;
  // These have no checks, so none of them can count until it is checked again.
  const replaced = (old.replaced ?? []).map(({ source, work, commit, gradedAt, score }, index, all): Sighting => {
    return {
      ...common,
      at: gradedAt,
      source,
      work,
      commit,
      formerScore: score,
      after: changed ? all[index - 1]?.gradedAt : undefined,
    };
  });
  const unreadable = old.keptBecause?.match(/could not be read: (.*)/s)?.[1];
  const notices =
    old.keptBecause && !unreadable ? [`the earlier result stands, because ${old.keptBecause}`] : undefined;
  const seen: Sighting[] = [
    ...replaced,
    { ...common, at: collectedAt, source, work, commit, problem, after: changed ? submitted.at : undefined, notices },
  ];
  if (unreadable) seen.push({ kind: "files", at: collectedAt, source, problem: unreadable });
  const checks = record.checks.filter((check) => checkpointOf(check) === id);
  const result: Checked = { status, state: work ?? "", reads: [], setup: "", points, gradedAt, checks, notes };
  return { id, seen, checked: { [work ?? ""]: result }, history };
}

export function fromFormat1(results: Results): Results {
  for (const record of results.submissions) {
    record.checkpoints = (record.checkpoints as OldCheckpoint[]).map(
      (old) => observedOf(old, record) as CheckpointRecord,
    );
  }
  return { ...results, format: 2, revision: 0 };
}
