import { checkpointOf, sum } from "../../engine/results.ts";
import type { Course } from "../course/course.ts";
import { feedbackFor } from "../records/feedback.ts";
import type { StudentRecord } from "../records/types.ts";
import { gradeIn } from "../records/tally.ts";

/** The feedback of a record that has only these checkpoints and items, and another name. */
function feedbackOn(parts: string[], record: StudentRecord, id: string, course: Course): string {
  const grades = parts.flatMap((part) => gradeIn(record, part) ?? []);
  const scores = grades.flatMap(({ score }) => score ?? []);
  const byHand = Object.fromEntries(Object.entries(course.byHand).filter(([item]) => parts.includes(item)));
  const narrowed = {
    ...record,
    id,
    name: undefined,
    checkpoints: record.checkpoints.filter((checkpoint) => parts.includes(checkpoint.id)),
    checks: record.checks.filter((check) => parts.includes(checkpointOf(check))),
    marks: record.marks.filter(({ item }) => parts.includes(item)),
    total: scores.length === grades.length ? sum(scores) : null,
    maxTotal: sum(grades.map(({ maxScore }) => maxScore)),
  };
  return feedbackFor(narrowed, { ...course, byHand });
}

/**
 * What may be put where all of `readers` can read it. For several, that is only what they handed in together and
 * what reads the same for each. Nothing, if that leaves no checkpoint.
 */
export function sharedFeedback(readers: StudentRecord[], course: Course): string | undefined {
  const [first] = readers;
  if (readers.length === 1) return feedbackFor(first, course);
  const names = readers.map(({ id, name }) => name ?? id).join(" and ");
  const agree = (valueOf: (record: StudentRecord) => unknown): boolean =>
    valueOf(first) !== undefined && readers.every((record) => valueOf(record) === valueOf(first));
  const readsAlike = (part: string): boolean => agree((record) => feedbackOn([part], record, names, course));
  const together = first.checkpoints
    .map(({ id }) => id)
    .filter((id) => agree(({ checkpoints }) => checkpoints.find((one) => one.id === id)?.team) && readsAlike(id));
  const marked = agree(({ team }) => team) ? Object.keys(course.byHand).filter(readsAlike) : [];
  return together.length > 0 ? feedbackOn([...together, ...marked], first, names, course) : undefined;
}
