// Written from the stubs alone, in the styles that the newest JavaScript allows.
import type { SampleProgram } from "../program.ts";

const IMPORTS = `import { type Chooser, compareNumbers, filterSet, filterTurns, type Score, type Turn } from "../provided/bulls-and-cows/index.ts";\n`;

const program = (name: string, file: string, source: string): SampleProgram => ({
  name,
  files: { [`bulls-and-cows/${file}.ts`]: IMPORTS + source },
});

export const modern: SampleProgram[] = [
  program(
    "minimaxSortsWithoutZero",
    "minimax",
    `import { partition } from "./partition.ts";
// The candidates come first, and Node's sort leaves them first among equals.
export function minimax(candidates: readonly number[], guesses: readonly number[]): number {
  const all = new Set(guesses);
  return [...all.intersection(new Set(candidates)).union(all)]
    .map((guess) => ({ guess, worst: Math.max(...partition(candidates, guess).map(({ length }) => length)) }))
    .sort((a, b) => (a.worst < b.worst ? -1 : 1))[0].guess;
}`,
  ),
  program(
    "informativeByExactProducts",
    "entropy",
    `import { partition } from "./partition.ts";
const sizes = (candidates: readonly number[], guess: number) => partition(candidates, guess).map(({ length }) => length);
export const entropy = (candidates: readonly number[], guess: number): number =>
  Math.log2(candidates.length) - sizes(candidates, guess).reduce((sum, k) => sum + k * Math.log2(k), 0) / candidates.length;
export function mostInformative(candidates: readonly number[], guesses: readonly number[]): number {
  const byProduct = Map.groupBy(guesses, (g) => sizes(candidates, g).reduce((p, k) => p * BigInt(k) ** BigInt(k), 1n));
  const best = byProduct.get(byProduct.keys().reduce((a, b) => (b < a ? b : a)))!;
  return best.find(Set.prototype.has, new Set(candidates)) ?? best[0];
}`,
  ),
  program(
    "partitionMapGroupBy",
    "partition",
    `export const partition = (candidates: readonly number[], guess: number): number[][] =>
  Map.groupBy(candidates, (n) => JSON.stringify(compareNumbers(n, guess))).values().toArray();`,
  ),
  program(
    "partitionObjectGroupBy",
    "partition",
    `export function partition(candidates: readonly number[], guess: number): number[][] {
  const groups = Object.groupBy(candidates, (n) => Object.values(compareNumbers(n, guess)).join("/"));
  return Object.entries(groups).toSorted(([a], [b]) => a.localeCompare(b)).map(([, group]) => group!);
}`,
  ),
  program(
    "partitionGetOrInsert",
    "partition",
    `export function partition(candidates: readonly number[], guess: number): number[][] {
  const groups = new Map<number, number[]>();
  for (const candidate of candidates) {
    const { bulls, cows } = compareNumbers(candidate, guess);
    groups.getOrInsert(5 * bulls + cows, []).push(candidate);
  }
  return [...groups.values()];
}`,
  ),
  program(
    "partitionDigitSets",
    "partition",
    `export function partition(candidates: readonly number[], guess: number): number[][] {
  const guessed = String(guess);
  const digits = new Set(guessed);
  const groups: number[][] = [];
  for (const candidate of candidates) {
    const own = String(candidate);
    const bulls = [...own].filter((digit, i) => digit === guessed.at(i)).length;
    (groups[5 * bulls + digits.intersection(new Set(own)).size] ??= []).push(candidate);
  }
  return groups.filter(Boolean);
}`,
  ),
  program(
    "minimaxToSorted",
    "minimax",
    `import { partition } from "./partition.ts";
export function minimax(candidates: readonly number[], guesses: readonly number[]): number {
  const open = new Set(candidates);
  return guesses
    .map((guess) => ({ guess, worst: Math.max(...partition(candidates, guess).map(({ length }) => length)) }))
    .toSorted((a, b) => a.worst - b.worst || Number(open.has(b.guess)) - Number(open.has(a.guess)))
    .at(0)!.guess;
}`,
  ),
  program(
    "minimaxSetIntersection",
    "minimax",
    `import { partition } from "./partition.ts";
export function minimax(candidates: readonly number[], guesses: readonly number[]): number {
  const byWorst = Map.groupBy(guesses, (guess) => partition(candidates, guess).values().reduce((most, group) => Math.max(most, group.length), 0));
  const best = new Set(byWorst.get(Math.min(...byWorst.keys())));
  const [choice] = best.isDisjointFrom(new Set(candidates)) ? best : best.intersection(new Set(candidates));
  return choice;
}`,
  ),
  program(
    "entropyFindLast",
    "entropy",
    `import { partition } from "./partition.ts";
export const entropy = (candidates: readonly number[], guess: number): number =>
  Iterator.from(partition(candidates, guess))
    .map((group) => group.length / candidates.length)
    .reduce((bits, p) => bits - p * Math.log2(p), 0);
export function mostInformative(candidates: readonly number[], guesses: readonly number[]): number {
  const bits = guesses.map((guess) => entropy(candidates, guess));
  const most = Math.max(...bits);
  const tied = guesses.filter((_, i) => most - bits[i] < 1e-12);
  return tied.findLast((guess) => candidates.includes(guess)) ?? tied.at(-1)!;
}`,
  ),
  program(
    "entropySortedTypedCounts",
    "entropy",
    `export function entropy(candidates: readonly number[], guess: number): number {
  const counts = new Uint16Array(25);
  for (const candidate of candidates) {
    const { bulls, cows } = compareNumbers(candidate, guess);
    counts[5 * bulls + cows]++;
  }
  const n = candidates.length;
  return counts.toSorted().reduce((bits, count) => (count ? bits + (count / n) * Math.log2(n / count) : bits), 0);
}
export function mostInformative(candidates: readonly number[], guesses: readonly number[]): number {
  const all = new Set(guesses);
  const candidatesFirst = all.intersection(new Set(candidates)).union(all);
  return candidatesFirst
    .values()
    .map((guess) => ({ guess, bits: entropy(candidates, guess) }))
    .reduce((best, next) => (next.bits > best.bits ? next : best)).guess;
}`,
  ),
  program(
    "solverGeneratorOfTurns",
    "solver",
    `function* turns(left: readonly number[], choose: Chooser, ask: (guess: number) => Score): Generator<Turn> {
  while (left.length > 0) {
    const guess = choose(left);
    const score = ask(guess);
    yield { guess, score };
    if (score.bulls === 4) return;
    left = filterSet(left, guess, score);
  }
}
export function findSecret(...args: Parameters<typeof turns>): number[] | undefined {
  const played = turns(...args).toArray();
  return played.at(-1)?.score.bulls === 4 ? played.map(({ guess }) => Number(guess)) : undefined;
}`,
  ),
  program(
    "solverClonesAndSets",
    "solver",
    `export function findSecret(candidates: readonly number[], choose: Chooser, ask: (guess: number) => Score): number[] | undefined {
  let left = new Set(structuredClone(candidates));
  let asked: number[] = [];
  while (left.size > 0) {
    const guess = left.size === 1 ? left.values().next().value! : choose([...left]);
    asked = asked.toSpliced(asked.length, 0, guess);
    const score = structuredClone(ask(guess));
    if (score.bulls === 4) return asked;
    left = left.intersection(new Set(filterSet([...left], guess, score)));
  }
  return undefined;
}`,
  ),
];
