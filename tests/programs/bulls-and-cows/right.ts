import type { SampleProgram } from "../program.ts";
import { entropy, file, minimax, minimaxWith, partition, partitionWith, solver, solverWith } from "./source.ts";

export const right: SampleProgram[] = Object.entries({
  plainLoops: { ...solver(), ...partition(), ...minimax(), ...entropy() },
  solverRecursive: solverWith(`
  if (!candidates.length) return undefined;
  const guess = choose(candidates);
  const score = ask(guess);
  if (score.bulls > 3) return [guess];
  const rest = findSecret(filterSet(candidates, guess, score), choose, ask);
  return rest && [guess, ...rest];`),
  solverKeepsTurns: solverWith(`
  const turns: Turn[] = [];
  for (let left = candidates; left.length; left = filterTurns(candidates, turns)) {
    const guess = choose(left);
    turns.push({ guess, score: ask(guess) });
    if (turns.at(-1)!.score.bulls === 4) return turns.map((turn) => Number(turn.guess));
  }`),
  solverGuessesLastOneDirectly: solver("choose(left)", "left.length === 1 ? left[0] : choose(left)"),
  solverReversesAndLogs: solver(
    "const guess = choose(left);",
    "console.log(choose(left));\n    const guess = choose(left.reverse());",
  ),
  solverChoosesAhead: solverWith(`
  if (candidates.length === 0) return undefined;
  const guesses = [choose(candidates)];
  for (;;) {
    const guess = guesses[guesses.length - 1];
    const score = ask(guess);
    candidates = filterSet(candidates, guess, score);
    if (candidates.length === 0) return undefined;
    const next = choose(candidates);
    if (score.bulls === 4) return guesses;
    guesses.push(next);
  }`),
  partitionByEveryScore: partitionWith(`
  const groups: number[][] = [];
  for (let bulls = 4; bulls >= 0; bulls--) {
    for (let cows = 0; cows <= 4; cows++) groups.push(filterSet(candidates, guess, { bulls, cows }));
  }
  return groups.filter((group) => group.length);`),
  partitionOnStrings: partition(
    "const score = compareNumbers(n, guess);",
    `const digits = String(guess).split("");
    const bulls = digits.filter((digit, i) => String(n)[i] === digit).length;
    const score = { bulls, cows: digits.filter((digit) => String(n).includes(digit)).length - bulls };`,
  ),
  partitionPeelsGroups: partitionWith(`
  if (candidates.length === 0) return [];
  const group = filterSet(candidates, guess, compareNumbers(guess, candidates[0]));
  return [...partition(candidates.filter((n) => !group.includes(n)), guess), group.reverse()];`),
  minimaxCountsOnSortedGroups: {
    ...partition("[...groups.values()]", "[...groups.values()].sort((a, b) => b.length - a.length)"),
    ...minimax("Math.max(...sizes)", "sizes[0]"),
  },
  minimaxSortsGuesses: minimaxWith(`
  const cost = (guess: number) => Math.max(...partition(candidates, guess).map((g) => g.length)) + (candidates.includes(guess) ? 0 : 0.5);
  return [...guesses].sort((a, b) => cost(a) - cost(b) || b - a)[0];`),
  minimaxBreaksTiesAtRandom: minimaxWith(`
  const worsts = guesses.map((guess) => Math.max(...partition(candidates, guess).map((group) => group.length)));
  const tied = guesses.filter((_, i) => worsts[i] === Math.min(...worsts));
  const possible = tied.filter((guess) => candidates.includes(guess));
  const pool = possible.length ? possible : tied;
  return pool[Math.floor(Math.random() * pool.length)];`),
  minimaxWithoutPartition: file(
    "minimax",
    `import { compareNumbers as score } from "../provided/bulls-and-cows/engine.js";
export const minimax = (candidates: readonly number[], guesses: readonly number[]): number => {
  const worst = (guess: number) => {
    const counts: Record<string, number> = {};
    for (const n of candidates) counts[JSON.stringify(score(n, guess))] = (counts[JSON.stringify(score(n, guess))] ?? 0) + 1;
    return Math.max(...Object.values(counts));
  };
  const ordered = [...guesses.filter((g) => candidates.includes(g)), ...guesses];
  return ordered.reduce((a, b) => (worst(b) < worst(a) ? b : a));
};`,
  ),
  minimaxStopsAtPerfectCandidate: minimax(
    "if (worst < lowest",
    "if (worst === 1 && candidates.includes(guess)) return guess;\n    if (worst < lowest",
  ),
  entropyByNaturalLog: entropy("sum += p * Math.log2(1 / p)", "sum -= (p * Math.log(p)) / Math.log(2)"),
  entropyFromCounts: entropy(
    "sum += p * Math.log2(1 / p)",
    "sum += group.length * Math.log2(group.length)",
    "return sum",
    "return Math.log2(candidates.length) - sum / candidates.length",
  ),
  entropyNegatedAtTheEnd: entropy("Math.log2(1 / p)", "Math.log2(p)", "return sum", "return -sum"),
  informativeWithTolerance: entropy(
    "bits > highest ||",
    "bits > highest + 1e-6 ||",
    "bits === highest",
    "Math.abs(bits - highest) <= 1e-6",
  ),
}).map(([name, files]) => ({ name, files }));
