// Fills in a gradebook's export. A cell with no grade to put in it stays as it is.
import { sum } from "../../engine/results.ts";
import { count } from "../../engine/text.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { finder, groupBy } from "../course/students.ts";
import { accountOf, endsInName } from "../intake/owners.ts";
import { heading, numberIn, type Row, type Table } from "../intake/table.ts";
import { oneLine, some } from "../one-line.ts";
import type { StudentRecord } from "../records/index.ts";
import { gradeIn } from "../records/tally.ts";
import type { Fill } from "./columns.ts";
import type { Enrolment, Person, System } from "./system.ts";

export interface FillChoices {
  points?: "scaled" | "raw";
  /** "guesswork", or the system's name. */
  late?: string;
}

export interface Match {
  row: Row;
  person: Person;
  record: StudentRecord;
}

/** True when both names are known, and share no word. */
function isSomeoneElse(name = "", other = ""): boolean {
  const [words, others] = [name, other].map(
    (text) =>
      new Set(
        text
          .split(/[\s,]+/)
          .map(heading)
          .filter(Boolean),
      ),
  );
  return words.size > 0 && others.size > 0 && words.isDisjointFrom(others);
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

/** Work that has no grade only because nothing says how late it is has one here. */
const withoutPenalty: typeof gradeIn = (record, part) => {
  const grade = gradeIn(record, part);
  const newest = record.checkpoints.find(({ id }) => id === part)?.attempts?.at(-1)?.score ?? null;
  return (
    grade && { score: grade.score === null ? newest : grade.score + (grade.penalty ?? 0), maxScore: grade.maxScore }
  );
};

/** Writes one assignment's grades into the rows, and says what it did. */
export function fillColumn(
  system: System,
  table: Table,
  fill: Fill,
  matches: Match[],
  { points, late }: FillChoices,
): string[] {
  const { column, parts, title, outOf } = fill;
  const { capped, ungraded, hasLatePolicy } = system.gradebook ?? {};
  const comma = table.rows.some(({ cells }) => cells.some((cell) => /^\d+,\d\d?$/.test(cell)));
  const [left, changed, cut]: string[][] = [[], [], []];
  for (const { row, record } of matches) {
    const before = row.cells[column];
    const grades = parts.map((part) => (late === system.name ? withoutPenalty : gradeIn)(record, part));
    const missing = parts.filter((_, index) => typeof grades[index]?.score !== "number");
    if (missing.length > 0 || (before && Number.isNaN(numberIn(before.replace(/^-/, ""))) && !ungraded?.test(before))) {
      left.push(
        `${record.id} (${missing.length > 0 ? `no grade in ${missing.join(", ")}` : `the cell says ${before}`})`,
      );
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
    if (penalty > 0 && hasLatePolicy && !late) {
      throw new UsageError(
        oneLine(
          `${record.id}'s grade has a late penalty, and ${system.title} can add its own; pass "--late guesswork" `,
        ) +
          ` if the course has no late policy there, or "--late ${system.name}" to write the grades without our penalty`,
      );
    }
    const scaled = points === "scaled" && outOf >= 0 && maxScore > 0 ? (score * outOf) / maxScore : score;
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
