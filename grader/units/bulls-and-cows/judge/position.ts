import type { Case, StandIn } from "guesswork";

/** A guess, with what is known about it in advance. */
export interface Option {
  guess: number;
  groups: number[][];
  bits: number;
}

/** A moment in a game: what the secret could be, and the guesses on offer. */
export interface Position extends Case {
  candidates: number[];
  options: Option[];
}

/** One guess in one position. */
export interface Split extends Case, Option {
  candidates: number[];
}

export function splitsOf(positions: Position[]): Split[] {
  return positions.flatMap(({ options, ...position }) => options.map((option) => ({ ...position, ...option })));
}

export const sizesOf = ({ groups }: Option): number[] => groups.map((group) => group.length).sort((a, b) => b - a);

export const isNumbers = (value: unknown): value is number[] => {
  return Array.isArray(value) && !value.includes(undefined) && value.every((item) => typeof item === "number");
};

export function sameMembers(value: unknown, numbers: number[]): boolean {
  return isNumbers(value) && value.length === numbers.length && numbers.every((n) => value.includes(n));
}

export const PARTITION_FILE = { file: "bulls-and-cows/partition.ts", name: "partition" };

function optionAsked(given: Position | Split, [candidates, guess]: unknown[]): Option | undefined {
  const options = "options" in given ? given.options : [given];
  return sameMembers(candidates, given.candidates) ? options.find((one) => one.guess === guess) : undefined;
}

// Answers for a function that is wrong or unwritten, so that the code which uses it can still earn its points.
export const KNOWN_GROUPS: StandIn<Position | Split> = {
  ...PARTITION_FILE,
  answer: (given, args) => optionAsked(given, args)?.groups,
};
export const KNOWN_BITS: StandIn<Position> = {
  file: "bulls-and-cows/entropy.ts",
  name: "entropy",
  answer: (given, args) => optionAsked(given, args)?.bits,
};
