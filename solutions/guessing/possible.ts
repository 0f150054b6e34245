import type { SecretKeeper } from "../../starter/provided/guessing/index.ts";

/**
 * Counts the numbers from `lo` to `hi`, BOTH ENDS INCLUDED, that can still be the secret.
 *
 * A dealer does not repeat a secret within a deck. `keeper.isStillPossible(n)` is false for the ones that are used up.
 *
 * Checkpoint 3: ask no questions; `isStillPossible` is free. `lo` is never above `hi`, and may be far from zero.
 *
 * Example: with 4 and 6 used up, there are 2 such numbers from 4 to 7.
 *
 * Try it: npm run check cp3/possible
 */
export function possibleCount(keeper: SecretKeeper, lo: number, hi: number): number {
  let count = 0;
  for (let n = lo; n <= hi; n++) {
    if (keeper.isStillPossible(n)) count++;
  }
  return count;
}

/**
 * The lowest number from `lo` to `hi`, BOTH ENDS INCLUDED, that can still be the secret,
 * or `undefined` when all of them are used up.
 *
 * Checkpoint 3: ask no questions. `lo` is never above `hi`, and may be far from zero.
 *
 * Example: with 4 and 6 used up, the first from 4 to 7 is 5.
 *
 * Try it: npm run check cp3/possible
 */
export function firstPossible(keeper: SecretKeeper, lo: number, hi: number): number | undefined {
  for (let n = lo; n <= hi; n++) {
    if (keeper.isStillPossible(n)) return n;
  }
  return undefined;
}
