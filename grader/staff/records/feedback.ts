// What a student is sent. It is made from each check's `message` alone: `detail` and the seed are for staff.
import { checkpointOf, type CheckResult } from "../../engine/results.ts";
import { count, indent, printable } from "../../engine/text.ts";
import { project } from "../../project.ts";
import type { Course } from "../course/course.ts";
import { oneLine } from "../one-line.ts";
import { marksText } from "./mark.ts";
import { attemptLines } from "./reasons.ts";
import { NOTHING } from "./sightings.ts";
import type { CheckpointRecord, StudentRecord } from "./types.ts";

const TITLES = new Map(project.checkpoints.map(({ id, title }) => [id, title === id ? id : `${id}: ${title}`]));
const SIGNS = { passed: "✓", failed: "✗", todo: "○", blocked: "…", unavailable: "!" };

const titleOf = (id: string): string => TITLES.get(id) ?? id;

const part = (heading: string, paragraphs: string[], gap = "\n\n"): string[] =>
  paragraphs.length > 0 ? [`${heading}\n${"-".repeat(heading.length)}\n${paragraphs.join(gap)}`] : [];

function entry(check: CheckResult, index: number, all: CheckResult[]): string {
  const { id, title, status, score, maxScore, bonus, hidden, message } = check;
  const points = bonus ? `bonus${score > 0 ? ` +${score}` : ""}` : `${score}/${maxScore}`;
  const head = `${SIGNS[status]} ${title} (${id}, ${hidden ? "hidden, " : ""}${points})`;
  if (status === "failed") return `${head}\n\n${indent(message, 4)}\n`;
  if (message === all[index - 1]?.message) return head;
  return message ? `${head}\n${indent(status === "passed" ? `Tip: ${message}` : message.split("\n")[0], 4)}` : head;
}

function gradeLine({ id, final, maxScore, daysLate, penalty }: CheckpointRecord): string {
  const late = penalty > 0 ? ` (${count(daysLate, "day")} late, ${penalty} off)` : "";
  return `${titleOf(id)}  ${final === null ? "no grade yet" : `${final}/${maxScore}${late}`}`;
}

/** A check can wait for another checkpoint's, which may have passed in the attempt that counts there. */
function withCause(check: CheckResult, { checkpoints }: StudentRecord, told: Set<CheckResult>): CheckResult {
  if (check.status !== "blocked") return check;
  const { work = "" } = checkpoints.find(({ id }) => id === checkpointOf(check)) ?? {};
  const unshown = checkpoints.flatMap((other) => (other.work === work ? [] : (other.checked[work]?.checks ?? [])));
  const cause = unshown.find(({ id, status }) => status === "failed" && check.message.includes(`(${id})`));
  if (!cause || told.has(cause)) return check;
  told.add(cause);
  return { ...check, status: "failed", message: cause.message };
}

export function feedbackFor(record: StudentRecord, course: Course): string {
  const { id, name, total, maxTotal, checkpoints, marks } = record;
  const waiting = Object.entries(course.byHand).filter(([item]) => !marks.some((mark) => mark.item === item));
  const head = [
    `Feedback for ${oneLine(name ? `${name} (${id})` : id)}`,
    total === null
      ? "There is no total yet: please talk to the course staff."
      : `Total: ${total} of ${maxTotal}${waiting.length > 0 ? " so far" : ""}`,
    "",
    ...checkpoints.map(gradeLine).map((line) => indent(line)),
    ...marks.filter(({ override }) => !override).map(({ item, score, maxScore }) => `  ${item}  ${score}/${maxScore}`),
  ];
  const unread = checkpoints.filter(({ status }) => status === "unreadable").map(({ id }) => id);
  const checks = record.checks.filter((check) => !unread.includes(checkpointOf(check)));
  const told = new Set<CheckResult>();
  const missed = checks.filter(({ status }) => status !== "passed").map((check) => withCause(check, record, told));

  const problems = new Set(
    checkpoints.flatMap(({ id, problem }) => {
      if (problem === NOTHING) return `! Nothing was handed in for ${id}.`;
      return problem ? `! Your latest submission could not be read: ${problem}.` : [];
    }),
  );
  const notices = new Set(checkpoints.flatMap(({ seen }) => seen.at(-1)?.notices ?? []));
  const toMend = [
    ...problems,
    ...[...notices].map((notice) => `! Note: ${notice}.`),
    ...missed.filter(({ bonus }) => !bonus).map(entry),
  ];
  const attempts = checkpoints.map(
    (one) => `${titleOf(one.id)}\n${indent(attemptLines(one, course.timeZone).join("\n"))}`,
  );
  const parts = [
    head.join("\n"),
    ...part("What to mend", toMend.length > 0 ? toMend : ["Nothing: every check that counts has passed."], "\n"),
    ...part("Marked by hand", marksText(record)),
    ...part(
      "Still to be marked",
      waiting.map(([item, most]) => `${item}, out of ${most}`),
      "\n",
    ),
    ...part("Your attempts", attempts),
    ...part("Bonus, if you like", missed.filter(({ bonus }) => bonus).map(entry), "\n"),
    ...part("What passed", checks.filter(({ status }) => status === "passed").map(entry), "\n"),
  ];
  return `${printable(parts.map((text) => text.trimEnd()).join("\n\n"))}\n`;
}
