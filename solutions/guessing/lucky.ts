import type { SecretKeeper } from "../../starter/provided/guessing/index.ts";
import { midpoint } from "./midpoint.ts";

/**
 * Halves the range like `binary`, but first tries its luck on the middle number.
 *
 * The secret is a whole number, at least `min` and below `max`.
 * Return it only when the answers leave no other possibility.
 *
 * Checkpoint 2. Every round has two steps:
 * - `askIfEqual` about the middle of what is left, give or take one. On a yes, return it at once.
 * - `askIfGreater` about that same number, or the one just below it, to learn which side to keep.
 * You may skip the second step when you tried the lowest or the highest number left, since there is only one side.
 * When only one number is left, you may return it or confirm it.
 *
 * Checkpoint 3: it also works on ranges that end as high as Number.MAX_SAFE_INTEGER, however wide.
 *
 * Example: on [0, 7) with secret 5, ask equal to 3 (no), greater than 3 (yes), equal to 5 (yes), and return 5.
 *
 * Try it: npm run check cp2/lucky
 */
export function lucky(keeper: SecretKeeper, min: number, max: number): number {
  let lo = min;
  let hi = max - 1;
  while (lo < hi) {
    const mid = midpoint(lo, hi);
    if (keeper.askIfEqual(mid)) return mid;
    if (keeper.askIfGreater(mid)) lo = mid + 1;
    else hi = mid;
  }
  return lo;
}
