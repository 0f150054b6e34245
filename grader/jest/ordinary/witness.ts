// Runs a test file's code against one session, and sees all that goes wrong, whatever the test or the student catches.
import { jestExpect as expect } from "@jest/expect";
import { Bridge, type Tester } from "../../engine/bridge/bridge.ts";
import { replacedBuiltIn } from "../../engine/bridge/wall.ts";
import type { Failure } from "../../engine/marking/failure.ts";
import type { Work } from "../../engine/marking/work.ts";
import { Globals } from "./globals.ts";
import { Guard } from "./guard.ts";
import type { TestCode } from "./test-code.ts";
import { failureOf, isFailedExpect, readThrown, type Trouble } from "./verdict.ts";

/** A test or a hook. */
export type Body = (this: unknown, done?: (error?: unknown) => void) => unknown;

export interface Terms {
  /** The solution's run is the one that looks for what cannot work. It gets half the time. */
  isSolution: boolean;
  /** Whether the tests wait for timers or files. If they do not, one that is left waiting fails at once. */
  waits: boolean;
  /** For `audit`, which varies the tests' calls, and so has no use for their assertions. */
  around?: Tester["around"];
  expect?: unknown;
}

const OWN_CPU_MS = 2000;
const CPU_MS_A_STEP = 1 / 5000;
const CALLS_SEARCHED_FOR_MOCKS = 20;

export class Witness implements Tester, Disposable {
  bridge!: Bridge;
  readonly clock: Guard;
  readonly around: Tester["around"];
  /** Since the last `start`. */
  trouble: Trouble = {};
  /** The first thing that the file used and that cannot work here. */
  refused: string | undefined;
  hasWaited = false;
  readonly #work: Work;
  readonly #code: TestCode;
  readonly #terms: Terms;
  /** The callbacks with assertions that student code was given, and whether it has called each. */
  readonly #callbacks = new Map<unknown, boolean>();
  readonly #globals: Globals;
  /** Fails the test or hook that is being waited for. */
  #abort: (() => void) | undefined;
  #isClosed = false;
  #isByClock = false;

  constructor(work: Work, code: TestCode, terms: Terms, patience: number) {
    [this.#work, this.#code, this.#terms] = [work, code, terms];
    this.clock = new Guard(patience, () => {
      this.#isByClock = true;
      return this.bridge.session.stop("endless");
    });
    this.#globals = new Globals({
      guard: (job) => this.guard(job),
      isOver: () => this.#isClosed || this.hasStopped,
      refuse: (feature) => this.#refuse(feature),
      bridge: () => this.bridge,
      fail: this.fail,
    });
    this.around = terms.around;
    this.#globals.all.expect = terms.expect ?? expect;
    process.on("unhandledRejection", this.fail).on("uncaughtException", this.fail);
  }

  get hasStopped(): boolean {
    return this.bridge.session.crash !== undefined;
  }

  /** Whether student code left a callback with assertions uncalled. */
  get skippedCallback(): boolean {
    return this.#callbacks.values().some((called) => !called);
  }

  /** Runs the file itself, which declares its tests. */
  async load(steps: number): Promise<void> {
    this.bridge = await Bridge.open(this.#work.sandbox, this.#work.program, steps, this);
    this.start(0, steps);
    try {
      this.guard(() => this.#code.run(this.#globals.all, this.bridge));
    } catch (error) {
      this.fail(error);
    }
  }

  /** Starts a test, counted from 1, or with 0 some set-up, on a fresh budget. */
  start(test: number, steps: number): void {
    this.trouble = {};
    this.#callbacks.clear();
    this.#globals.reseed(test);
    this.bridge.startTest(test, steps);
    this.clock.start(OWN_CPU_MS / (this.#terms.isSolution ? 2 : 1) + steps * CPU_MS_A_STEP);
    expect.setState({ assertionCalls: 0, expectedAssertionsNumber: null, isExpectingAssertions: false });
  }

  failure(): Failure | undefined {
    const failure = failureOf(this.trouble, this.#work, this.#code, this.bridge);
    return failure && this.#isByClock ? { ...failure, byClock: true } : failure;
  }

  /** For jest-circus, which must see none of the student's values: it would look into them unguarded. */
  watch(body: Body): Body {
    const run = (self: unknown): Promise<unknown> | undefined => {
      if (this.hasStopped) return undefined;
      const { promise, resolve, reject } = Promise.withResolvers<void>();
      const abort = (this.#abort = () => reject(new Error("The test failed.")));
      const fail = (error: unknown): void => void (this.#abort === abort && this.fail(error));
      const idle = setImmediate(() => {
        this.hasWaited = true;
        if (this.#terms.waits) return;
        this.trouble.neverSettled = true;
        abort();
      });
      try {
        this.guard(() => {
          if (body.length > 0) return body.call(self, (error) => (error ? fail(error) : resolve()));
          const result = body.call(self);
          if (result === undefined) return resolve();
          return Promise.prototype.then.call(this.#globals.Promise.resolve(result), () => resolve(), fail);
        });
      } catch (error) {
        fail(error);
      }
      return promise.finally(() => clearImmediate(idle));
    };
    return function () {
      return run(this);
    };
  }

  readonly fail = (error: unknown): void => {
    try {
      this.trouble.thrown ??= this.clock.run(() => readThrown(error, this.bridge));
    } catch {
      this.trouble.thrown = { by: "student", name: "", message: "something that cannot be shown", stack: "" };
    }
    this.#abort?.();
  };

  guard<T>(job: () => T): T {
    try {
      return this.clock.run(job);
    } finally {
      if (this.hasStopped) this.stopped();
    }
  }

  stopped(): void {
    this.#abort?.();
  }

  promise(): PromiseWithResolvers<unknown> {
    return this.#globals.Promise.withResolvers();
  }

  isTestCode(text: string): boolean {
    return this.#code.includes(text);
  }

  calling(values: unknown[]): void {
    this.#globals.shareMocks();
    const replaced = this.#terms.isSolution && this.bridge.calls.count < CALLS_SEARCHED_FOR_MOCKS && replacedBuiltIn();
    if (replaced) this.#refuse(`a mock of ${replaced}`);
    for (const value of values) {
      // `resolves` and `rejects` hand `then` a function that calls a matcher.
      const asserts =
        typeof value === "function" && /\bexpect\b|Matcher\(/.test(Function.prototype.toString.call(value));
      if (asserts) this.#callbacks.getOrInsert(value, false);
    }
  }

  calledBack(callback: unknown): void {
    if (this.#callbacks.has(callback)) this.#callbacks.set(callback, true);
  }

  crossing(error: unknown): unknown {
    if (!isFailedExpect(error) || this.bridge.stackOf(error) !== undefined) return error;
    this.trouble.caught ??= readThrown(error, this.bridge);
    return new Error("An expect failed.");
  }

  todo(stub: string): void {
    this.trouble.todo ??= stub;
  }

  missing(file: string, name: string): void {
    this.trouble.missing ??= { file, name };
  }

  [Symbol.dispose](): void {
    this.#isClosed = true;
    process.off("unhandledRejection", this.fail).off("uncaughtException", this.fail);
    this.#globals[Symbol.dispose]();
    this.bridge?.[Symbol.dispose]();
  }

  #refuse(feature: string): never {
    this.refused ??= feature;
    throw new Error(`${feature} cannot be used here.`);
  }
}
