// Fills in a gradebook's export. A cell with no grade to put in it stays as it is.
import { sum } from "../../engine/results.ts";
import { count } from "../../engine/text.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { finder, groupBy } from "../course/students.ts";
import { isAfter } from "../course/time.ts";
import { accountOf, endsInName, isSomeoneElse } from "../intake/owners.ts";
import { numberIn, type Row, type Table } from "../intake/table.ts";
import { oneLine, some } from "../one-line.ts";
import type { StudentRecord } from "../records/types.ts";
import { gradeIn } from "../records/tally.ts";
import type { Fill } from "./columns.ts";
import type { Enrolment, Person, System } from "./system.ts";

export interface FillChoices {
  /** Such as "cp3+writeup=Week 3". */
  fill?: string[];
  points?: "scaled" | "raw";
  /** "guesswork", or the system's name. */
  late?: string;
}

export interface Match {
  row: Row;
  person: Person;
  record: StudentRecord;
}

/** By ids alone, since students share names. A row that fits two records, or a record two rows, matches nothing. */
export function matchRows(system: System, students: Map<Row, Enrolment>, records: StudentRecord[]): Match[] {
  const byAccount = groupBy(records, (record) => [
    accountOf(record, system),
    ...record.checkpoints.map(({ returnTo }) => (returnTo?.system === system.name ? returnTo.account : undefined)),
  ]);
  const find = finder(records.filter((record) => system.name !== "canvas" || !record.canvasId));
  const matches = [...students].flatMap(([row, person]) => {
    const { account, logins = [], name, team } = person;
    // A roster's own numbers can be other students' numbers in the system.
    const named = logins.flatMap((id) => {
      const record = find(id);
      return record && !(/^\d+$/.test(id) && isSomeoneElse(record.name, name)) ? record : [];
    });
    // So can a group's in Moodle, if it was graded under its own name.
    const isTheirs = (record: StudentRecord): boolean =>
      !system.renumbers || record.aliases !== undefined || (!team && endsInName(record.name, name));
    const numbered = account ? (byAccount.get(account) ?? []).filter(isTheirs) : [];
    const found = new Set([...numbered, ...named]);
    return found.size === 1 ? { row, person, record: [...found][0] } : [];
  });
  return [...Map.groupBy(matches, ({ record }) => record).values()].filter((same) => same.length === 1).flat();
}

/** The system takes its penalty from the newest upload, so that one counts here if it scored more. */
const withoutPenalty: typeof gradeIn = (record, part) => {
  const checkpoint = record.checkpoints.find(({ id }) => id === part);
  if (!checkpoint || record.marks.some(({ item }) => item === part)) return gradeIn(record, part);
  const { attempts, maxScore } = checkpoint;
  const newest = attempts.findLast(({ replaced }) => !replaced);
  const scores = attempts.flatMap((one) => (one.counted || one === newest ? (one.score ?? []) : []));
  return { score: scores.length > 0 ? Math.max(...scores) : null, maxScore };
};

/** Work that can still be handed in on time. */
const notYetDue = ({ checkpoints }: StudentRecord, parts: string[]): string[] =>
  checkpoints.flatMap(({ id, due }) => (parts.includes(id) && isAfter(due, new Date().toISOString()) ? id : []));

/** Writes one assignment's grades into the rows, and says what it did. */
export function fillColumn(
  system: System,
  table: Table,
  fill: Fill,
  matches: Match[],
  { fill: asked, points, late }: FillChoices,
): string[] {
  const { column, parts, title, outOf } = fill;
  const { capped, ungraded, hasLatePolicy } = system.gradebook ?? {};
  const comma = table.rows.some(({ cells }) => cells.some((cell) => /^\d+,\d\d?$/.test(cell)));
  const [left, changed, cut]: string[][] = [[], [], []];
  for (const { row, record } of matches) {
    const before = row.cells[column];
    const grades = parts.map((part) => (late === system.name ? withoutPenalty : gradeIn)(record, part));
    const missing = parts.filter((_, index) => typeof grades[index]?.score !== "number");
    const early = asked ? [] : notYetDue(record, parts);
    const isText = before && Number.isNaN(numberIn(before.replace(/^-/, ""))) && !ungraded?.test(before);
    const why = [
      missing.length > 0 && `no grade in ${missing.join(", ")}`,
      isText && `the cell says ${before}`,
      early.length > 0 && `${early.join(", ")} is not due yet; --fill writes it anyway`,
    ].find(Boolean);
    if (why) {
      left.push(`${record.id} (${why})`);
      continue;
    }
    const [score, maxScore, penalty] = (["score", "maxScore", "penalty"] as const).map((key) => {
      return sum(grades.map((grade) => grade?.[key] ?? 0));
    });
    if (outOf >= 0 && outOf !== maxScore && !points) {
      const choice = 'pass "--points scaled" to scale the grades, "--points raw" to write them as they are, or --fill';
      throw new UsageError(
        oneLine(`"${title}" is out of ${outOf}, and ${parts.join("+")} out of ${maxScore}; ${choice}`),
      );
    }
    if (points === "scaled" && !(outOf >= 0))
      throw new UsageError(oneLine(`--points scaled: the export does not say what "${title}" is out of`));
    if (penalty > 0 && hasLatePolicy && !late) {
      const choice = `pass "--late guesswork" if the course has no late policy there, or "--late ${system.name}" to write the grades without our penalty`;
      throw new UsageError(
        oneLine(`${record.id}'s grade has a late penalty, and ${system.title} can add its own; ${choice}`),
      );
    }
    const scaled = points === "scaled" && maxScore > 0 ? (score * outOf) / maxScore : score;
    if (capped && scaled > outOf) cut.push(record.id);
    const grade = Math.round(sum([100 * (capped ? Math.min(scaled, outOf) : scaled)])) / 100;
    if (grade === numberIn(before)) continue;
    if (/^-?[\d.,]+$/.test(before)) changed.push(`${record.id} (${before} to ${grade})`);
    row.saved[column] = String(grade).replace(".", comma ? "," : ".");
  }
  const changes = `${count(changed.length, "existing grade")} ${changed.length === 1 ? "changes" : "change"}`;
  return [
    oneLine(`"${title}": ${count(matches.length - left.length, "grade")} from ${parts.join("+")}; ${changes}`),
    ...(cut.length > 0 ? [`Cut to ${outOf}, since ${system.title} takes no more: ${some(cut)}`] : []),
    ...listed("Changed", changed),
    ...listed("Left as they were", left),
  ];
}

export const listed = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${oneLine(line)}`)] : [];
