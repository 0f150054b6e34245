// Plain right answers, as a student might write them. Most programs are one of these with an edit or two.
import type { Changes } from "../program.ts";
import { vary } from "../vary.ts";

const ENGINE = `import { Chooser, Score, Turn, compareNumbers, filterSet, filterTurns, getDefaultSet } from "../provided/bulls-and-cows";\n`;
const USES = `${ENGINE}import { partition } from "./partition";\n`;

export const file = (name: string, source: string): Changes => ({ [`bulls-and-cows/${name}.ts`]: source });

export const solverWith = (body: string): Changes =>
  file(
    "solver",
    `${ENGINE}
export function findSecret(candidates: readonly number[], choose: Chooser, ask: (guess: number) => Score): number[] | undefined {${body}
}`,
  );

export const solver = (...edits: string[]): Changes =>
  solverWith(
    vary(
      `
  const guesses: number[] = [];
  let left = [...candidates];
  while (left.length > 0) {
    const guess = choose(left);
    guesses.push(guess);
    const score = ask(guess);
    if (score.bulls === 4) return guesses;
    left = filterSet(left, guess, score);
  }
  return undefined;`,
      ...edits,
    ),
  );

export const partitionWith = (body: string): Changes =>
  file(
    "partition",
    `${ENGINE}
export function partition(candidates: readonly number[], guess: number): number[][] {${body}
}`,
  );

export const partition = (...edits: string[]): Changes =>
  partitionWith(
    vary(
      `
  const groups = new Map<unknown, number[]>();
  for (const n of candidates) {
    const score = compareNumbers(n, guess);
    const key = score.bulls + "," + score.cows;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(n);
  }
  return [...groups.values()];`,
      ...edits,
    ),
  );

export const minimaxWith = (body: string): Changes =>
  file(
    "minimax",
    `${USES}
export function minimax(candidates: readonly number[], guesses: readonly number[]): number {${body}
}`,
  );

export const minimax = (...edits: string[]): Changes =>
  minimaxWith(
    vary(
      `
  let best = guesses[0];
  let lowest = Infinity;
  for (const guess of guesses) {
    const sizes = partition(candidates, guess).map((group) => group.length);
    const worst = Math.max(...sizes);
    if (worst < lowest || (worst === lowest && candidates.includes(guess))) {
      best = guess;
      lowest = worst;
    }
  }
  return best;`,
      ...edits,
    ),
  );

export const entropy = (...edits: string[]): Changes =>
  file(
    "entropy",
    vary(
      `${USES}
export function entropy(candidates: readonly number[], guess: number): number {
  let sum = 0;
  for (const group of partition(candidates, guess)) {
    const p = group.length / candidates.length;
    sum += p * Math.log2(1 / p);
  }
  return sum;
}

export function mostInformative(candidates: readonly number[], guesses: readonly number[]): number {
  let best = guesses[0];
  let highest = -1;
  for (const guess of guesses) {
    const bits = entropy(candidates, guess);
    if (bits > highest || (bits === highest && candidates.includes(guess))) {
      best = guess;
      highest = bits;
    }
  }
  return best;
}`,
      ...edits,
    ),
  );
