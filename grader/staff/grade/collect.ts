// From the path that `grade` is given to a list of submissions and their students.
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../engine/usage-error.ts";
import { KIT } from "../../here.ts";
import { chooseCheckpoints, COURSE_FILE, type Course, defaultCourse, readCourse } from "../course/course.ts";
import { withRubrics } from "../course/rubrics.ts";
import { finder } from "../course/students.ts";
import { type Arrivals, arrivalsAt } from "../intake/arrivals.ts";
import { isArchive } from "../intake/entries.ts";
import { readRoster } from "../intake/roster.ts";
import { fromArrivals, fromRoster } from "../intake/submissions.ts";
import { withTimes } from "../intake/upload-times.ts";
import { some } from "../one-line.ts";
import { studentCalled } from "../records/class-grades.ts";
import type { Collection, Submission } from "../records/submission.ts";
import type { Student } from "../records/types.ts";
import { isFresh } from "../records/out-folder.ts";
import { isInside, shownPath, typedPath } from "../typed-path.ts";
import type { GradeFlags } from "./flags.ts";

function chosen(submissions: Submission[], name?: string): Submission[] {
  if (name === undefined) return submissions;
  const student = studentCalled(
    submissions.flatMap(({ members }) => members),
    name,
  );
  return submissions.filter(({ members }) => members.includes(student));
}

async function byRoster(file: string, flags: GradeFlags): Promise<Collection> {
  if (flags.roster)
    throw new UsageError(`--roster goes with a folder or a zip, and ${shownPath(file)} is a roster itself`);
  const course = await readCourse(flags.course);
  const { rows, notices } = await readRoster(file, course);
  if (!rows.some(({ repo }) => repo)) {
    throw new UsageError(
      `${shownPath(file)} has no repos under a heading "repo"; to use it with a folder, run: grade FOLDER --roster FILE`,
    );
  }
  return {
    course,
    submissions: chosen(fromRoster(rows), flags.student),
    roster: rows.map(({ student }) => student),
    notices,
  };
}

/** Whatever lies in a submission may be the student's doing, so it counts only when it is asked for by name. */
async function courseBeside(found: Arrivals, outDir: string, flags: GradeFlags, notices: string[]): Promise<Course> {
  const sources = [...found.arrivals, ...(found.download?.uploads.map(({ item }) => item) ?? [])];
  const isPlanted = (file: string): boolean =>
    existsSync(file) && sources.some(({ source }) => source !== KIT && isInside(source, file));
  if (!flags.out && isPlanted(outDir) && !isFresh(outDir)) {
    throw new UsageError(
      `${shownPath(outDir)} is inside the submission; if you made it, say so with --out ${shownPath(outDir)}`,
    );
  }
  if (flags.course || !isPlanted(typedPath(COURSE_FILE))) return readCourse(flags.course);
  notices.push(`${COURSE_FILE} is inside the submission, so it was not read. If it is yours, name it with --course.`);
  return withRubrics(defaultCourse());
}

export async function collect(
  file: string,
  outDir: string,
  onRecord: Student[],
  flags: GradeFlags,
): Promise<Collection> {
  const stats = statSync(file);
  const isFolder = stats.isDirectory();
  const isRoster = !isFolder && /\.(csv|tsv|txt|xls[xm]?|ods|numbers)$/i.test(file);
  if (!isFolder && !isRoster && !isArchive(file) && !/\.ts$/i.test(file)) {
    throw new UsageError(`${shownPath(file)} is not a folder, a .zip, a .tar.gz or a roster in .csv or .xlsx`);
  }
  const isStudent = (name: string): boolean => name === flags.student || onRecord.some(({ id }) => id === name);
  const found = isRoster ? undefined : await arrivalsAt(file, outDir, isStudent);
  if (flags.times && found?.download?.system.name !== "canvas") {
    throw new UsageError('--times goes with a download from Canvas; other times go in the roster, under "submitted"');
  }
  if (!found) return byRoster(file, flags);
  if (found.arrivals.length === 0 && !found.download) {
    throw new UsageError(`${shownPath(file)} holds no submissions: no starter/, no folders and no archives`);
  }
  const notices =
    found.ignored.length > 0 ? [`Left out, as no student's folder or archive: ${some(found.ignored)}`] : [];
  const course = await courseBeside(found, outDir, flags, notices);
  const roster = flags.roster ? await readRoster(typedPath(flags.roster), course) : undefined;
  notices.push(...(roster?.notices ?? []));
  const students = roster?.rows.map(({ student }) => student);

  const byStaff = found.alone && flags.student !== undefined;
  const owner = (name: string): Student =>
    students ? studentCalled(students, name) : (finder(onRecord)(name) ?? { id: name });
  const report = flags.times
    ? { file: typedPath(flags.times), checkpoints: chooseCheckpoints(course, flags.only) }
    : undefined;
  const download =
    found.download && !byStaff ? await withTimes(found.download, course, { roster, report }, notices) : undefined;
  const submissions = fromArrivals(
    { ...found, arrivals: found.alone && download ? [] : found.arrivals, download },
    { roster, onRecord, owner: byStaff ? owner(flags.student as string).id : undefined },
    notices,
  );
  const asOf = download ? new Date(Math.min(stats.mtimeMs, Date.now())).toISOString() : undefined;
  const common = { course, roster: students, asOf, notices };
  if (found.alone)
    return { ...common, submissions: submissions.filter(({ versions }) => versions.length > 0), byStaff };
  return {
    ...common,
    submissions: chosen(submissions, flags.student),
    place: flags.student ? undefined : path.resolve(file),
  };
}
