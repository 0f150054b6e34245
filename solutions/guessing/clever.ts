import type { SecretKeeper } from "../../starter/provided/guessing/index.ts";
import { midpoint } from "./midpoint.ts";
import { firstPossible, possibleCount } from "./possible.ts";

/**
 * Searches like `binary`, but remembers that the dealer does not repeat a secret.
 *
 * The secret is a whole number, at least `min` and below `max`.
 * Return it only when the answers leave no other possibility.
 * Secrets that are used up are not possible; the functions in possible.ts can help.
 *
 * Checkpoint 3:
 * - Use only `askIfGreater`, and among the n numbers of the range at most ceil(log2 n) times.
 * - Once a single possible number is left, return it without asking again.
 * - Used-up secrets need not change where you split.
 * - Over a whole deck on [0, 100), it averages at least 0.5 questions fewer than binary search does.
 * - It also works on ranges that end as high as Number.MAX_SAFE_INTEGER. No range is more than 300 wide.
 *
 * Example: on [0, 4) with 2 used up and secret 3, ask about 1 (yes), and return 3.
 *
 * Try it: npm run check cp3/clever
 */
export function clever(keeper: SecretKeeper, min: number, max: number): number {
  let lo = min;
  let hi = max - 1;
  while (possibleCount(keeper, lo, hi) > 1) {
    const mid = midpoint(lo, hi);
    if (keeper.askIfGreater(mid)) lo = mid + 1;
    else hi = mid;
  }
  return firstPossible(keeper, lo, hi) ?? lo;
}
