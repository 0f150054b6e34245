// What the terminal shows of a class.
import path from "node:path";
import { plot } from "asciichart";
import chalk from "chalk";
import { count, indent } from "../../engine/text.ts";
import { oneLine, some } from "../one-line.ts";
import type { StudentRecord } from "../records/index.ts";
import { withoutTerminalCodes } from "../../engine/terminal-codes.ts";
import { type Book, strayExtensions } from "../records/book.ts";
import { gradeIn } from "../records/tally.ts";
import { columnsOf } from "../records/write.ts";
import { shownPath } from "../typed-path.ts";

const BANDS = 10;
const BAND_WIDTH = 6;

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

function classTable(book: Book, records: StudentRecord[]): string {
  const columns = columnsOf(book);
  const named = records.some(({ name }) => name);
  const rows = records.map((record) => {
    const { id, name = "", total, maxTotal, status } = record;
    const colour = share(record) >= 1 ? chalk.green : share(record) >= 0.5 ? chalk.yellow : chalk.red;
    const who = (named ? [id, name] : [id]).map((text) => oneLine(text).replace(/^(.{39}).{2,}$/u, "$1…"));
    const grades = columns.map((column) => String(gradeIn(record, column)?.score ?? "-"));
    return [...who, ...grades, total === null ? chalk.magenta(status) : colour(`${total}/${maxTotal}`)];
  });
  return aligned([[...(named ? ["id", "name"] : ["id"]), ...columns, "total"], ...rows], named ? 2 : 1);
}

export function histogram(shares: number[]): string {
  const bands = Array<number>(BANDS).fill(0);
  for (const part of shares) bands[Math.min(BANDS - 1, Math.floor(part * BANDS + 1e-9))]++;
  // Each row stands for a whole number of students, and no band that holds one is drawn as empty.
  const step = Math.ceil(Math.max(...bands) / 8);
  const line = bands.flatMap((students) => Array<number>(BAND_WIDTH).fill(Math.ceil(students / step)));
  const chart = plot([0, ...line, 0], { format: (row) => String(Math.round(row) * step).padStart(5) });
  const axis = Array.from({ length: BANDS + 1 }, (_, band) => `${(100 * band) / BANDS}%`.padEnd(BAND_WIDTH));
  const median = [...shares].sort((a, b) => a - b).slice((shares.length - 1) >> 1, (shares.length >> 1) + 1);
  const percent = (parts: number[]): string => `${Math.round((100 * parts.reduce((a, b) => a + b)) / parts.length)}%`;
  const title = `${chalk.bold("Students by total")}  mean ${percent(shares)}, median ${percent(median)}`;
  const counts = bands.map((students) =>
    String(students || "")
      .padStart(4)
      .padEnd(BAND_WIDTH),
  );
  const lines = [title, chart, `       ${axis.join("")}`, chalk.dim("students") + counts.join("")];
  return lines.join("\n").replace(/ +$/gm, "");
}

export function summary(book: Book, records: StudentRecord[], notices: string[]): string {
  const shown = new Set(records);
  const sorted = book.results.submissions.filter((record) => shown.has(record));
  const shares = sorted.filter(({ total }) => total !== null).map(share);
  const stray = strayExtensions(book);
  const attention = [
    ...sorted.flatMap(({ id, warnings }) => warnings.map((warning) => oneLine(`${id}: ${warning}`))),
    ...(stray.length > 0 ? [`Extensions are given to ids that are not in the results: ${some(stray)}`] : []),
    ...notices,
  ];
  const inOut = (name: string): string => oneLine(shownPath(path.join(book.outDir, name)));
  const files = [
    `Report:   ${inOut("report.html")}`,
    `Grades:   ${inOut("grades.csv")} (${count(book.results.submissions.length, "student")})`,
    `Feedback: ${inOut(records.length === 1 ? records[0].feedback : "feedback")}`,
  ];
  const parts = [
    classTable(book, sorted),
    shares.length > 1 && histogram(shares),
    attention.length > 0 && `${chalk.bold.yellow("To look at")}\n${indent(attention.join("\n"))}`,
    files.join("\n"),
  ];
  return parts.filter(Boolean).join("\n\n");
}
