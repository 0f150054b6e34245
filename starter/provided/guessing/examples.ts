import { pickBetween } from "../chance.ts";
import type { Strategy } from "./types.ts";

/** Quick, and usually wrong: it tries the lowest number, and otherwise hopes for the highest. */
export const bad: Strategy = (keeper, min, max) => (keeper.askIfEqual(min) ? min : max - 1);

/** Always right, and slow: it tries numbers at random, and forgets which ones it has tried. */
export const random: Strategy = (keeper, min, max) => {
  for (;;) {
    const guess = pickBetween(min, max);
    if (keeper.askIfEqual(guess)) return guess;
  }
};
