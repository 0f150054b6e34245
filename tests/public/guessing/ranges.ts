// The ranges of the public checks. Each list has its smallest first, so that the first failure is easy to follow by hand.
import type { Work } from "guesswork";
import {
  aroundHops,
  ends,
  everyHistory,
  everySecret,
  longGames,
  partOf,
  play,
  type Range,
  wholeDeck,
} from "guesswork/guessing";
import { seededChance } from "../../../starter/provided/chance.ts";

export const TOP = Number.MAX_SAFE_INTEGER;

const TINY = [1, 2, 3, 4, 5].map((max) => everySecret(0, max));
export const FROM_ZERO = [...TINY, everySecret(0, 8), everySecret(0, 11), ends(0, 100, 37, 73)];
export const WIDE = [longGames(0, 16), longGames(0, 127), longGames(0, 1024), longGames(0, 1_000_001)];
export const FOR_JUMP = [...TINY, ends(0, 12, 9, 10), ends(0, 25, 10, 20, 21), everySecret(0, 100)];
export const HISTORIES = [
  ...[1, 2, 3, 4].flatMap((max) => everyHistory(0, max)),
  everySecret(0, 8),
  wholeDeck(0, 8, seededChance(1)),
  wholeDeck(0, 13, seededChance(2)),
  ends(0, 32, 11, 21),
];
export const DECK = [wholeDeck(0, 100, seededChance(3))];
/** The start, the middle and the end of that deck. Most questions are saved at the end. */
export const FROM_DECK = [partOf(DECK[0], 0, 2), partOf(DECK[0], 35, 37), partOf(DECK[0], 70, 100)];

/** The lists on which each strategy's first checks judge it. */
export const FIRST = {
  linear: [FROM_ZERO],
  binary: [FROM_ZERO, WIDE],
  jump: [FOR_JUMP],
  lucky: [FROM_ZERO, WIDE],
  clever: [HISTORIES, FROM_DECK],
};
export type Name = keyof typeof FIRST;

const SHIFTED = [
  everySecret(1, 2),
  everySecret(5, 7),
  everySecret(7, 10),
  everySecret(10, 14),
  ends(40, 57, 41, 48, 50),
];
const SHIFTED_FOR = {
  // linear tries used-up numbers too. Skipping them is for clever.
  linear: [...SHIFTED, { ...ends(20, 26), used: [22] }],
  binary: SHIFTED,
  lucky: SHIFTED,
  clever: [...everyHistory(5, 8), everySecret(10, 14), wholeDeck(40, 49, seededChance(4))],
};

/** Ranges that do not start at 0. */
export async function shifted(work: Work, name: Name): Promise<Range[]> {
  if (name !== "jump") return SHIFTED_FOR[name];
  const [{ stride }] = await play(work, name, FOR_JUMP);
  return work.once(SHIFTED, () => [...SHIFTED, ...aroundHops(33, typeof stride === "number" ? stride : 0)]);
}

// Whether a sum is rounded up or down near the top depends on its last two bits, so every position is tried.
const AT_THE_TOP = [...[0, 1, 2, 3].map((gap) => everySecret(TOP - gap - 3, TOP - gap)), everySecret(TOP - 8, TOP)];
const NARROW = [
  everySecret(2 ** 31 - 5, 2 ** 31 - 1),
  everySecret(2 ** 32 - 6, 2 ** 32 - 2),
  everySecret(2 ** 32 - 2, 2 ** 32 + 2),
];
const HALVING = [...NARROW, ends(0, 2 ** 33), ...AT_THE_TOP, ends(0, 2 ** 52 + 1), longGames(0, TOP)];

/** Ranges far from zero. */
export const FAR = {
  linear: [...NARROW, everySecret(TOP - 3, TOP)],
  binary: HALVING,
  jump: [...NARROW, ends(2 ** 32 - 20, 2 ** 32 + 43), ends(TOP - 1063, TOP - 1000, TOP - 1030)],
  lucky: HALVING,
  clever: [...NARROW, ...AT_THE_TOP, wholeDeck(TOP - 9, TOP, seededChance(5))],
};
