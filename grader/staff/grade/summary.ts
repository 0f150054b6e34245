// What the terminal shows of a class.
import path from "node:path";
import chalk from "chalk";
import { count, indent } from "../../engine/text.ts";
import { oneLine, some } from "../one-line.ts";
import type { StudentRecord } from "../records/types.ts";
import { withoutTerminalCodes } from "../../engine/terminal-codes.ts";
import { type ClassGrades, strayExtensions } from "../records/class-grades.ts";
import { gradeIn } from "../records/tally.ts";
import { columnsOf } from "../records/write.ts";
import { shownPath } from "../typed-path.ts";

const BANDS = 10;
const LONGEST_BAR = 48;

const share = ({ total, maxTotal }: StudentRecord): number => (total ?? 0) / (maxTotal || 1);

/** The first `words` columns are set to the left, and the numbers after them to the right. */
export function aligned(rows: string[][], words: number): string {
  const width = (cell: string): number => withoutTerminalCodes(cell).length;
  const widths = rows[0].map((_, index) => rows.reduce((most, row) => Math.max(most, width(row[index])), 0));
  const lines = rows.map((row) => {
    const gaps = row.map((cell, index) => " ".repeat(widths[index] - width(cell)));
    return row
      .map((cell, index) => (index < words ? cell + gaps[index] : gaps[index] + cell))
      .join("  ")
      .trimEnd();
  });
  return [chalk.bold(lines[0]), ...lines.slice(1)].join("\n");
}

function classTable(grades: ClassGrades, records: StudentRecord[]): string {
  const columns = columnsOf(grades);
  const named = records.some(({ name }) => name);
  const rows = records.map((record) => {
    const { id, name = "", total, maxTotal, status } = record;
    const colour = share(record) >= 1 ? chalk.green : share(record) >= 0.5 ? chalk.yellow : chalk.red;
    const who = (named ? [id, name] : [id]).map((text) => oneLine(text).replace(/^(.{39}).{2,}$/u, "$1…"));
    const scores = columns.map((column) => String(gradeIn(record, column)?.score ?? "-"));
    return [
      ...who,
      ...scores,
      total === null ? chalk.magenta(status === "graded" ? "no grade yet" : status) : colour(`${total}/${maxTotal}`),
    ];
  });
  return aligned([[...(named ? ["id", "name"] : ["id"]), ...columns, "total"], ...rows], named ? 2 : 1);
}

export function histogram(shares: number[]): string {
  const bands = Array<number>(BANDS).fill(0);
  for (const part of shares) bands[Math.min(BANDS - 1, Math.floor(part * BANDS + 1e-9))]++;
  const most = Math.max(...bands);
  const bars = bands.map((students, band) => {
    const [from, to] = [(100 * band) / BANDS, band === BANDS - 1 ? 100 : (100 * (band + 1)) / BANDS - 1];
    // Rounded up, so that no band that holds a student is drawn as empty.
    const bar = "█".repeat(Math.ceil(students * Math.min(4, LONGEST_BAR / most)));
    return `${`${from}-${to}%`.padStart(9)} │${chalk.cyan(bar)} ${students || ""}`.trimEnd();
  });
  const median = shares.toSorted((a, b) => a - b).slice((shares.length - 1) >> 1, (shares.length >> 1) + 1);
  const percent = (parts: number[]): string => `${Math.round((100 * parts.reduce((a, b) => a + b)) / parts.length)}%`;
  return [
    `${chalk.bold("Students by total")}  mean ${percent(shares)}, median ${percent(median)}`,
    ...bars.reverse(),
  ].join("\n");
}

/** Students of whom the same is said share a line. */
function warningLines(records: StudentRecord[]): string[] {
  const said = records.flatMap(({ id, warnings }) => warnings.map((warning) => ({ id, warning })));
  return [...Map.groupBy(said, ({ warning }) => warning)].map(([warning, same]) =>
    oneLine(`${same.map(({ id }) => id).join(", ")}: ${warning}`),
  );
}

export function summary(grades: ClassGrades, records: StudentRecord[], notices: string[], leads = 0): string {
  const shown = new Set(records);
  const sorted = grades.results.submissions.filter((record) => shown.has(record));
  const shares = sorted.filter(({ total }) => total !== null).map(share);
  const stray = strayExtensions(grades);
  const attention = [
    ...warningLines(sorted),
    ...(stray.length > 0 ? [`Extensions are given to ids that are not in the results: ${some(stray)}`] : []),
    ...notices,
  ];
  const inOut = (name: string): string => oneLine(shownPath(path.join(grades.outDir, name)));
  const files = [
    `Report:   ${inOut("report.html")}`,
    `Grades:   ${inOut("grades.csv")} (${count(grades.results.submissions.length, "student")})`,
    `Feedback: ${inOut(records.length === 1 ? records[0].feedback : "feedback")}`,
    `Leads:    ${inOut("leads.csv")} (${count(leads, "lead")})`,
  ];
  const parts = [
    classTable(grades, sorted),
    shares.length > 1 && histogram(shares),
    attention.length > 0 && `${chalk.bold.yellow("To look at")}\n${indent(attention.join("\n"))}`,
    files.join("\n"),
  ];
  return parts.filter(Boolean).join("\n\n");
}
