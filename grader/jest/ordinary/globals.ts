// What an ordinary test finds around it: jest's globals, timers that end with its run, and a seeded Math.random.
import { jestExpect as expect } from "@jest/expect";
import * as circus from "jest-circus";
import { ModuleMocker } from "jest-mock";
import { type Judge, lendExpect } from "./expect.ts";

export interface Surroundings extends Judge {
  /** A timer has been set. This gives what it should call. */
  timer(callback: Callback): Callback;
}

type Callback = (...args: unknown[]) => unknown;

const MOCKING = [
  "fn",
  "spyOn",
  "mocked",
  "isMockFunction",
  "replaceProperty",
  "clearAllMocks",
  "resetAllMocks",
  "restoreAllMocks",
] as const;
const PRINTING = ["log", "info", "warn", "error", "debug", "table"];
const QUIET = Object.fromEntries(Object.keys(console).map((method) => [method, (): void => {}]));

export class Globals implements Disposable {
  readonly all: Record<string, unknown>;
  readonly #around: Surroundings;
  readonly #cleanUp = new DisposableStack();
  readonly #console: Record<string, unknown> = { ...QUIET };
  /** The mocks that student code has been given in place of built-in functions. */
  readonly #given = new Map<string, unknown>();
  #seed = 0;

  constructor(around: Surroundings) {
    const { refuse } = (this.#around = around);
    const { random } = Math;
    const mocker = new ModuleMocker(globalThis);
    this.#cleanUp.use(lendExpect(around));
    this.#cleanUp.defer(() => {
      try {
        mocker.restoreAllMocks();
      } catch {
        // A spy on a student's object, whose session is over.
      }
      Math.random = random;
    });
    Math.random = this.#random;

    const timer =
      (start: (callback: Callback, ...rest: never[]) => Disposable) =>
      (callback: Callback, ...rest: never[]): Disposable =>
        this.#cleanUp.use(start(around.timer(callback), ...rest));

    const offered: Record<PropertyKey, unknown> = {
      setTimeout: (ms: number) => void (circus.getState().testTimeout = ms),
    };
    for (const name of MOCKING) {
      offered[name] = (...args: unknown[]) => {
        if (around.bridge().isModule(args[0]) && name !== "mocked") refuse(`jest.${name} on a student's module`);
        return (mocker[name] as Callback)(...args);
      };
    }
    const { test, describe, beforeAll, beforeEach, afterAll, afterEach } = circus;
    this.all = {
      ...{ test, describe, beforeAll, beforeEach, afterAll, afterEach, expect },
      ...{
        it: test,
        fit: test.only,
        xit: test.skip,
        xtest: test.skip,
        fdescribe: describe.only,
        xdescribe: describe.skip,
      },
      ...{ setTimeout: timer(setTimeout), setInterval: timer(setInterval), setImmediate: timer(setImmediate) },
      jest: new Proxy(offered, { get: (_, name) => offered[name] ?? (() => refuse(`jest.${String(name)}`)) }),
      console: this.#console,
    };
  }

  /** Every student's run of a test draws the same numbers as the solution's did. */
  reseed(test: number): void {
    this.#seed = Math.imul(test + 1, 0x9e3779b9);
  }

  /** Lets student code see the test's mocks of `console` and `Math.random`. */
  shareMocks(): void {
    const share = (owner: "console" | "Math", key: string, now: unknown, usual: unknown): void => {
      const mock = now === usual ? undefined : now;
      if (this.#given.get(key) === mock) return;
      this.#given.set(key, mock);
      this.#around.bridge().replace(owner, key, mock);
    };
    for (const key of PRINTING) share("console", key, this.#console[key], QUIET[key]);
    share("Math", "random", Math.random, this.#random);
  }

  [Symbol.dispose](): void {
    this.#cleanUp.dispose();
  }

  readonly #random = (): number => {
    let mixed = (this.#seed = (this.#seed + 0x6d2b79f5) | 0);
    for (const factor of [0x85ebca6b, 0xc2b2ae35]) mixed = Math.imul(mixed ^ (mixed >>> 15), factor);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}
