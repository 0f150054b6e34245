// Benchmarks of the Bulls and Cows and Target 9 units. Times are CPU time.
import { amongAll, guessesForEverySecret } from "../../grader/units/bulls-and-cows/solving.ts";
import { boardOf, solvedBy } from "../../grader/units/target-nine/board.ts";
import { mostInformative } from "../../solutions/bulls-and-cows/entropy.ts";
import { minimax } from "../../solutions/bulls-and-cows/minimax.ts";
import { findSecret } from "../../solutions/bulls-and-cows/solver.ts";
import { solve } from "../../solutions/target-nine/solve.ts";
import { compareNumbers, filterSet, getDefaultSet, type Score } from "../../starter/provided/bulls-and-cows/index.ts";
import { pickBetween, seededChance } from "../../starter/provided/chance.ts";
import { CELLS } from "../../starter/provided/target-nine/index.ts";
import { report } from "./time.ts";

export interface Measurement {
  label: string;
  figures: Record<string, number>;
}

function cpuMs(job: () => void): number {
  const before = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The mean over the inputs, after one pass to warm up. */
function msEach<T>(inputs: T[], job: (input: T) => unknown): number {
  inputs.forEach(job);
  return cpuMs(() => inputs.forEach(job)) / inputs.length;
}

/** The engine's contract, written plainly on strings: an invalid number scores nothing. */
export function compareAsStrings(a: unknown, b: unknown): Score {
  const [first, second] = [String(a), String(b)];
  const isValid = (text: string): boolean => /^[1-9]\d{3}$/.test(text) && new Set(text).size === 4;
  const score = { bulls: 0, cows: 0 };
  if (!isValid(first) || !isValid(second)) return score;
  for (let place = 0; place < 4; place++) {
    if (first[place] === second[place]) score.bulls++;
    else if (second.includes(first[place])) score.cows++;
  }
  return score;
}

export function filterAsStrings<T>(set: T[], guess: unknown, { bulls, cows }: Score): T[] {
  return set.filter((member) => {
    const score = compareAsStrings(member, guess);
    return score.bulls === bulls && score.cows === cows;
  });
}

export function benchFilterSet(): Measurement {
  const all = getDefaultSet();
  const chance = seededChance(1);
  const pick = (): number => all[pickBetween(0, all.length, chance)];
  const turns = Array.from({ length: 200 }, pick).map((guess) => ({ guess, score: compareNumbers(guess, pick()) }));
  const engine = msEach(Array.from({ length: 20 }, () => turns).flat(), ({ guess, score }) =>
    filterSet(all, guess, score),
  );
  const strings = msEach(turns, ({ guess, score }) => filterAsStrings(all, guess, score));
  return {
    label: "Bulls and Cows: filterSet on all 4,536 numbers",
    figures: { "engine, ms": engine, "plain strings, ms": strings, "times as fast": strings / engine },
  };
}

export function benchEverySecret(): Measurement {
  const figures: Record<string, number> = {};
  for (const [name, pick] of Object.entries({ mostInformative, minimax })) {
    let guesses: number[] = [];
    figures[`${name}, seconds`] = cpuMs(() => (guesses = guessesForEverySecret(findSecret, amongAll(pick)))) / 1000;
    figures[`${name}, mean guesses`] = guesses.reduce((a, b) => a + b) / guesses.length;
    figures[`${name}, most guesses`] = Math.max(...guesses);
  }
  return { label: "Bulls and Cows: playing all 4,536 secrets", figures };
}

export function benchSolve(): Measurement {
  const chance = seededChance(1);
  const boards = (make: () => number[]): number[][] => Array.from({ length: 2000 }, make);
  const anyDigits = (): number[] => CELLS.map(() => pickBetween(0, 10, chance));
  const solvable = (): number[] => solvedBy(anyDigits().flatMap((count, cell) => new Array<number>(count).fill(cell)));
  return {
    label: "Target 9: solve",
    figures: {
      "a hardest board, ms": msEach(
        boards(() => boardOf("943 606 189")),
        solve,
      ),
      "random solvable boards, ms": msEach(boards(solvable), solve),
      "random boards, ms": msEach(boards(anyDigits), solve),
    },
  };
}

export async function run(): Promise<void> {
  for (const { label, figures } of [benchFilterSet(), benchEverySecret(), benchSolve()]) {
    report(label);
    for (const [name, figure] of Object.entries(figures)) report(`  ${name}`, figure.toPrecision(4));
  }
}
