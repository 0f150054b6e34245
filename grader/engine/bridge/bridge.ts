// The test's end of the bridge: a student's exports, as values that ordinary code can use.
import { types } from "node:util";
import type { Program } from "../compiler/program.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Session } from "../sandbox/session.ts";
import { Calls } from "./calls.ts";
import { GUEST } from "./guest.ts";
import { type Link, link } from "./link.ts";
import { shapes } from "./shapes.ts";
import { admits, pathOf, Wall } from "./wall.ts";
import { wire } from "./wire.ts";

/** What the bridge needs from whoever runs the test. */
export interface Tester {
  isTestCode(text: string): boolean;
  /** The test is about to call student code with these values. */
  calling(values: unknown[]): void;
  /** Makes each call that is not inside another. It may first change `values`: the callee, `this` and the arguments. */
  around?(values: unknown[], call: () => unknown, bridge: Bridge): unknown;
  /** Student code is about to call one of the test's functions. */
  calledBack(callback: unknown): void;
  /** One of the test's errors is about to cross. This gives what crosses instead. */
  crossing(error: unknown): unknown;
  todo(stub: string): void;
  /** The test asked for an export that is not there. */
  missing(file: string, name: string): void;
}

const SHAPES = shapes(admits);
const READING = new Set(["get", "has", "keys", "describe", "prototype"]);
const MOST_ROUNDS = 5;
const FIRST_PAIR_ID = 2 ** 40;

export class Bridge implements Disposable {
  readonly session: Session;
  readonly calls: Calls;
  readonly #link: Link;
  readonly #tester: Tester;
  readonly #modules = new Map<string, object>();
  #thrown: { value: unknown } | undefined;
  /** During `steadily`: the answers so far, by object, verb and key. */
  #answers: Map<unknown, Map<string, Map<unknown, unknown>>> | undefined;
  #asked = 0;
  #depth = 0;
  #pairs = 0;
  #hasJobs = false;

  static async open(sandbox: Sandbox, program: Program, steps: number, tester: Tester): Promise<Bridge> {
    const session = await sandbox.open({ program, guest: GUEST, steps, answer: (text) => bridge.#answer(text) });
    const bridge: Bridge = new Bridge(session, tester);
    return bridge;
  }

  private constructor(session: Session, tester: Tester) {
    const isTheirs = (value: unknown): boolean => this.#link.isTheirs(value);
    const wall = new Wall((text) => tester.isTestCode(text), isTheirs);
    this.session = session;
    this.#tester = tester;
    this.calls = new Calls(isTheirs);
    this.#link = link(SHAPES, (options) => wire(SHAPES, options), {
      inside: false,
      post: (message) => session.call(message),
      pathOf,
      admits,
      isProxy: types.isProxy,
      isPromise: types.isPromise,
      opens: (target, key) => wall.opens(target, key),
      yields: (target) => wall.yields(target),
      asking: (verb, values, ask) => this.#asking(verb, values, ask),
      serving: (verb, values, service) => {
        if (verb === "apply") tester.calledBack(values[0]);
        try {
          return service(...(values as never[]));
        } catch (error) {
          throw tester.crossing(error);
        }
      },
      isFatal: () => session.crash !== undefined,
      services: { todo: (stub: unknown) => tester.todo(typeof stub === "string" ? stub.slice(0, 100) : "A stub") },
    });
  }

  /** A student's file, by its path in the work folder, as an object that cannot be changed. */
  require(file: string): object {
    return this.#modules.getOrInsertComputed(file, () => {
      const [theirs, ...pairs] = this.#link.ask("require", file) as [Record<string, unknown>, ...unknown[]];
      const exports = Object.create(null, { __esModule: { value: true } });
      for (let at = 0; at < pairs.length; at += 2) {
        const [name, fixed] = [String(pairs[at]), pairs[at + 1]];
        this.calls.name(fixed, name);
        if (admits(name, 0))
          Object.defineProperty(exports, name, { enumerable: true, get: () => fixed || theirs[name] });
      }
      return new Proxy(Object.freeze(exports), {
        get: (_, name) => {
          if (typeof name === "string" && !(name in exports) && name !== "then") this.#tester.missing(file, name);
          return exports[name];
        },
      });
    });
  }

  isModule(value: unknown): boolean {
    return this.#modules.values().some((module) => module === value);
  }

  /** Each side runs its own `provided/`, so that a student cannot change the test's. This makes two classes one. */
  pair(file: string, name: string, twin: ObjectConstructor): void {
    const id = FIRST_PAIR_ID + 2 * this.#pairs++;
    this.#link.ask("pair", file, name, id);
    this.#link.pair(id, twin);
    this.#link.pair(id + 1, twin.prototype);
  }

  /** Has student code use a mock in place of a built-in function, or with none, the built-in again. */
  replace(owner: "console" | "Math", key: string, mock: unknown): void {
    this.#link.ask("replace", owner, key, mock);
  }

  /** Tests count from 1. Outside any, it is 0. */
  startTest(test: number, steps: number): void {
    this.#link.startTest(test);
    this.session.resetSteps(steps);
    this.session.takePrinted();
    this.calls.clear();
  }

  /**
   * Runs a job that gets one answer to each question about a student's object, until it calls a method of that. A getter
   * can change a copy that the job is halfway through, so a job that only reads is repeated until it asks nothing new.
   */
  steadily<T>(job: () => T): T {
    const before = this.#answers;
    this.#answers = new Map();
    try {
      for (let round = 0; round < MOST_ROUNDS; round++) {
        const [asked, calls] = [this.#asked, this.calls.count];
        const result = job();
        if (this.#asked === asked || this.calls.count > calls) return result;
      }
      throw new Error("The value kept changing while it was compared.");
    } finally {
      this.#answers = before;
    }
  }

  /** Where student code threw this, or `undefined` if it was not student code that did. */
  stackOf(error: unknown): string | undefined {
    const entry = this.#link.entryOf(error);
    if (entry?.kind === "Error" && entry.id < 0) return typeof entry.head === "string" ? entry.head : "";
    return this.#thrown && Object.is(this.#thrown.value, error) ? "" : undefined;
  }

  [Symbol.dispose](): void {
    this.session[Symbol.dispose]();
  }

  #answer(text: string): string {
    try {
      return this.#link.serve(text);
    } catch {
      // Calls went back and forth without end, or student code forged a message.
      return this.session.stop("endless");
    }
  }

  #asking(verb: string, values: unknown[], ask: () => unknown): unknown {
    if (verb === "settle" && !values[1]) values[2] = this.#tester.crossing(values[2]);
    if (verb !== "apply" && verb !== "construct") {
      const answers = READING.has(verb)
        ? this.#answers?.getOrInsert(verb === "get" ? values[2] : values[0], new Map())
        : undefined;
      const known = answers?.getOrInsert(verb, new Map());
      const result = known ? known.getOrInsertComputed(values[1], () => this.#within(ask)) : this.#within(ask);
      if (verb === "get" && typeof values[1] === "string") this.calls.name(result, values[1]);
      return result;
    }
    this.#answers?.delete(values[1]);
    this.#tester.calling(values);
    if (this.#depth > 0) return this.#within(ask);
    const call = (): unknown => this.calls.make(verb === "construct", values, () => this.#within(ask));
    return this.#tester.around ? this.#tester.around(values, call, this) : call();
  }

  #within(ask: () => unknown): unknown {
    this.#runJobsSoon();
    this.#asked++;
    this.#depth++;
    try {
      return ask();
    } catch (value) {
      this.#thrown = { value };
      throw value;
    } finally {
      this.#depth--;
    }
  }

  /** As in Node, the student's promise jobs wait until the test's own code has come to a pause. */
  #runJobsSoon(): void {
    if (this.#hasJobs) return;
    this.#hasJobs = true;
    void Promise.resolve().then(() => {
      try {
        this.session.runJobs();
      } catch {
        // The session is over, and says why.
      } finally {
        this.#hasJobs = false;
      }
    });
  }
}
