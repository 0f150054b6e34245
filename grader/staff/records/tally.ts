// Works out a record's grades, totals and warnings afresh, from what was seen, the course file and the marks.
import { type CheckResult, sum, totals } from "../../engine/results.ts";
import type { Course } from "../course/course.ts";
import { dueFor } from "../course/late.ts";
import { namesOf } from "../course/students.ts";
import { chooseAttempt } from "./attempts.ts";
import type { Mark, Marked } from "./mark.ts";
import { reasonFor, warningsFor } from "./reasons.ts";
import { lastSeen, stretchesOf } from "./timeline.ts";
import type { CheckpointRecord, Observed, Student, StudentRecord } from "./types.ts";

/** A team hands in one submission, so it has one due date: the latest of its members'. */
export const dueOf = (course: Course, student: Student, { id, teammates = [] }: Observed): string | undefined =>
  dueFor(course, id, [...namesOf(student), ...teammates]);

/** Why the latest collection got no work, unless staff have since graded some in its place. */
function problemOf(observed: Observed): string | undefined {
  const { problem } = observed.seen.at(-1) as Observed["seen"][0];
  if (!problem) return undefined;
  return stretchesOf(observed).some(({ replaces }) => replaces?.state === problem) ? undefined : problem;
}

interface Worked {
  checkpoint: CheckpointRecord;
  checks: CheckResult[];
  warnings: string[];
}

function workOut(observed: Observed, student: Student, course: Course, override?: Mark): Worked {
  const { id, seen, checked } = observed;
  const due = dueOf(course, student, observed);
  const choice = chooseAttempt(observed, course, due);
  const counted = choice.attempts.find((attempt) => attempt.counted);
  const last = seen[seen.length - 1];
  const { source, work, commit } = counted ?? choice.attempts.at(-1) ?? last;
  const { status = "unreadable", checks = [], gradedAt = last.at, notes = {} } = checked[work ?? ""] ?? {};
  const problem = problemOf(observed);
  const { daysLate = 0, penalty = 0 } = override ? {} : (counted ?? {});
  const checkpoint: CheckpointRecord = {
    ...observed,
    ...{ status, source, work, commit, gradedAt, notes, problem, ...totals(checks) },
    collectedAt: lastSeen(seen.findLast((sighting) => sighting.work === work) ?? last),
    ...{ daysLate, penalty, final: override?.score ?? counted?.final ?? null, attempts: choice.attempts, due },
    extendedFrom: due === course.deadlines[id] ? undefined : course.deadlines[id],
    reason: override ? "The course staff set this grade by hand." : reasonFor(choice, due, problem),
  };
  const overridden = `${override?.file} overrides the checks' ${checkpoint.score} of ${checkpoint.maxScore}`;
  const warnings = override && status === "graded" ? [overridden] : [...warningsFor(checkpoint, choice, course)];
  return { checkpoint, checks, warnings };
}

/** A checkpoint's or an item's grade. `null` when it could not be graded, and `undefined` when it has not been. */
export function gradeIn(
  { marks, checkpoints }: StudentRecord,
  column: string,
): { score: number | null; maxScore: number; penalty?: number } | undefined {
  const checkpoint = checkpoints.find(({ id }) => id === column);
  return (
    marks.find(({ item }) => item === column) ??
    (checkpoint && { score: checkpoint.final, maxScore: checkpoint.maxScore, penalty: checkpoint.penalty })
  );
}

export function tally(record: StudentRecord, course: Course, { marks, comments }: Marked = { marks: [] }): void {
  const worked = record.checkpoints.map((observed) =>
    workOut(
      observed,
      record,
      course,
      marks.find(({ item }) => item === observed.id),
    ),
  );
  record.checkpoints = worked.map(({ checkpoint }) => checkpoint);
  record.checks = worked.flatMap(({ checks }) => checks);
  Object.assign(record, { marks, comments }, totals(record.checks));
  const columns = new Set([...record.checkpoints.map(({ id }) => id), ...marks.map(({ item }) => item)]);
  const grades = [...columns].flatMap((column) => gradeIn(record, column) ?? []);
  const scores = grades.flatMap(({ score }) => score ?? []);
  record.status = record.checkpoints.find(({ status }) => status !== "graded")?.status ?? "graded";
  record.total = scores.length === grades.length ? sum(scores) : null;
  record.maxTotal = sum(grades.map(({ maxScore }) => maxScore));
  const said = worked.flatMap(({ checkpoint, warnings }) => warnings.map((text) => ({ id: checkpoint.id, text })));
  record.warnings = [...Map.groupBy(said, ({ text }) => text)].map(
    ([text, same]) => `${same.map(({ id }) => id).join(", ")}: ${text}`,
  );
}
