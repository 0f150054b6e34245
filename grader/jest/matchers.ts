// How jest's `expect` gives a check its verdict.
import { type Case, firstFailure, type Subject, type Tried } from "../engine/marking/cases.ts";
import type { CheckBody, Declared } from "../engine/marking/check.ts";
import { CheckFailed, firstBroken, fullMessage, mistake, type Rule } from "../engine/marking/failure.ts";
import type { Work } from "../engine/marking/work.ts";
import { withoutTerminalCodes } from "../engine/terminal-codes.ts";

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

/** Gives check files the global `expect` that they would have under jest's command line, with `toKeep`. */
export async function installExpect(): Promise<void> {
  const { expect } = await import("expect");
  expect.extend({
    toKeep(evidence: unknown, ...rules: Rule<unknown>[]) {
      const failure = firstBroken(evidence, rules);
      return { pass: !failure, message: () => (failure ? fullMessage(failure) : "Every rule was kept.") };
    },
  });
  // At each call, jest makes six functions for every matcher and two stack traces. A plain `toKeep` needs none of them.
  const apply = (_: unknown, __: unknown, [evidence]: unknown[]): object => {
    const toKeep = (...rules: Rule<unknown>[]): void => {
      expect.getState().assertionCalls++;
      const failure = firstBroken(evidence, rules);
      if (failure) throw new CheckFailed(failure);
    };
    return new Proxy({}, { get: (_, name) => (name === "toKeep" ? toKeep : Reflect.get(expect(evidence), name)) });
  };
  Object.assign(globalThis, { expect: new Proxy(expect, { apply }) });
}

/** A plain `expect` that fails is the student's failure, and a check that asserts nothing is the grader's. */
export function judgedByExpect({ id, title, body }: Declared): CheckBody {
  return async (work) => {
    const assertions = expect.getState().assertionCalls;
    try {
      const remarks = await body(work);
      if (expect.getState().assertionCalls === assertions) throw new Error(`${id} asserts nothing.`);
      return remarks;
    } catch (error) {
      if (!Object.hasOwn(Object(error), "matcherResult")) throw error;
      const what = withoutTerminalCodes((error as Error).message);
      throw new CheckFailed({
        subject: `"${title}"`,
        mistake: mistake("wrong-result", "did not pass this check"),
        what,
      });
    }
  };
}

/** Fails the check at the first case that breaks a rule, so put small cases first. Checks of one list share its run. */
export async function expectEach<C extends Case>(
  work: Work,
  subject: Subject<C>,
  cases: C[],
  ...rules: Rule<Tried<C>>[]
): Promise<void> {
  expect(await firstFailure(work, subject, cases, rules)).toKeep((failure) => failure);
}
