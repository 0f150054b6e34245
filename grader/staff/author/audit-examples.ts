// Looks for calls on which a changed solution and the real one differ. It runs the assignment's own tests on both, with
// no assertions and with their arguments varied, so that classes, callbacks and promises are used as they should be.
import { inspect, types } from "node:util";
import { type Chance, pickBetween, seededChance } from "../../../starter/provided/chance.ts";
import type { Bridge } from "../../engine/bridge/bridge.ts";
import type { StudentFiles } from "../../engine/files.ts";
import type { Suite } from "../../engine/marking/check.ts";
import type { Work } from "../../engine/marking/work.ts";
import { Bench } from "../../jest/ordinary/bench.ts";
import type { OrdinaryTests } from "../../jest/ordinary/checks.ts";
import { runFile } from "../../jest/ordinary/run.ts";
import { Inputs } from "./audit-inputs.ts";

export interface Example {
  calls: string;
  /** What the last call does: "gives 3". */
  solution: string;
  changed: string;
}

type Diary = { calls: string; outcome: string; exactly?: string }[];

const MOST_ROUNDS = 60;
/** Tests that make many calls in a round get fewer rounds. */
const CALLS_IN_ALL = 2000;
const MOST_CALLS = 300;
const NEVER_ENDS = "never ends";

/** It takes any chain of matchers, and only runs what `toThrow` would. */
function noExpect(received?: unknown): unknown {
  const chain: unknown = new Proxy(() => {}, {
    get(_, name) {
      if (name === "then") return undefined;
      if (name === "toThrow" && typeof received === "function")
        void Promise.try(received as () => void).catch(() => {});
      return chain;
    },
    apply: () => chain,
  });
  return chain;
}
const EXPECT = new Proxy(noExpect, { get: () => noExpect() });

export class Examples implements AsyncDisposable {
  readonly #tests: OrdinaryTests;
  readonly #bench: Bench;
  readonly #inputs: Inputs;
  readonly #solution: StudentFiles;
  /** The methods that the tests call, with plain arguments. */
  readonly #methods = new Map<string, unknown[]>();
  readonly #getters = new WeakMap<object, string[]>();
  #diaries: Diary[] | undefined;

  constructor(tests: OrdinaryTests, provided: Suite["provided"], solution: StudentFiles, constants: number[]) {
    this.#tests = tests;
    this.#bench = new Bench(tests.codes, provided);
    this.#inputs = new Inputs(constants, types.isProxy);
    this.#solution = solution;
  }

  async find(changed: StudentFiles): Promise<Example | undefined> {
    const diaries = (this.#diaries ??= await this.#bench.use(this.#solution, async (work) => {
      // The first time, it learns what the tests give.
      const { length: calls } = await this.#round(work, -1);
      return Array.fromAsync({ length: Math.min(MOST_ROUNDS, Math.ceil(CALLS_IN_ALL / calls)) }, (_, round) =>
        this.#round(work, round),
      );
    }));
    return this.#bench.use(changed, async (work) => {
      for (const [round, usual] of diaries.entries()) {
        const diary = await this.#round(work, round);
        const at = usual.findIndex(
          ({ exactly, outcome }, at) => outcome === NEVER_ENDS || exactly !== diary[at]?.exactly,
        );
        if (at < 0 || usual[at].outcome === NEVER_ENDS || usual[at].calls !== diary[at]?.calls) continue;
        return { calls: usual[at].calls, solution: usual[at].outcome, changed: diary[at].outcome };
      }
      return undefined;
    });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#bench[Symbol.asyncDispose]();
  }

  /** Round 0 has the tests' own arguments. */
  async #round(work: Work, round: number): Promise<Diary> {
    const diary: Diary = [];
    const chance = seededChance(round + 1);
    let isExtra = false;
    const around = (values: unknown[], call: () => unknown, bridge: Bridge): unknown => {
      if (diary.length >= MOST_CALLS) return call();
      const [callee, self] = values;
      const name = bridge.calls.show(callee);
      const isMethod = types.isProxy(self) && typeof self === "object" && !bridge.isModule(self);
      if (round < 0 && isMethod && !values.slice(2).some(types.isProxy)) this.#methods.set(name, values.slice(2));
      for (let at = 2; at < values.length; at++) {
        if (round < 0) this.#inputs.learn(`${name} ${at}`, values[at]);
        else if (round > 0 && chance() < 0.6) values[at] = this.#inputs.near(`${name} ${at}`, values[at], chance);
      }
      const result = note(diary, bridge, call, values.slice(2));
      const object = isMethod ? self : result;
      if (types.isProxy(object) && typeof object === "object" && round > 0 && !isExtra) {
        isExtra = true;
        this.#lookInto(object as Record<string, unknown>, diary, bridge, chance);
        isExtra = false;
      }
      return result;
    };
    for (const code of this.#tests.codes) {
      const plan = this.#tests.plan[code.path];
      await runFile(work, code, { ...plan, isSolution: false, needsOf: () => plan.tests, around, expect: EXPECT });
    }
    return diary;
  }

  /** One that no test names may be private, and so free to differ. */
  readonly #gettersOf = (prototype: object): string[] =>
    Object.entries(Object.getOwnPropertyDescriptors(prototype))
      .filter(([key, { get }]) => get && this.#tests.codes.some((code) => code.includes(`.${key}`)))
      .map(([key]) => key);

  /** A change to an object shows only when something reads it, so this reads its getters and calls one more method. */
  #lookInto(object: Record<string, unknown>, diary: Diary, bridge: Bridge, chance: Chance): void {
    const [name, args] = [...this.#methods][pickBetween(0, this.#methods.size, chance)] ?? [];
    try {
      for (const key of this.#getters.getOrInsertComputed(Object.getPrototypeOf(object), this.#gettersOf)) {
        note(diary, bridge, () => object[key], [], `${bridge.calls.show(object)}.${key}`);
      }
      const method = name && chance() < 0.5 && object[name];
      if (typeof method === "function") Reflect.apply(method, object, args!);
    } catch {
      // It is in the diary.
    }
  }
}

function note(diary: Diary, bridge: Bridge, call: () => unknown, args: unknown[], read?: string): unknown {
  const exact = (value: unknown): string =>
    inspect(value, { depth: 6, maxArrayLength: 1000, sorted: true, customInspect: false });
  const plain = args.filter((arg) => typeof arg !== "function");
  const before = exact(plain);
  const write = (outcome: string, value?: unknown): void => {
    const after = exact(plain);
    const changes = after === before ? "" : `, and leaves its arguments as ${bridge.calls.show(plain).slice(1, -1)}`;
    const calls = [String(bridge.calls), read].filter(Boolean).join("\n");
    diary.push({ calls, outcome: outcome + changes, exactly: outcome + exact(value) + after });
  };
  const gave = (value: unknown): void => write(`gives ${bridge.calls.show(value)}`, value);
  const threw = (error: unknown): void =>
    bridge.session.crash
      ? void diary.push({ calls: String(bridge.calls), outcome: NEVER_ENDS })
      : write(`throws ${types.isNativeError(error) ? error.name : bridge.calls.show(error)}`);
  try {
    const result = call();
    if (types.isPromise(result)) result.then(gave, threw);
    else gave(result);
    return result;
  } catch (error) {
    threw(error);
    throw error;
  }
}
