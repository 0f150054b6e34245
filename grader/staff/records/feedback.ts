// What a student is sent. It is made from each check's `message` alone: `detail` and the seed are for staff.
import { checkpointOf, type CheckResult } from "../../engine/results.ts";
import { count, indent, printable } from "../../engine/text.ts";
import { project } from "../../project.ts";
import type { Course } from "../course/index.ts";
import { dueFor } from "../course/late.ts";
import { namesOf } from "../course/students.ts";
import { showTime } from "../course/time.ts";
import { oneLine } from "../one-line.ts";
import type { CheckpointRecord, Mark, StudentRecord } from "./types.ts";

const TITLES = new Map(project.checkpoints.map(({ id, title }) => [id, title]));
const SIGNS = { passed: "✓", failed: "✗", todo: "○", blocked: "…", unavailable: "!" };

function entry({ id, title, status, score, maxScore, bonus, hidden, message }: CheckResult): string {
  const points = bonus ? `bonus${score > 0 ? ` +${score}` : ""}` : `${score}/${maxScore}`;
  const head = `${SIGNS[status]} ${title} (${id}, ${hidden ? "hidden, " : ""}${points})`;
  if (status === "failed") return `${head}\n\n${indent(message, 4)}\n`;
  return message ? `${head}\n${indent(status === "passed" ? `Tip: ${message}` : message.split("\n")[0], 4)}` : head;
}

function section(record: StudentRecord, checkpoint: CheckpointRecord, course: Course): string {
  const { id, status, score, maxScore, final, problem, commit, daysLate, penalty, keptBecause } = checkpoint;
  const due = daysLate > 0 && dueFor(course, id, namesOf(record));
  const checks = status === "unreadable" ? [] : record.checks.filter((check) => checkpointOf(check) === id);
  const lines = [
    problem && `The submission could not be read: ${problem}.`,
    commit && `Graded at commit ${commit.slice(0, 12)}.`,
    keptBecause && `This is the result of earlier work, because ${keptBecause}.`,
    due &&
      `${count(daysLate, "day")} late (due ${showTime(due, course.timeZone)}): ${penalty} off the checks' ${score}.`,
    record.marks.some(({ item }) => item === id) && "The course staff set this grade by hand.",
    ...checks.map(entry),
  ];
  const grade = final === null ? "not graded" : `${final}/${maxScore}`;
  return `${id}: ${TITLES.get(id) ?? ""}  ${grade}\n${indent(lines.filter(Boolean).join("\n").trimEnd())}`;
}

function byHand({ item, score, maxScore, comment }: Mark): string {
  return `${item}, marked by hand  ${score}/${maxScore}${comment ? `\n${indent(comment)}` : ""}`;
}

export function feedbackFor(record: StudentRecord, course: Course): string {
  const { id, name, total, maxTotal } = record;
  const summary =
    total === null ? "There is no total yet: please talk to the course staff." : `Total: ${total} of ${maxTotal}`;
  const head = `Feedback for ${oneLine(name ? `${name} (${id})` : id)}\n${summary}`;
  const sections = record.checkpoints.map((checkpoint) => section(record, checkpoint, course));
  return `${printable([head, ...sections, ...record.marks.map(byHand)].join("\n\n"))}\n`;
}
