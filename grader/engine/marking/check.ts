import type { CheckInfo } from "../results.ts";
import type { Outline } from "./outline.ts";
import type { Work } from "./work.ts";

export interface CheckOptions {
  points: number;
  /** Checks that must pass first, or be near misses. If this one cannot pass before they do, it waits for them. */
  needs?: string | string[];
  /** Extra credit: missing it never counts against a student. */
  bonus?: boolean;
  /** It takes the place of another check that has the same id, such as a built-in one. */
  replaces?: boolean;
}

/** What a passing check may add. */
export interface Remarks {
  tip?: string;
  figure?: number;
}

/** It passes by returning, and fails by throwing `CheckFailed`. Any other error is the grader's fault. */
export type CheckBody = (work: Work) => Promise<Remarks | void> | Remarks | void;

/** One claim about a student's work. */
export interface Declared extends CheckOptions {
  id: string;
  title: string;
  body: CheckBody;
}

export type Check = Declared & CheckInfo & { file: string };

/** Which checks to run. Plain data, so that it can be sent to a lane. */
export interface Selection {
  /** The checkpoints to grade. */
  checkpoints: string[];
  /** Only checks whose id contains this. */
  filter?: string;
  /** The course's seed. Without one, hidden checks are left out. */
  seed?: string;
  /** Points by check id, where the course differs from the kit. */
  points?: Record<string, number>;
}

/** All that the engine knows of a course. */
export interface Suite extends Outline {
  all: Map<string, Check>;
  /** Every check of the checkpoints, in order, hidden ones included. */
  listed: Check[];
  /** Those that are run and shown. */
  chosen: Set<Check>;
}

export const infoOf = ({ id, title, hidden, bonus, maxScore }: CheckInfo): CheckInfo => ({
  id,
  title,
  hidden,
  bonus,
  maxScore,
});
