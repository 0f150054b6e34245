// Gradescope's results.json. Before grades are published, a student sees nothing that a hidden check's points affect.
import { type CheckResult, sum, totals } from "../../../engine/results.ts";
import { count } from "../../../engine/text.ts";
import type { Course } from "../../course/course.ts";
import { lateness } from "../../course/late.ts";
import { showTime } from "../../course/time.ts";
import type { Times } from "./metadata.ts";

interface Test {
  name: string;
  status: "passed" | "failed";
  visibility: "visible" | "after_published" | "hidden";
  score?: number;
  max_score?: number;
  output?: string;
}

interface Leader {
  name: string;
  value: number;
  order: "asc";
}

export interface Results {
  score: number;
  output: string;
  tests: Test[];
  leaderboard?: Leader[];
  extra_data: { status: "graded" | "unreadable" | "grader-error" };
}

/** Gradescope would otherwise read a student's text, or a type such as Array<number>, as HTML. */
const SETTINGS = {
  output_format: "text",
  test_output_format: "text",
  test_name_format: "text",
  visibility: "visible",
  stdout_visibility: "hidden",
};

export const asText = (results: Results): string => `${JSON.stringify({ ...SETTINGS, ...results }, null, 2)}\n`;

const FAULT =
  "NOT GRADED: the grader broke. The fault is ours, not yours, and any score shown here is not your grade. " +
  "Your submission and its time are kept. Please tell the course staff.";

/** Gradescope requires a score, but shows a student no total while any test is concealed. */
export function notGraded(checks: CheckResult[] = []): Results {
  const staff = "The Autograder Output has the cause. Put it right, then rerun this submission.";
  return {
    score: 0,
    output: FAULT,
    tests: [
      { name: "Not graded: a fault in the grader", status: "failed", visibility: "visible", output: FAULT },
      { name: "Staff: this score is not a grade", status: "failed", visibility: "hidden", output: staff },
      ...checks.map(testOf),
    ],
    extra_data: { status: "grader-error" },
  };
}

export function unreadable(problem: string): Results {
  const output =
    `The submission could not be read: ${problem}.\n` +
    "Submit your whole project again, from GitHub or as a zip, with its starter/ folder.";
  const tests: Test[] = [{ name: "The submission can be read", status: "failed", visibility: "visible", output }];
  return { score: 0, output, tests, extra_data: { status: "unreadable" } };
}

function testOf({ id, title, hidden, bonus, status, score, maxScore, message }: CheckResult): Test {
  return {
    name: `${title} (${id}${bonus ? ", bonus" : ""})`,
    status: status === "passed" ? "passed" : "failed",
    visibility: hidden ? "after_published" : "visible",
    score,
    max_score: maxScore,
    output: status === "passed" && message ? `Tip: ${message}` : message,
  };
}

/** It is shown at once, so a hidden check is on it only as a bonus. A figure is a cost, so the lowest leads. */
export function leaderboardOf(checks: CheckResult[]): Leader[] {
  return checks.flatMap(({ title, figure, hidden, bonus }) => {
    return figure === undefined || (hidden && !bonus) ? [] : { name: title, value: figure, order: "asc" };
  });
}

/** `times` is missing when Gradescope's record of the submission could not be read. */
export function graded(checks: CheckResult[], course: Course, times: Times | undefined): Results {
  const [open, held] = [false, true].map((hidden) => checks.filter((check) => check.hidden === hidden));
  const lines = [`Public checks: ${totals(open).score} of ${totals(open).maxScore}.`];
  if (held.length > 0) {
    const points = count(totals(held).maxScore, "point");
    lines.push(`Hidden checks hold another ${points}. Their results and your total appear when grades are published.`);
  }

  const { score } = totals(checks);
  const tests = checks.map(testOf);
  const { daysLate, penalty } = lateness(course, score, times?.due, times?.submitted);
  // Given as a percentage, since the points lost would give the hidden score away.
  const percent = lateness(course, 100, times?.due, times?.submitted).penalty;
  if (times?.due && percent > 0) {
    const [due, submitted] = [times.due, times.submitted].map((time) => showTime(time, course.timeZone));
    const output = `Due ${due}, submitted ${submitted}: ${count(daysLate, "day")} late, which costs ${percent}% of the score.`;
    const visibility = held.length > 0 ? "after_published" : "visible";
    lines.push(output);
    tests.push({ name: "Late penalty", status: "failed", visibility, score: -penalty, max_score: 0, output });
  }
  if (!times) lines.push("Gradescope's time of submission could not be read, so no late penalty was applied.");

  const extra_data = { status: "graded" } as const;
  return {
    score: sum([score, -penalty]),
    output: lines.join("\n"),
    tests,
    leaderboard: leaderboardOf(checks),
    extra_data,
  };
}
