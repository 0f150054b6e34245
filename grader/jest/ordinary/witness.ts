// Runs a test file's code against one session, and sees all that goes wrong, whatever the test or the student catches.
import { jestExpect as expect } from "@jest/expect";
import { Bridge, type Tester } from "../../engine/bridge/bridge.ts";
import { replacedBuiltIn } from "../../engine/bridge/wall.ts";
import type { Failure } from "../../engine/marking/failure.ts";
import type { Work } from "../../engine/marking/work.ts";
import { Clock } from "./clock.ts";
import { Globals } from "./globals.ts";
import type { TestCode } from "./test-code.ts";
import { failureOf, isFailedExpect, readThrown, type Trouble } from "./verdict.ts";

/** A test or a hook. */
export type Body = (this: unknown, done?: (error?: unknown) => void) => unknown;

export interface Cost {
  steps: number;
  /** It waits for a timer or a file. */
  waits?: boolean;
}

export interface Terms {
  /** The solution's run is the one that looks for what cannot work. It gets half the time. */
  isSolution: boolean;
  /** For `audit`, which varies the tests' calls, and so has no use for their assertions. */
  around?: Tester["around"];
  expect?: unknown;
}

const OWN_CPU_MS = 2000;
const CPU_MS_A_STEP = 1 / 5000;
const CALLS_SEARCHED_FOR_MOCKS = 20;

export class Witness implements Tester, Disposable {
  bridge!: Bridge;
  readonly clock: Clock;
  readonly around: Tester["around"];
  /** Since the last `start`. */
  trouble: Trouble = {};
  /** The first thing that the file used and that cannot work here. */
  refused: string | undefined;
  /** Since the last `start`: a test or a hook has had to wait for a timer or a file. */
  hasWaited = false;
  readonly #work: Work;
  readonly #code: TestCode;
  readonly #terms: Terms;
  /** The callbacks with assertions that student code was given, and whether it has called each. */
  readonly #callbacks = new Map<unknown, boolean>();
  readonly #globals: Globals;
  /** Ends the test or hook that is being waited for. */
  #end: ((hasFailed: boolean) => void) | undefined;
  /** If nothing could end a wait, a test that is left waiting fails at once. */
  #mayWait = false;
  #isClosed = false;
  #isByClock = false;
  #cutOff: NodeJS.Timeout | undefined;
  readonly #lost = Promise.withResolvers<void>();

  constructor(work: Work, code: TestCode, terms: Terms, patience: number) {
    [this.#work, this.#code, this.#terms] = [work, code, terms];
    this.clock = new Clock(patience, () => this.#expire());
    this.#globals = new Globals({
      timer: (callback) => {
        this.#mayWait = true;
        return (...args) => this.#run(() => callback(...args));
      },
      refuse: (feature) => this.#refuse(feature),
      bridge: () => this.bridge,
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

  /** Opens the session, and makes a run under the clock. */
  async see(setUp: Cost, run: () => Promise<void>): Promise<void> {
    this.bridge = await Bridge.open(this.#work.sandbox, this.#work.program, setUp.steps, this);
    this.start(0, setUp);
    await Promise.race([this.clock.rest().then(run), this.#lost.promise]);
    // What follows must not run under the clock.
    await new Promise((resolve) => setImmediate(resolve));
  }

  /** Runs the file itself, which declares its tests. */
  async load(): Promise<void> {
    this.#run(() => this.#code.run(this.#globals.all, this.bridge));
    await this.clock.rest();
  }

  /** Starts a test, counted from 1, or with 0 some set-up, on a fresh budget. */
  start(test: number, { steps, waits = false }: Cost): void {
    [this.trouble, this.hasWaited, this.#mayWait] = [{}, false, waits];
    this.#callbacks.clear();
    this.#globals.reseed(test);
    this.bridge.startTest(test, steps);
    this.clock.limitMs = OWN_CPU_MS / (this.#terms.isSolution ? 2 : 1) + steps * CPU_MS_A_STEP;
    expect.setState({ assertionCalls: 0, expectedAssertionsNumber: null, isExpectingAssertions: false });
  }

  failure(): Failure | undefined {
    const failure = failureOf(this.trouble, this.#work, this.#code, this.bridge);
    return failure && this.#isByClock ? { ...failure, byClock: true } : failure;
  }

  /** For jest-circus, which must see none of the student's values: it would look into them unguarded. */
  watch(body: Body, timeoutMs: number): Body {
    const run = (self: unknown): Promise<void> | undefined => {
      if (this.hasStopped) return undefined;
      const { promise, resolve, reject } = Promise.withResolvers<void>();
      let timeout: NodeJS.Timeout | undefined;
      const end = (hasFailed: boolean): void => {
        clearTimeout(timeout);
        if (this.#end !== end) return;
        this.#end = undefined;
        this.clock.soon(hasFailed ? () => reject(new Error("The test failed.")) : resolve);
      };
      const fail = (error: unknown): void => void (this.#end === end && this.fail(error));
      this.#end = end;
      this.#run(() => {
        if (body.length > 0) body.call(self, (error) => (error ? fail(error) : end(false)));
        else Promise.resolve(body.call(self)).then(() => end(false), fail);
      });
      const giveUp = (): void => {
        this.trouble.neverSettled = true;
        end(true);
      };
      // The timeout counts only from the first wait, so that slow code on a busy machine never meets it.
      this.clock.soon(() => {
        if (this.#end !== end) return;
        this.hasWaited = true;
        if (this.#mayWait) timeout = setTimeout(giveUp, timeoutMs);
        else giveUp();
      });
      return promise;
    };
    return function () {
      return run(this);
    };
  }

  readonly fail = (error: unknown): void => {
    try {
      this.trouble.thrown ??= readThrown(error, this.bridge);
    } catch {
      this.trouble.thrown = { by: "student", name: "", message: "something that cannot be shown", stack: "" };
    }
    this.#end?.(true);
  };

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
    clearInterval(this.#cutOff);
    process.off("unhandledRejection", this.fail).off("uncaughtException", this.fail);
    this.#globals[Symbol.dispose]();
    this.bridge?.[Symbol.dispose]();
  }

  #run(job: () => void): void {
    this.clock.soon(() => {
      try {
        if (!this.#isClosed && !this.hasStopped) job();
      } catch (error) {
        this.fail(error);
      }
    });
    this.clock.soon(() => this.hasStopped && this.#end?.(true));
  }

  #expire(): void {
    this.#isByClock = true;
    try {
      this.bridge.session.stop("endless");
    } catch {
      this.#end?.(true);
    }
    // If the time ran out inside jest-circus, its run never finishes, so we stop waiting for it.
    this.#cutOff ??= setInterval(() => this.clock.isDue || this.#lost.resolve(), 100);
  }

  #refuse(feature: string): never {
    this.refused ??= feature;
    throw new Error(`${feature} cannot be used here.`);
  }
}
