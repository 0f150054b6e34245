// From the path that `grade` is given to a list of students and their submissions.
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../here.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { COURSE_FILE, type Course, defaultCourse, readCourse } from "../course/course.ts";
import { finder } from "../course/students.ts";
import { arrivalsAt } from "../intake/arrivals.ts";
import type { RosterRow } from "../intake/roster.ts";
import { absent, fromArrivals, fromRoster, type Source } from "../intake/sources.ts";
import { isZip } from "../intake/submission.ts";
import { some } from "../one-line.ts";
import type { Student } from "../records/index.ts";
import { studentCalled } from "../records/book.ts";
import { CLONES, isFresh } from "../records/out-folder.ts";
import { isInside, shownPath, typedPath } from "../typed-path.ts";
import type { GradeFlags } from "./commands.ts";

export interface Collected {
  course: Course;
  sources: Source[];
  notices: string[];
}

const readRoster = async (file: string, course: Course): Promise<RosterRow[]> =>
  (await import("../intake/roster.ts")).readRoster(file, course);

const chosen = (sources: Source[], name?: string): Source[] => {
  const student =
    name === undefined
      ? undefined
      : studentCalled(
          sources.map((source) => source.student),
          name,
        );
  return sources.filter((source) => !student || source.student === student);
};

async function byRoster(file: string, outDir: string, flags: GradeFlags): Promise<Collected> {
  if (!/\.(csv|tsv|txt|xls[xm]?|ods)$/i.test(file))
    throw new UsageError(`${shownPath(file)} is not a folder, a .zip or a roster in .csv`);
  if (flags.roster)
    throw new UsageError(`--roster goes with a folder or a zip, and ${shownPath(file)} is a roster itself`);
  const course = await readCourse(flags.course);
  const rows = await readRoster(file, course);
  if (!rows.some(({ repo }) => repo)) {
    throw new UsageError(
      `${shownPath(file)} has no repos under a heading "repo"; to use it with a folder, run: grade FOLDER --roster FILE`,
    );
  }
  const sources = await fromRoster(rows, file, { scratch: path.join(outDir, CLONES), seconds: flags.cloneSeconds });
  return { course, sources: chosen(sources, flags.student), notices: [] };
}

export async function collect(
  file: string,
  outDir: string,
  onRecord: Student[],
  flags: GradeFlags,
): Promise<Collected> {
  if (!statSync(file).isDirectory() && !isZip(file)) return byRoster(file, outDir, flags);
  const notices: string[] = [];
  const isStudent = (name: string): boolean => name === flags.student || onRecord.some(({ id }) => id === name);
  const { arrivals, alone, ignored } = await arrivalsAt(file, outDir, isStudent);
  if (arrivals.length === 0)
    throw new UsageError(`${shownPath(file)} holds no submissions: no starter/, no folders and no zips`);
  if (ignored.length > 0) notices.push(`Left out, as neither folders nor zips: ${some(ignored)}`);

  // Whatever lies in a submission may be the student's doing, so it counts only when it is asked for by name.
  const isPlanted = (found: string): boolean =>
    arrivals.some(({ source }) => source !== KIT && isInside(source, found)) && existsSync(found);
  if (!flags.out && isPlanted(outDir) && !isFresh(outDir)) {
    throw new UsageError(
      `${shownPath(outDir)} is inside the submission; if you made it, say so with --out ${shownPath(outDir)}`,
    );
  }
  const planted = !flags.course && isPlanted(typedPath(COURSE_FILE));
  if (planted)
    notices.push(`${COURSE_FILE} is inside the submission, so it was not read. If it is yours, name it with --course.`);
  const course = planted ? defaultCourse() : await readCourse(flags.course);

  const roster = flags.roster ? await readRoster(typedPath(flags.roster), course) : undefined;
  const students = roster?.map(({ student }) => student) ?? onRecord;
  if (alone && flags.student !== undefined) {
    arrivals[0].owner = roster
      ? studentCalled(students, flags.student)
      : (finder(students)(flags.student) ?? { id: flags.student });
  }
  const sources = fromArrivals(arrivals, students, roster);
  const strangers = sources.filter(({ student }) => !student.aliases).map(({ student }) => student.id);
  if (strangers.length > 0 && students.some(({ aliases }) => aliases)) {
    notices.push(`Not on the roster, so graded under the submission's name: ${some(strangers)}`);
  }
  if (alone) return { course, sources, notices };
  const present = new Set(sources.map(({ student }) => student.id));
  const missing = roster?.filter(({ student }) => !present.has(student.id)).map(absent) ?? [];
  return { course, sources: chosen([...sources, ...missing], flags.student), notices };
}
