import { type Chance, shuffled } from "../../../../starter/provided/chance.ts";

/** Games to play on [min, max). */
export interface Range {
  min: number;
  max: number;
  secrets: number[];
  /** Secrets of earlier games. */
  used?: number[];
  /** Each secret is used up for the games after it. */
  deck?: boolean;
  /** What kind of range this is. Feedback on a hidden check gives this and nothing more. */
  where?: string;
}

const histories = new WeakMap<Range, number[][]>();

/** For each game of a range, the numbers that are used up before it, in order. A class's submissions share the work. */
export function usedBefore(range: Range): number[][] {
  return histories.getOrInsertComputed(range, ({ secrets, used = [], deck }) => {
    return secrets.map((_, game) => [...used, ...(deck ? secrets.slice(0, game) : [])].sort((a, b) => a - b));
  });
}

/** Keepers that choose no secret, and always answer so as to leave the larger part. They find the long games. */
export const ADVERSARIES = [-1, -2];

export const numbers = (min: number, max: number): number[] => Array.from({ length: max - min }, (_, i) => min + i);

export const everySecret = (min: number, max: number): Range => ({ min, max, secrets: numbers(min, max) });

/** The secrets at both ends, where off-by-one mistakes show, and any others given. */
export function ends(min: number, max: number, ...others: number[]): Range {
  return { min, max, secrets: [...new Set([min, max - 1, ...others])].filter((n) => n < 0 || (n >= min && n < max)) };
}

export const longGames = (min: number, max: number): Range => ends(min, max, ...ADVERSARIES);

export function wholeDeck(min: number, max: number, chance: Chance): Range {
  return { min, max, secrets: shuffled(numbers(min, max), chance), deck: true };
}

/** The games of a deck from `from` up to, but not including, `to`. */
export function partOf(deck: Range, from: number, to: number): Range {
  return { ...deck, used: deck.secrets.slice(0, from), secrets: deck.secrets.slice(from, to) };
}

/** Every choice of used-up numbers, fewest first. */
export function everyChoice(min: number, max: number): number[][] {
  const choices = numbers(0, 2 ** (max - min)).map((bits) => numbers(min, max).filter((n) => (bits >> (n - min)) & 1));
  return choices.sort((a, b) => a.length - b.length);
}

/** Every secret, after every choice of earlier ones. */
export function everyHistory(min: number, max: number): Range[] {
  return everyChoice(min, max).map((used) => {
    return { min, max, used, secrets: numbers(min, max).filter((n) => !used.includes(n)) };
  });
}

/** Ranges that end just before, on and just after a hop, which is where hopping goes wrong. */
export function aroundHops(min: number, stride: number): Range[] {
  const sizes = stride >= 2 && stride <= 50 ? [-1, 0, 1, 2].map((extra) => 2 * Math.floor(stride) + extra) : [];
  return sizes.map((size) => ends(min, min + size, min + size - 2));
}
