import { existsSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../engine/usage-error.ts";
import { type Course, newSeed } from "../course/course.ts";
import { finder, folded, namesOf } from "../course/students.ts";
import { oneLine } from "../one-line.ts";
import { shownPath } from "../typed-path.ts";
import { MARKS } from "./out-folder.ts";
import type { Mark, Results, Student, StudentRecord } from "./types.ts";

/** The records of one out folder, while a command works on them. */
export interface ClassGrades {
  outDir: string;
  course: Course;
  results: Results;
}

export type Book = ClassGrades;

export function bookOf(outDir: string, course: Course, earlier: Results | undefined): Book {
  // Going on without it would quietly drop every penalty.
  if (earlier?.course && !course.file) {
    const file = shownPath(path.resolve(outDir, earlier.course));
    throw new UsageError(`${shownPath(outDir)} was graded with the course file ${file}; name it with --course`);
  }
  const results: Results = {
    format: 1,
    seed: course.seed ?? earlier?.seed ?? newSeed(),
    course: course.file && path.relative(outDir, course.file).replaceAll(path.sep, "/"),
    timeZone: course.timeZone,
    submissions: earlier?.submissions ?? [],
  };
  return { outDir, course, results };
}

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

/** Each student's record, which is made if it is new. What a roster now says of them replaces what it said before. */
export function enrol({ results }: Book, students: Student[]): StudentRecord[] {
  const records = new Map(results.submissions.map((record) => [record.id, record]));
  const taken = new Set(results.submissions.map(({ feedback }) => feedback.toUpperCase()));
  // Records from before there was a roster go to the students whom it shows them to be.
  const [ids, ownerOf] = [new Set(students.map(({ id }) => id)), finder(students.filter(({ aliases }) => aliases))];
  for (const record of results.submissions.filter(({ id, aliases }) => !aliases && !ids.has(id))) {
    const owner = ownerOf(record.canvasId ?? record.id);
    if (owner && !records.has(owner.id)) records.set(owner.id, record).delete(record.id);
  }
  const enrolled = students.map(({ id, name, section, canvasId, aliases, accounts, repo }) => {
    const record = records.get(id) ?? emptyRecord(id, feedbackFile(id, taken));
    records.set(id, record);
    const known = Object.entries({ id, name, section, canvasId, aliases, accounts, repo }).filter(
      ([, value]) => value !== undefined,
    );
    return Object.assign(record, Object.fromEntries(known));
  });
  const { compare } = new Intl.Collator("en", { numeric: true });
  results.submissions = [...records.values()].sort((a, b) => compare(a.id, b.id));
  return enrolled;
}

export async function marksOf({ outDir, results, course }: Book): Promise<Map<StudentRecord, Mark[]>> {
  const folder = path.join(outDir, MARKS);
  return existsSync(folder) ? (await import("./marks.ts")).readMarks(folder, results.submissions, course) : new Map();
}

export function studentCalled<T extends Student>(students: T[], name: string): T {
  const found = finder(students)(name);
  if (!found) throw new UsageError(`--student: "${oneLine(name)}" is not the id of one student here`);
  return found;
}

/** A mistyped id in an extension would leave the student with a penalty. */
export function strayExtensions({ course, results }: Book): string[] {
  const names = new Set(results.submissions.flatMap(namesOf).map(folded));
  return [...new Set(course.extensions.map(({ student }) => student))].filter((name) => !names.has(folded(name)));
}
