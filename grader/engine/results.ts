import type { Failure } from "./marking/failure.ts";

export type CheckStatus = "passed" | "failed" | "todo" | "blocked" | "unavailable";

/** A check without its verdict. */
export interface CheckInfo {
  id: string;
  title: string;
  hidden: boolean;
  /** Extra credit: its points are added to the score, but not to the most that can be scored. */
  bonus: boolean;
  maxScore: number;
}

export interface CheckResult extends CheckInfo {
  status: CheckStatus;
  score: number;
  /** For the student. On a pass it is empty, or a tip. */
  message: string;
  /** What `message` was made from, on a failed check. Of a hidden one it holds only what the student may learn. */
  failure?: Failure;
  /** The misconception, on a failed check. */
  label?: string;
  /** For staff only: the full message of a failure that is hidden or was cut short, or the grader's own error. */
  detail?: string;
  /** For staff only: the file at fault, relative to the work folder. */
  file?: string;
  /** The verdict came from the clock, and not from a budget of steps. */
  byClock?: boolean;
  /** A measurement for a leaderboard. */
  figure?: number;
}

export interface Graded {
  status: "graded" | "unreadable" | "grader-error";
  checks: CheckResult[];
  /** What the checks noted for staff, pass or fail. */
  notes: Notes;
  /** By checkpoint: the student's files that its checks read, or would have read had they been there. */
  reads: Record<string, string[]>;
}

export interface Notes {
  /** Something that should be this student's alone, by what it is: `{ "dungeon key": "ada" }`. */
  personal?: Record<string, string>;
  /** Written answers, for people to mark. */
  answers?: { question: string; answer: string }[];
}

export const checkpointOf = (check: { id: string }): string => check.id.split("/")[0];

/** Rounded, since points can be tenths. */
export const sum = (values: number[]): number => Math.round(values.reduce((a, b) => a + b, 0) * 1e6) / 1e6;

export function totals(checks: CheckResult[]): { score: number; maxScore: number } {
  return { score: sum(checks.map((check) => check.score)), maxScore: sum(checks.map((check) => check.maxScore)) };
}
