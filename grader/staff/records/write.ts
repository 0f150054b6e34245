// Writes the results, and all that is made from them. Any number of processes may, so each holds a lock while it does.
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import writeFile from "write-file-atomic";
import { UsageError } from "../../engine/usage-error.ts";
import { project } from "../../project.ts";
import { readCourse } from "../course/course.ts";
import { shownPath } from "../typed-path.ts";
import { type ClassGrades, classGrades } from "./class-grades.ts";
import { type Cell, csvOf } from "./csv.ts";
import { feedbackFor } from "./feedback.ts";
import { lock } from "./lock.ts";
import type { Marked } from "./mark.ts";
import { MARKS } from "./out-folder.ts";
import { readResults, revisionIn, versionsOf, writeResults } from "./results-file.ts";
import { gradeIn, tally } from "./tally.ts";
import type { StudentRecord } from "./types.ts";

const WAIT_SECONDS = 60;

/** The checkpoints and items in which anyone has been graded. */
export function columnsOf({ results, course }: ClassGrades): string[] {
  const columns = [...project.checkpoints.map(({ id }) => id), ...Object.keys(course.byHand)];
  return columns.filter((column) => results.submissions.some((record) => gradeIn(record, column)));
}

function gradeRows(grades: ClassGrades): Cell[][] {
  const columns = columnsOf(grades);
  const rows = grades.results.submissions.map((record) => {
    const { id, name, section, status, total, maxTotal, warnings } = record;
    const scores = columns.map((column) => gradeIn(record, column)?.score);
    return [id, name, section, status, ...scores, total, maxTotal, warnings.join(" | ")];
  });
  return [["id", "name", "section", "status", ...columns, "total", "out of", "warnings"], ...rows];
}

export async function marksOf(grades: ClassGrades): Promise<{ marked: Map<StudentRecord, Marked>; notices: string[] }> {
  const folder = path.join(grades.outDir, MARKS);
  if (!existsSync(folder)) return { marked: new Map(), notices: [] };
  return (await import("./marks.ts")).readMarked(folder, grades.results.submissions, grades.course);
}

/** The results come first. All the rest is made from them, so a run that is cut short there loses nothing. */
async function write(grades: ClassGrades, changed: StudentRecord[], formerFeedback: string[] = []): Promise<void> {
  const { outDir, course, results } = grades;
  grades.onDisk = undefined;
  await writeResults(outDir, results);
  const current = new Set(results.submissions.map(({ feedback }) => feedback));
  for (const file of formerFeedback) if (!current.has(file)) rmSync(path.join(outDir, file), { force: true });
  mkdirSync(path.join(outDir, "feedback"), { recursive: true });
  for (const record of changed) {
    const [file, text] = [path.join(outDir, record.feedback), feedbackFor(record, course)];
    if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFile.sync(file, text, { fsync: false });
  }
  writeFile.sync(path.join(outDir, "grades.csv"), csvOf(gradeRows(grades)));
  grades.onDisk = { versions: versionsOf(outDir, course.file), isWritten: true };
}

/**
 * Reads the marks files again, and brings the totals, results.json, grades.csv and the feedback up to date. It gives the
 * records that may have changed. What another process has written since is read into `grades` first.
 */
export async function applyMarks(grades: ClassGrades, notices: string[] = []): Promise<StudentRecord[]> {
  using _writing = await lock(path.join(grades.outDir, ".writing"), WAIT_SECONDS);
  const isRead = grades.onDisk?.versions === versionsOf(grades.outDir, grades.course.file);
  const isCurrent = isRead && grades.onDisk?.isWritten;
  if (!isRead) {
    const course = grades.course.file ? await readCourse(grades.course.file) : grades.course;
    Object.assign(grades, classGrades(grades.outDir, course, readResults(grades.outDir)));
  }
  const { marked, notices: said } = await marksOf(grades);
  notices.push(...said);
  const changed = grades.results.submissions.filter((record) => {
    const { marks, comments = [] } = marked.get(record) ?? { marks: [] };
    return !isCurrent || !isDeepStrictEqual([marks, comments], [record.marks, record.comments ?? []]);
  });
  for (const record of changed) tally(record, grades.course, marked.get(record));
  if (changed.length > 0 || !isCurrent) await write(grades, changed);
  return changed;
}

/**
 * For a run that has taken the out folder, and has changed what was seen or checked. Of the feedback files that it began
 * with, those that are now nobody's are removed.
 */
export async function saveRun(
  grades: ClassGrades,
  notices: string[] = [],
  formerFeedback: string[] = [],
): Promise<void> {
  const { outDir, course, results } = grades;
  using _writing = await lock(path.join(outDir, ".writing"), WAIT_SECONDS);
  // In a folder that a sync service shares, another computer's lock can arrive too late.
  if (revisionIn(outDir) !== results.revision++) {
    throw new UsageError(
      `another run has changed ${shownPath(outDir)} meanwhile, so this one saved nothing; run it again`,
    );
  }
  // People go on marking during a run. A mistake that they make must not cost what was collected.
  const marks = await marksOf(grades).catch((error: Error) => error);
  for (const record of results.submissions)
    tally(record, course, "marked" in marks ? marks.marked.get(record) : record);
  await write(grades, results.submissions, formerFeedback);
  if (!("marked" in marks)) throw marks;
  notices.push(...marks.notices);
}

export async function saveReport(grades: ClassGrades): Promise<{ leads: number }> {
  using _reporting = await lock(path.join(grades.outDir, ".reporting"), WAIT_SECONDS);
  return await (await import("../report/index.ts")).writeReport(grades);
}
