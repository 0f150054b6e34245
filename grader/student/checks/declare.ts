import { createHash } from "node:crypto";
import { type Chance, seededChance } from "../../../starter/provided/chance";
import { CheckFailed, type Failure, fullMessage } from "./failure";
import type { Grading } from "./job";
import type { Work } from "./work";

export interface CheckOptions {
  points: number;
  /** Checks that must pass first. Until they do, this one says what it waits for. */
  needs?: string | string[];
  /** Extra credit: missing it never counts against a student. */
  bonus?: boolean;
}

/** What a passing check may add. */
export interface Remarks {
  tip?: string;
  figure?: number;
}

export type CheckBody = (work: Work) => Promise<Remarks | void> | Remarks | void;

export interface Declared extends CheckOptions {
  id: string;
  title: string;
  body: CheckBody;
}

/** Judges some evidence. It gives nothing when the rule is kept. */
export type Rule<Evidence> = (evidence: Evidence) => Failure | undefined;

export const declared: Declared[] = [];

export const grading = (): Grading => (globalThis as unknown as { grading: Grading }).grading;

/** Declares one claim about a student's work. suite.ts makes a jest test of it. */
export function check(id: string, title: string, options: CheckOptions, body: CheckBody): void {
  if (declared.some((other) => other.id === id)) throw new Error(`Two checks have the id ${id}.`);
  declared.push({ id, title, ...options, body });
}

/** Random numbers for a hidden check. They follow from the course's seed and the name, so every student gets the same. */
export function hiddenChance(name: string): Chance {
  return seededChance(createHash("sha256").update(`${grading().job.seed}/${name}`).digest().readUIntBE(0, 6));
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- This is how jest's matchers are extended.
  namespace jest {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It must repeat jest's own declaration.
    interface Matchers<R, T = {}> {
      /** Fails the check, with the first broken rule's message. */
      toKeep(...rules: Rule<T>[]): R;
    }
  }
}

expect.extend({
  toKeep(evidence: unknown, ...rules: Rule<unknown>[]) {
    for (const rule of rules) {
      const failure = rule(evidence);
      // Thrown rather than returned, which spares jest from building a stack trace that nobody reads.
      if (failure && !this.isNot) throw new CheckFailed(failure);
      if (failure) return { pass: false, message: () => fullMessage(failure) };
    }
    return { pass: true, message: () => "Every rule was kept." };
  },
});
