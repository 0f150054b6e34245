import { readFileSync } from "node:fs";
import { keepWork } from "../../../grader/staff/records/index.ts";
import { writeReport } from "../../../grader/staff/report/index.ts";
import { totals } from "../../../grader/engine/results.ts";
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
  { id, checks: verdicts = {}, files = {}, refused = {}, unreadable, notes = {}, history, ...rest },
) {
  const status = unreadable ? "unreadable" : "graded";
  const checks = CHECKS.map((id) => ({
    ...{ id, title: `Title of ${id}`, hidden: id.endsWith("hidden"), bonus: false, maxScore: 5 },
    ...{ status: "passed", score: 5, message: "", ...verdicts[id] },
    ...(unreadable && { status: "unavailable", score: 0, message: "The submission could not be read." }),
  }));
  const contents = new Map(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]));
  const work = unreadable ? undefined : keepWork(outDir, { contents, refused: new Map(Object.entries(refused)) });
  const checkpoints = ["cp2", "cp3"].map((checkpoint) => {
    const { score, maxScore } = totals(checks.filter((check) => check.id.startsWith(checkpoint)));
    const handed = { source: id, work, history, gradedAt: "2027-02-06T04:59:00Z" };
    return { id: checkpoint, status, score, maxScore, final: unreadable ? null : score, notes, ...handed };
  });
  const total = unreadable ? null : totals(checks).score;
  return {
    id,
    status,
    total,
    maxTotal: 20,
    feedback: "feedback/a b.txt",
    warnings: [],
    marks: [],
    checkpoints,
    checks,
    ...rest,
  };
}

export function resultsOf(students, outDir = scratch()) {
  const submissions = students.map((student) => recordOf(outDir, student));
  return { outDir, results: { format: 1, seed: "the secret seed", timeZone: "America/New_York", submissions } };
}

export function readReport(file) {
  const html = readFileSync(file, "utf8");
  const batches = [...html.matchAll(/^<script type="application\/json">(.*?)<\/script>$/gms)];
  const stored = batches.flatMap(([, json]) => JSON.parse(json));
  const summary = stored.at(-1);
  const filesOf = (student, checkpoint = 0) =>
    stored[stored[summary.students[student].detail].checkpoints[checkpoint].files];
  return { file, html, stored, summary, filesOf };
}

export async function reportOn(students) {
  const { results, outDir } = resultsOf(students);
  return readReport(await writeReport(results, outDir));
}

export const LOST_ALL = Object.fromEntries(
  CHECKS.map((id) => [id, { status: "todo", score: 0, message: "Not written." }]),
);
