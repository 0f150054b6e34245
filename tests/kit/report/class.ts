import { readFileSync } from "node:fs";
import path from "node:path";
import { keepWork } from "../../../grader/staff/records/kept-work.ts";
import { writeReport } from "../../../grader/staff/report/index.ts";
import { defaultCourse } from "../../../grader/staff/course/course.ts";
import { withRubrics } from "../../../grader/staff/course/rubrics.ts";
import { classGrades } from "../../../grader/staff/records/class-grades.ts";
import { markOutFolder } from "../../../grader/staff/records/out-folder.ts";
import { writeResults } from "../../../grader/staff/records/results-file.ts";
import { scratch } from "../support/cli.ts";

const CHECKS = ["cp2/binary/finds", "cp2/binary/hidden", "cp3/measure/mean", "cp3/optimal/mean"];

export const failed = (label, more = {}) => ({
  status: "failed",
  score: 0,
  label,
  message: `It is ${label}.`,
  ...more,
});

/** A record from a few words about a student. A check is worth 5, and passed unless `checks` says otherwise. */
function recordOf(
  outDir,
  { id, checks: verdicts = {}, files = {}, refused = {}, unreadable, notes = {}, history, submitted, ...rest },
) {
  const status = unreadable ? "unreadable" : "graded";
  const checks = CHECKS.map((id) => ({
    ...{ id, title: `Title of ${id}`, hidden: id.endsWith("hidden"), bonus: false, maxScore: 5 },
    ...{ status: "passed", score: 5, message: "", ...verdicts[id] },
    ...(unreadable && { status: "unavailable", score: 0, message: "The submission could not be read." }),
  }));
  const contents = new Map(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]));
  const work = unreadable ? undefined : keepWork(outDir, { contents, refused: new Map(Object.entries(refused)) });
  const at = "2027-02-06T04:59:00Z";
  const checkpoints = ["cp2", "cp3"].map((id) => {
    const own = checks.filter((check) => check.id.startsWith(id));
    const checked = { status, state: work ?? "", reads: [], setup: "", points: {}, gradedAt: at, checks: own, notes };
    const seen = [
      { at, source: "a folder", kind: "files", work, submitted, problem: unreadable ? "the zip is broken" : undefined },
    ];
    return { id, seen, checked: { [work ?? ""]: checked }, history, team: rest.team };
  });
  return { id, feedback: `feedback/${encodeURIComponent(id)}.txt`, marks: [], checkpoints, ...rest };
}

export const COURSE = withRubrics(defaultCourse());

/** A class that is graded on paper: no check runs. */
export function gradesOf(students, course = {}) {
  const outDir = scratch();
  markOutFolder(outDir);
  const submissions = students.map((student) => recordOf(outDir, student));
  const earlier = { format: 2, revision: 0, seed: "the secret seed", submissions };
  return classGrades(outDir, { ...COURSE, timeZone: "America/New_York", ...course }, earlier);
}

/** The same, on the disk, for the commands to open. */
export async function savedGrades(students) {
  const grades = gradesOf(students);
  await writeResults(grades.outDir, grades.results);
  return grades;
}

/** These answers to the first questions of the write-up. */
export const answering = (...answers) => ({
  answers: answers.map((answer, at) => ({ question: COURSE.rubrics.writeup[at].title, answer })),
});

export function readReport(file) {
  const html = readFileSync(file, "utf8");
  const batches = [...html.matchAll(/^<script type="application\/json">(.*?)<\/script>$/gms)];
  const stored = batches.flatMap(([, json]) => JSON.parse(json));
  const summary = stored.at(-1);
  const filesOf = (student, checkpoint = 0) =>
    stored[stored[summary.students[student].detail].checkpoints[checkpoint].files];
  return { file, html, stored, summary, filesOf };
}

export async function reportOf(grades) {
  await writeReport(grades);
  return readReport(path.join(grades.outDir, "report.html"));
}

export const reportOn = (students, course?) => reportOf(gradesOf(students, course));

export const LOST_ALL = Object.fromEntries(
  CHECKS.map((id) => [id, { status: "todo", score: 0, message: "Not written." }]),
);
