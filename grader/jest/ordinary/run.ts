// Runs one file of ordinary tests, with jest-circus, against one submission. When a test crashes the
// sandbox, the file starts again in a new session without that test, so that the other tests still run.
import { jestExpect as expect } from "@jest/expect";
import type { Circus } from "@jest/types";
import * as circus from "jest-circus";
import pLimit from "p-limit";
import type { Failure } from "../../engine/marking/failure.ts";
import type { Work } from "../../engine/marking/work.ts";
import type { TestCode } from "./test-code.ts";
import { type Block, type Test, testsIn } from "./tree.ts";
import { type Body, type Cost, type Terms, Witness } from "./witness.ts";

/** What a test took. For a student's run it comes from the solution's, with a margin on the steps. */
export interface Needs extends Cost {
  assertions: number;
  /** It asked for an export that is not there. */
  misses?: true;
}

export interface Allowance extends Terms {
  /** For the file as it loads, and for each `beforeAll` and `afterAll`. */
  setUp: Cost;
  /** For each of these tests. One with none is left out. */
  needsOf(tests: Test[]): (Needs | undefined)[];
}

export interface Ran {
  tests: Test[];
  /** Each block's declaration, as an error with its stack. */
  declared: Map<Block, Error>;
  /** In the order of `tests`. */
  results: (Needs & { failure?: Failure; isLeftOut?: boolean })[];
  /** Of the file as it loaded, and so of all its tests. */
  failure?: Failure;
  refused?: string;
  /** It declares nothing, not even a test that is skipped. */
  isEmpty?: boolean;
  setUp: Cost;
}

/** jest-circus and `expect` keep their state in globals. */
const inTurn = pLimit(1);
/** Switches jest's own timeouts off. `Witness` applies them instead. */
const NEVER_MS = 2 ** 31 - 2;

export function runFile(work: Work, code: TestCode, allowance: Allowance): Promise<Ran> {
  return inTurn(async () => {
    const ran: Ran = { tests: [], declared: new Map(), results: [], setUp: { steps: 0 } };
    for (let patience = 1, skipsAfterAll = false; ;) {
      using witness = new Witness(work, code, allowance, patience);
      const before = ran.results.filter(Boolean).length;
      const isDone = await runOnce(witness, allowance, ran, skipsAfterAll);
      ran.refused ??= witness.refused;
      if (witness.clock.morePatience) patience = witness.clock.morePatience;
      // One failure is enough to refuse a solution, and each further heavy test would take seconds.
      else if (isDone || (allowance.isSolution && ran.results.some(({ failure }) => failure))) return ran;
      else if (ran.results.filter(Boolean).length === before) {
        // Nothing new was learnt, so the stop came in an `afterAll`, or depends on a test that is now left out.
        if (skipsAfterAll) return { ...ran, failure: witness.failure() };
        skipsAfterAll = true;
      }
    }
  });
}

/** Says whether every test now has a result. */
async function runOnce(witness: Witness, allowance: Allowance, ran: Ran, skipsAfterAll: boolean): Promise<boolean> {
  let isInSetUp = false;
  let needs: (Needs | undefined)[] = [];
  let places = new Map<Test, number>();

  function watch(node: Test | Circus.Hook): void {
    if (node.timeout === NEVER_MS) return;
    Object.assign(node, { fn: witness.watch(node.fn as Body, node.timeout || state.testTimeout), timeout: NEVER_MS });
  }
  function record(test: Test, result: Ran["results"][number]): void {
    if (witness.clock.morePatience) return;
    const at = places.get(test)!;
    ran.results[at] = { ...(ran.results[at] ?? result), isLeftOut: result.isLeftOut };
  }
  function endSetUp(): Failure | undefined {
    ran.setUp.steps = Math.max(ran.setUp.steps, witness.bridge.session.stepsUsed);
    ran.setUp.waits ||= witness.hasWaited;
    if (!witness.trouble.thrown) witness.trouble.missing = undefined;
    return witness.failure();
  }
  async function endTest(test: Test): Promise<void> {
    // Node reports an unhandled rejection only after the pending promise jobs have run.
    await witness.clock.rest();
    const { trouble, bridge, skippedCallback, hasStopped } = witness;
    const usual = needs[places.get(test)!]!;
    const { assertionCalls: assertions, suppressedErrors } = expect.getState();
    const misses = trouble.missing && true;
    if (test.failing) trouble.thrown = undefined;
    const unmet = expect.extractExpectedAssertionsErrors().map(({ error }) => error);
    const errors = [
      ...test.errors.splice(0).map((error) => [error].flat()[0]),
      ...suppressedErrors.splice(0),
      ...unmet,
    ];
    if (errors.length > 0 && !trouble.neverSettled) witness.fail(errors[0]);
    if (usual.misses) trouble.missing = undefined;
    trouble.skippedAssertions = skippedCallback && assertions < usual.assertions;
    record(test, {
      steps: bridge.session.stepsUsed,
      waits: witness.hasWaited,
      assertions,
      misses,
      failure: witness.failure(),
      isLeftOut: hasStopped,
    });
  }
  function onEvent(event: Circus.Event): Promise<void> | void {
    if (event.name === "start_describe_definition") {
      ran.declared.set(circus.getState().currentDescribeBlock, event.asyncError);
    } else if (event.name === "test_start") {
      const at = places.get(event.test) ?? -1;
      if (!needs[at] || witness.hasStopped || ran.results[at]?.isLeftOut) event.test.mode = "skip";
      else witness.start(at + 1, needs[at]);
      watch(event.test);
    } else if (event.name === "test_done") {
      return endTest(event.test);
    } else if (event.name === "hook_start") {
      const { hook } = event;
      if (hook.type === "afterAll" && skipsAfterAll) hook.fn = () => {};
      watch(hook);
      isInSetUp = hook.type.endsWith("All") && !witness.hasStopped;
      if (isInSetUp) witness.start(0, allowance.setUp);
    } else if (isInSetUp && (event.name === "hook_success" || event.name === "hook_failure")) {
      const failure = endSetUp();
      for (const test of failure && event.hook.type === "beforeAll" ? testsIn(event.hook.parent) : []) {
        record(test, { steps: 0, assertions: 0, failure, isLeftOut: true });
      }
    }
  }

  circus.resetState();
  const state = Object.assign(circus.getState(), { maxConcurrency: 1 });
  circus.addEventHandler(onEvent);
  try {
    await witness.see(allowance.setUp, async () => {
      await witness.load();
      if (state.hasFocusedTests) ran.refused ??= "test.only";
      state.unhandledErrors.splice(0).forEach(witness.fail);
      ran.failure = endSetUp();
      if (ran.failure) return;
      ran.isEmpty = state.rootDescribeBlock.children.length === 0;
      ran.tests = testsIn(state.rootDescribeBlock);
      places = new Map(ran.tests.map((test, at) => [test, at]));
      needs = allowance.needsOf(ran.tests);
      for (const [test, at] of places) if (!needs[at] || ran.results[at]?.isLeftOut) test.mode = "skip";
      await circus.run();
    });
    return needs.every((wanted, at) => !wanted || ran.results[at]);
  } finally {
    circus.removeEventHandler(onEvent);
  }
}
