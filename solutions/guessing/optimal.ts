import type { SecretKeeper } from "../../starter/provided/guessing/index.ts";
import { midpoint } from "./midpoint.ts";

/**
 * A bonus, for no points: the lowest mean cost that you can reach over whole decks on [0, 100).
 *
 * The secret is a whole number, at least `min` and below `max`.
 * Return it only when the answers leave no other possibility.
 * Secrets that are used up are not possible. Any questions are allowed.
 *
 * Everyone plays the same decks, and the means go on the class leaderboard.
 *
 * Try it: npm run check cp3/optimal
 */
export function optimal(keeper: SecretKeeper, min: number, max: number): number {
  const candidates: number[] = [];
  for (let n = min; n < max; n++) {
    if (keeper.isStillPossible(n)) candidates.push(n);
  }

  // Halve the candidates rather than the range: lo and hi are places in the list.
  let lo = 0;
  let hi = candidates.length - 1;
  while (lo < hi) {
    const mid = midpoint(lo, hi);
    if (keeper.askIfGreater(candidates[mid])) lo = mid + 1;
    else hi = mid;
  }
  return candidates[lo];
}
