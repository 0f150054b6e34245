import { mkdirSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import path from "node:path";
import writeFile from "write-file-atomic";
import { project } from "../../project.ts";
import { type Book, marksOf } from "./book.ts";
import { type Cell, csvOf } from "./csv.ts";
import { feedbackFor } from "./feedback.ts";
import { saveResults } from "./out-folder.ts";
import { gradeIn, tally } from "./tally.ts";
import type { Mark, StudentRecord } from "./types.ts";

const GRADES = "grades.csv";

/** The checkpoints and items in which anyone has been graded. */
export function columnsOf({ results, course }: Book): string[] {
  const columns = [...project.checkpoints.map(({ id }) => id), ...Object.keys(course.byHand)];
  return columns.filter((column) => results.submissions.some((record) => gradeIn(record, column)));
}

function gradeRows(book: Book): Cell[][] {
  const columns = columnsOf(book);
  const rows = book.results.submissions.map((record) => {
    const { id, name, section, status, total, maxTotal, warnings } = record;
    const grades = columns.map((column) => gradeIn(record, column)?.score);
    return [id, name, section, status, ...grades, total, maxTotal, warnings.join(" | ")];
  });
  return [["id", "name", "section", "status", ...columns, "total", "out of", "warnings"], ...rows];
}

/** The results come first. All the rest is made from them, so a run that is cut short there loses nothing. */
export async function writeBook(book: Book, marks: Map<StudentRecord, Mark[]>): Promise<void> {
  const { outDir, course, results } = book;
  for (const record of results.submissions) tally(record, course, marks.get(record) ?? []);
  await saveResults(outDir, results);
  mkdirSync(path.join(outDir, "feedback"), { recursive: true });
  for (const record of results.submissions) {
    writeFile.sync(path.join(outDir, record.feedback), feedbackFor(record, course), { fsync: false });
  }
  writeFile.sync(path.join(outDir, GRADES), csvOf(gradeRows(book)));
  await (await import("../report/index.ts")).writeReport(results, outDir);
}

/** Reads the marks files again, brings totals, grades.csv and feedback up to date, and gives the records that changed. */
export async function applyMarks(book: Book): Promise<StudentRecord[]> {
  const { outDir, course, results } = book;
  const marks = await marksOf(book);
  const changed = results.submissions.filter((record) => !isDeepStrictEqual(record.marks, marks.get(record) ?? []));
  for (const record of changed) {
    tally(record, course, marks.get(record) ?? []);
    writeFile.sync(path.join(outDir, record.feedback), feedbackFor(record, course), { fsync: false });
  }
  await saveResults(outDir, results);
  writeFile.sync(path.join(outDir, GRADES), csvOf(gradeRows(book)));
  return changed;
}
