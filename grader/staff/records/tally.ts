// Works out a record's penalties, totals and warnings afresh, from its checks, the course file and the marks.
import { isDeepStrictEqual } from "node:util";
import { checkpointOf, sum, totals } from "../../engine/results.ts";
import { count } from "../../engine/text.ts";
import type { Course } from "../course/index.ts";
import { dueFor, type Lateness, lateness } from "../course/late.ts";
import { namesOf } from "../course/students.ts";
import type { CheckpointRecord, Mark, Student, StudentRecord } from "./types.ts";

export function pointsFor({ points }: Course, checkpoint: string): Record<string, number> {
  return Object.fromEntries(Object.entries(points).filter(([id]) => checkpointOf({ id }) === checkpoint));
}

export function latenessOf(
  course: Course,
  student: Student,
  { id, score, submitted, collectedAt }: CheckpointRecord,
): Lateness {
  let at = submitted && "at" in submitted ? submitted.at : undefined;
  const deadline = Date.parse(course.deadlines[id] ?? "");
  // Canvas says that work was late but not by how much, so it counts as the least that it can have been.
  if (submitted?.from === "canvas-late" && deadline < Date.parse(collectedAt))
    at = new Date(deadline + 1).toISOString();
  return lateness(course, score, dueFor(course, id, namesOf(student)), at);
}

function* warningsFor(course: Course, record: StudentRecord, checkpoint: CheckpointRecord): Generator<string> {
  const { id, status, problem, keptBecause, daysLate, penalty, submitted, history, score, maxScore } = checkpoint;
  if (status === "unreadable") return yield `could not be read: ${problem}`;
  if (status === "grader-error") return yield "the grader broke; the report has the details";
  if (keptBecause) yield `the earlier result stands, because ${keptBecause}`;
  if (!isDeepStrictEqual(checkpoint.points, pointsFor(course, id))) {
    yield 'graded with other points than the course file now gives; run "guesswork regrade"';
  }
  const override = record.marks.find(({ item }) => item === id);
  if (override) return yield `${override.file} overrides the checks' ${score} of ${maxScore}`;
  const late = `${count(daysLate, "day")} late, costing ${penalty}`;
  if (submitted?.from === "canvas-late") {
    yield `marked LATE by Canvas, which gives no time${daysLate > 0 ? `; counted as ${late}` : "; no penalty"}`;
  } else if (daysLate > 0)
    yield submitted?.from === "collection" ? `changed after it was collected: at least ${late}` : late;
  else if (submitted?.from !== "roster" && history?.status === "available") {
    const due = dueFor(course, id, namesOf(record));
    const dated = history.commits.at(0)?.date;
    if (lateness(course, score, due, dated).daysLate > 0)
      yield "the last commit is dated after the deadline; no penalty";
  }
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

export function tally(record: StudentRecord, course: Course, marks: Mark[]): void {
  record.marks = marks;
  const warnings = new Map<string, string[]>();
  for (const checkpoint of record.checkpoints) {
    const graded = checkpoint.status === "graded";
    const override = marks.find(({ item }) => item === checkpoint.id);
    Object.assign(
      checkpoint,
      graded && !override ? latenessOf(course, record, checkpoint) : { daysLate: 0, penalty: 0 },
    );
    checkpoint.final = override?.score ?? (graded ? sum([checkpoint.score, -checkpoint.penalty]) : null);
    for (const text of warningsFor(course, record, checkpoint))
      warnings.set(text, [...(warnings.get(text) ?? []), checkpoint.id]);
  }
  const columns = new Set([...record.checkpoints.map(({ id }) => id), ...marks.map(({ item }) => item)]);
  const grades = [...columns].flatMap((column) => gradeIn(record, column) ?? []);
  const scores = grades.flatMap(({ score }) => score ?? []);
  Object.assign(record, totals(record.checks));
  record.status = record.checkpoints.find(({ status }) => status !== "graded")?.status ?? "graded";
  record.total = scores.length === grades.length ? sum(scores) : null;
  record.maxTotal = sum(grades.map(({ maxScore }) => maxScore));
  record.warnings = [...warnings].map(([text, ids]) => `${ids.join(", ")}: ${text}`);
}
