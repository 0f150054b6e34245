import path from "node:path";
import { UsageError } from "../../engine/usage-error.ts";
import { type Course, newSeed } from "../course/course.ts";
import { finder, folded, namesOf } from "../course/students.ts";
import { oneLine } from "../one-line.ts";
import { shownPath } from "../typed-path.ts";
import { tally } from "./tally.ts";
import type { Results, Student } from "./types.ts";

/** The records of one out folder, while a command works on them. */
export interface ClassGrades {
  outDir: string;
  course: Course;
  results: Results;
  /** The versions of the results and the course file that it matches, and whether all the other files do too. */
  onDisk?: { versions: string; isWritten: boolean };
}

/** Works out the grades in `earlier` for this course, with the marks that they had. */
export function classGrades(outDir: string, course: Course, earlier: Results | undefined): ClassGrades {
  // Going on without it would quietly drop every penalty.
  if (earlier?.course && !course.file) {
    const file = shownPath(path.resolve(outDir, earlier.course));
    throw new UsageError(`${shownPath(outDir)} was graded with the course file ${file}; name it with --course`);
  }
  const results: Results = {
    format: 2,
    revision: earlier?.revision ?? 0,
    seed: course.seed ?? earlier?.seed ?? newSeed(),
    course: course.file && path.relative(outDir, course.file).replaceAll(path.sep, "/"),
    timeZone: course.timeZone,
    submissions: earlier?.submissions ?? [],
  };
  // An item that has been marked stays one, even if the assignment that brings it is not set.
  for (const { item, override, maxScore } of results.submissions.flatMap(({ marks }) => marks)) {
    if (!override && !Object.hasOwn(course.byHand, item))
      course = { ...course, byHand: { ...course.byHand, [item]: maxScore } };
  }
  for (const record of results.submissions) tally(record, course, record);
  return { outDir, course, results };
}

export function studentCalled<T extends Student>(students: T[], name: string): T {
  const found = finder(students)(name);
  if (!found) throw new UsageError(`--student: "${oneLine(name)}" is not the id of one student here`);
  return found;
}

/** A mistyped id in an extension would leave the student with a penalty. */
export function strayExtensions({ course, results }: ClassGrades): string[] {
  const names = new Set(results.submissions.flatMap(namesOf).map(folded));
  return [...new Set(course.extensions.map(({ student }) => student))].filter((name) => !names.has(folded(name)));
}
