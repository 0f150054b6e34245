// Which record is whose.
import { project } from "../../project.ts";
import { finder } from "../course/students.ts";
import { NOTHING } from "./sightings.ts";
import type { CheckpointRecord, Observed, Results, Student, StudentRecord } from "./types.ts";

const ORDER = project.checkpoints.map(({ id }) => id);

/** A name that every file system takes, and that differs from the others in more than letter case. */
function feedbackFile(id: string, taken: Set<string>): string {
  const safe = [...id.normalize("NFC").replace(/[^\p{L}\p{M}\d@ ._-]/gu, "_")].slice(0, 50).join("");
  const stem = safe.replace(/^(?=[. -]|(con|prn|aux|nul|com\d|lpt\d) *(\.|$))/i, "_");
  for (let copy = 1; ; copy++) {
    const file = `feedback/${stem}${copy > 1 ? `~${copy}` : ""}.txt`;
    if (taken.size < taken.add(file.toUpperCase()).size) return file;
  }
}

function emptyRecord(id: string, feedback: string): StudentRecord {
  const totals = { score: 0, maxScore: 0, total: null, maxTotal: 0 };
  return { id, status: "graded", ...totals, feedback, warnings: [], marks: [], checkpoints: [], checks: [] };
}

/** What is known of a student's checkpoint, which starts empty. `tally` fills in the rest. */
export function observedIn(record: StudentRecord, id: string): Observed {
  if (!record.checkpoints.some((checkpoint) => checkpoint.id === id)) {
    const fresh: Observed = { id, seen: [], checked: {} };
    record.checkpoints.push(fresh as CheckpointRecord);
    record.checkpoints.sort((a, b) => ORDER.indexOf(a.id) - ORDER.indexOf(b.id));
  }
  return record.checkpoints.find((checkpoint) => checkpoint.id === id) as Observed;
}

function takeOver(record: StudentRecord, former: StudentRecord): void {
  const { name, section, canvasId, accounts, repo, team } = former;
  Object.assign(record, { name, section, canvasId, accounts, repo, team, ...record });
  record.formerIds = [...new Set([...(record.formerIds ?? []), former.id, ...(former.formerIds ?? [])])];
  for (const theirs of former.checkpoints) {
    const ours = observedIn(record, theirs.id);
    const seen = [...theirs.seen, ...ours.seen].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
    // "Nothing was handed in" was said only because the work lay under the other id.
    const found = seen.some(({ work }) => work) ? seen.filter(({ problem }) => problem !== NOTHING) : seen;
    Object.assign(ours, { ...theirs, ...ours, seen: found, checked: { ...theirs.checked, ...ours.checked } });
  }
}

/**
 * Each student's record, which is made if it is new. What a roster now says of them replaces what it said before, and
 * a row that lists an earlier id takes that record over.
 */
export function enrol(results: Results, students: Student[], roster = students): StudentRecord[] {
  const records = new Map(results.submissions.map((record) => [record.id, record]));
  const ids = new Set([...roster, ...students].map(({ id }) => id));
  // Only a roster gives aliases. Without one, Ada and ada are two students.
  const find = finder(roster.filter(({ aliases }) => aliases));
  const onRecord = finder(results.submissions);
  function ownerOf({ id, canvasId = "", aliases = [] }: StudentRecord): Student | undefined {
    const byCanvas = find(canvasId);
    // Two rosters can give one number to two students, but an email address that only one record has is theirs.
    const isOwnAddress = (alias: string): boolean => alias.includes("@") && onRecord(alias)?.id === id;
    const byAlias = aliases.map(find).find((row, at) => row && (aliases.includes(row.id) || isOwnAddress(aliases[at])));
    return find(id) ?? (byCanvas?.canvasId === canvasId ? byCanvas : byAlias);
  }
  const former = Map.groupBy(
    results.submissions.filter(({ id }) => !ids.has(id)),
    (record) => ownerOf(record)?.id,
  );

  const taken = new Set(results.submissions.map(({ feedback }) => feedback.toUpperCase()));
  const enrolled = students.map(({ id, name, section, canvasId, aliases, accounts, repo }) => {
    const earlier = former.get(id) ?? [];
    for (const other of earlier) {
      records.delete(other.id);
      taken.delete(other.feedback.toUpperCase());
    }
    const record = records.getOrInsertComputed(id, () => emptyRecord(id, feedbackFile(id, taken)));
    for (const other of earlier) takeOver(record, other);
    const given = { name, section, canvasId, aliases, repo, accounts: accounts && { ...record.accounts, ...accounts } };
    return Object.assign(record, Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)));
  });
  const { compare } = new Intl.Collator("en", { numeric: true });
  results.submissions = [...records.values()].sort((a, b) => compare(a.id, b.id));
  return enrolled;
}
