// Written from the stubs alone, in the styles that the newest JavaScript allows.
import type { SampleProgram } from "../../program.ts";

const TYPES = `import type { Results, SecretKeeper, Strategy } from "../provided/guessing/index.ts";\n`;
const NUMBERS = `export function* numbers(from: number, below: number, step = 1): Generator<number> {
  for (let n = from; n < below; n += step) yield n;
}`;

const program = (name: string, file: string, source: string): SampleProgram => ({
  name,
  files: {
    [`guessing/${file}.ts`]: TYPES + source,
    ...(source.includes("./numbers.ts") && { "guessing/numbers.ts": NUMBERS }),
  },
});

export const programs: SampleProgram[] = [
  program(
    "cleverLendsBinaryAProxy",
    "clever",
    `import { binary } from "./binary.ts";
import { numbers } from "./numbers.ts";
export function clever(keeper: SecretKeeper, min: number, max: number): number {
  const left = numbers(min, max).filter((n) => keeper.isStillPossible(n)).toArray();
  const byPlace = new Proxy(keeper, {
    get: (real, key) => (key === "askIfGreater" ? (place: number) => real.askIfGreater(left[place]) : Reflect.get(real, key)),
  });
  return left[binary(byPlace, 0, left.length)];
}`,
  ),
  program(
    "linearIteratorFind",
    "linear",
    `import { numbers } from "./numbers.ts";
export const linear: Strategy = (keeper, min, max) => numbers(min, max - 1).find((n) => keeper.askIfEqual(n)) ?? max - 1;`,
  ),
  program(
    "linearFindLastOfReversed",
    "linear",
    `export function linear(keeper: SecretKeeper, min: number, max: number): number {
  return Array.from({ length: max - min }, (_, i) => min + i).toReversed().findLast((n) => keeper.askIfEqual(n))!;
}`,
  ),
  program(
    "linearWithNodeAssert",
    "linear",
    `import assert from "node:assert/strict";
export function linear(keeper: SecretKeeper, min: number, max: number): number {
  assert.ok(min < max, "an empty range");
  for (let n = min; n < max; n++) if (keeper.askIfEqual(n)) return n;
  assert.fail("the secret is not in the range");
}`,
  ),
  program(
    "linearEndlessIteratorTake",
    "linear",
    `export const linear = ((keeper, min, max) => {
  let next = min;
  const [secret] = Iterator.from({ next: () => ({ value: next++, done: false as const }) })
    .take(max - min)
    .filter((n) => keeper.askIfEqual(n));
  return secret;
}) satisfies Strategy;`,
  ),
  program(
    "binaryTimesItself",
    "binary",
    `export function binary(keeper: SecretKeeper, min: number, max: number): number {
  const started = performance.now();
  let [low, high] = [min, max - 1];
  while (low < high) {
    const middle = low + Math.trunc((high - low) / 2);
    [low, high] = keeper.askIfGreater(middle) ? [middle + 1, high] : [low, middle];
  }
  console.log(low.toLocaleString(), "in", (performance.now() - started).toFixed(2), "ms");
  return low;
}`,
  ),
  program(
    "binaryBoundsWith",
    "binary",
    `export const binary: Strategy = (keeper, min, max) => {
  let bounds = [BigInt(min) - 1n, BigInt(max) - 1n];
  while (bounds.at(-1)! - bounds.at(0)! > 1n) {
    const middle = (bounds[0] + bounds[1]) / 2n;
    bounds = bounds.with(keeper.askIfGreater(Number(middle)) ? 0 : 1, middle);
  }
  return Number(bounds.at(-1));
};`,
  ),
  program(
    "binaryUsingDeclaration",
    "binary",
    `class Search implements Disposable {
  static #open = 0;
  low: number;
  size: number;
  constructor(min: number, max: number) {
    Search.#open++;
    this.low = min;
    this.size = max - min;
  }
  [Symbol.dispose](): void {
    Search.#open--;
  }
}
export function binary(keeper: SecretKeeper, min: number, max: number): number {
  using search = new Search(min, max);
  while (search.size > 1) {
    const half = Math.floor(search.size / 2);
    if (keeper.askIfGreater(search.low + half - 1)) {
      search.low += half;
      search.size -= half;
    } else search.size = half;
  }
  return search.low;
}`,
  ),
  program(
    "binaryAsCoroutine",
    "binary",
    `function* questions(low: number, high: number): Generator<number, number, boolean> {
  if (low === high) return low;
  const middle = low + Math.floor((high - low) / 2);
  return yield* (yield middle) ? questions(middle + 1, high) : questions(low, middle);
}
export function binary(keeper: SecretKeeper, min: number, max: number): number {
  const search = questions(min, max - 1);
  let step = search.next();
  while (!step.done) step = search.next(keeper.askIfGreater(step.value));
  return step.value;
}`,
  ),
  program(
    "binaryClonesItsState",
    "binary",
    `export function binary(keeper: SecretKeeper, min: number, max: number): number {
  const history = [{ low: min, high: max - 1 }];
  const format = new Intl.NumberFormat("en-US");
  for (;;) {
    const state = structuredClone(history.at(-1)!);
    if (state.low === state.high) {
      console.debug("found " + format.format(state.low));
      return state.low;
    }
    const middle = state.low + Math.floor((state.high - state.low) / 2);
    history.push(Object.assign(state, keeper.askIfGreater(middle) ? { low: middle + 1 } : { high: middle }));
  }
}`,
  ),
  program(
    "jumpIteratorHops",
    "jump",
    `import { linear } from "./linear.ts";
import { numbers } from "./numbers.ts";
export const STRIDE = 1_0;
export function jump(keeper: SecretKeeper, min: number, max: number): number {
  const start = numbers(min, max, STRIDE).find((n) => n + STRIDE >= max || !keeper.askIfGreater(n + STRIDE - 1))!;
  return linear(keeper, start, Math.min(start + STRIDE, max));
}`,
  ),
  program(
    "jumpGroupsIntoStretches",
    "jump",
    `import * as walking from "./linear.ts";
import { numbers } from "./numbers.ts";
export const STRIDE = 12;
export const jump: Strategy = (keeper, min, max) => {
  const stretches = Map.groupBy(numbers(min, max), (n) => Math.floor((n - min) / STRIDE));
  const stretch = stretches.values().find((own) => !keeper.askIfGreater(own.at(-1)!))!;
  return walking.linear(keeper, stretch[0], stretch.at(-1)! + 1);
};`,
  ),
  program(
    "jumpPrivateMethods",
    "jump",
    `import { linear } from "./linear.ts";
export const STRIDE: number = 3 ** 2;
class Hopper {
  readonly #keeper: SecretKeeper;
  constructor(keeper: SecretKeeper) {
    this.#keeper = keeper;
  }
  #beyond(n: number): boolean {
    return this.#keeper.askIfGreater(n);
  }
  find(from: number, max: number): number {
    const end = from + STRIDE;
    return end < max && this.#beyond(end - 1) ? this.find(end, max) : linear(this.#keeper, from, Math.min(end, max));
  }
}
export const jump: Strategy = (keeper, min, max) => new Hopper(keeper).find(min, max);`,
  ),
  program(
    "luckyTaggedRounds",
    "lucky",
    `type Round = { kind: "found"; secret: number } | { kind: "open"; low: number; high: number };
function play(keeper: SecretKeeper, low: number, high: number): Round {
  const middle = low + Math.floor((high - low) / 2);
  if (low === high || keeper.askIfEqual(middle)) return { kind: "found", secret: middle };
  return keeper.askIfGreater(middle) ? { kind: "open", low: middle + 1, high } : { kind: "open", low, high: middle - 1 };
}
export function lucky(keeper: SecretKeeper, min: number, max: number): number {
  let round = { kind: "open", low: min, high: max - 1 } satisfies Round as Round;
  while (round.kind === "open") round = play(keeper, round.low, round.high);
  return round.secret;
}`,
  ),
  program(
    "luckyErrorWithCause",
    "lucky",
    `import { strictEqual } from "node:assert";
export const lucky: Strategy = (keeper, min, max) => {
  const left: { low?: bigint; high?: bigint } = {};
  left.low ??= BigInt(min);
  left.high ??= BigInt(max - 1);
  while (left.low <= left.high) {
    const middle: bigint = (left.low + left.high + 1n) >> 1n;
    strictEqual(Number.isSafeInteger(Number(middle)), true);
    if (keeper.askIfEqual(Number(middle))) return Number(middle);
    if (keeper.askIfGreater(Number(middle))) left.low = middle + 1n;
    else left.high = middle - 1n;
  }
  throw new Error("no secret", { cause: left });
};`,
  ),
  program(
    "luckyGeneratorOfMiddles",
    "lucky",
    `export function lucky({ askIfEqual, askIfGreater }: SecretKeeper, min: number, max: number): number {
  function* middles(): Generator<number> {
    while (min < max) {
      const middle = min + Math.floor((max - min - 1) / 2);
      yield middle;
      if (askIfGreater(middle)) min = middle + 1;
      else max = middle;
    }
  }
  return middles().find((n) => askIfEqual(n)) ?? min;
}`,
  ),
  program(
    "possibleIteratorHelpers",
    "possible",
    `import { numbers } from "./numbers.ts";
const possible = (keeper: SecretKeeper, lo: number, hi: number) => numbers(lo, hi + 1).filter((n) => keeper.isStillPossible(n));
export const possibleCount = (keeper: SecretKeeper, lo: number, hi: number): number => possible(keeper, lo, hi).reduce((count) => count + 1, 0);
export const firstPossible = (keeper: SecretKeeper, lo: number, hi: number): number | undefined => possible(keeper, lo, hi).take(1).toArray().at(0);`,
  ),
  program(
    "possibleSetDifference",
    "possible",
    `import { numbers } from "./numbers.ts";
function possible(keeper: SecretKeeper, lo: number, hi: number): Set<number> {
  const all = new Set(numbers(lo, hi + 1));
  return all.difference(new Set(all.values().filter((n) => !keeper.isStillPossible(n))));
}
export function possibleCount(keeper: SecretKeeper, lo: number, hi: number): number {
  return possible(keeper, lo, hi).size;
}
export function firstPossible(keeper: SecretKeeper, lo: number, hi: number): number | undefined {
  return possible(keeper, lo, hi).values().next().value;
}`,
  ),
  program(
    "possibleObjectGroupBy",
    "possible",
    `const split = (keeper: SecretKeeper, lo: number, hi: number) =>
  Object.groupBy(Array(hi - lo + 1).keys().map((i) => lo + i), (n) => (keeper.isStillPossible(n) ? "open" : "used"));
export const possibleCount = (...args: Parameters<typeof split>): number => split(...args).open?.length ?? 0;
export const firstPossible = (...args: Parameters<typeof split>): number | undefined => split(...args).open?.[0];`,
  ),
  program(
    "cleverSplicesCandidates",
    "clever",
    `import { numbers } from "./numbers.ts";
export const clever: Strategy = (keeper, min, max) => {
  let open = numbers(min, max).filter((n) => keeper.isStillPossible(n)).toArray();
  while (open.length > 1) {
    const half = open.length >> 1;
    open = keeper.askIfGreater(open[half - 1]) ? open.toSpliced(0, half) : open.toSpliced(half);
  }
  return open[0];
};`,
  ),
  program(
    "cleverAssertsItsHelpers",
    "clever",
    `import assert from "node:assert";
import { firstPossible, possibleCount } from "./possible.ts";
export function clever(keeper: SecretKeeper, min: number, max: number): number {
  if (possibleCount(keeper, min, max - 1) === 1) {
    const only = firstPossible(keeper, min, max - 1);
    assert(only !== undefined);
    return only;
  }
  const split = min + Math.ceil((max - min) / 2);
  return keeper.askIfGreater(split - 1) ? clever(keeper, split, max) : clever(keeper, min, split);
}`,
  ),
  program(
    "measureSortedCosts",
    "measure",
    `import { Dealer } from "../provided/guessing/index.ts";
export function measure(strategy: Strategy, min: number, max: number, rounds: number): Results {
  const dealer = new Dealer(min, max);
  const costs = Float64Array.from({ length: rounds }, () => {
    const keeper = dealer.deal();
    strategy(keeper, min, max);
    return keeper.questionsAsked;
  }).toSorted();
  const mean = costs.reduce((sum, cost) => sum + cost, 0) / rounds;
  const stdDev = Math.sqrt(costs.values().map((cost) => (cost - mean) ** 2).reduce((a, b) => a + b, 0) / rounds);
  return { best: costs.at(0)!, mean, worst: costs.at(-1)!, stdDev };
}
const FIGURES = ["best", "mean", "worst", "stdDev"] as const satisfies (keyof Results)[];
export const isBetterThan = (a: Results, b: Results): boolean => FIGURES.filter((f) => a[f] < b[f]).length >= 3;`,
  ),
  program(
    "measureGetOrInsert",
    "measure",
    `import { Dealer } from "../provided/guessing/dealer.ts";
export function measure(strategy: Strategy, min: number, max: number, rounds: number): Results {
  const dealer = new Dealer(min, max);
  const seen = new Map<number, { times: number }>();
  for (const _ of Array(rounds).keys()) {
    const keeper = dealer.deal();
    strategy(keeper, min, max);
    seen.getOrInsertComputed(keeper.questionsAsked, () => ({ times: 0 })).times++;
  }
  const average = (of: (cost: number) => number) => seen.entries().reduce((sum, [cost, { times }]) => sum + of(cost) * times, 0) / rounds;
  const mean = average((cost) => cost);
  const results = { best: Math.min(...seen.keys()), mean, worst: Math.max(...seen.keys()), stdDev: average((cost) => (cost - mean) ** 2) ** 0.5 };
  console.table(results);
  return Object.freeze(results);
}
export function isBetterThan(a: Results, b: Results): boolean {
  const { true: wins = [], false: losses = [] } = Object.groupBy(Object.keys(a) as (keyof Results)[], (f) => String(a[f] < b[f]));
  return wins.length > losses.length;
}`,
  ),
];
