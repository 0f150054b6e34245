import type { SecretKeeper } from "../../starter/provided/guessing/index.ts";
import { linear } from "./linear.ts";

/** How far one hop goes: a whole number. Choosing it is part of the task. */
export const STRIDE: number = 10;

/**
 * Finds the secret by hopping ahead until it has gone too far, then walking through the last stretch.
 *
 * The secret is a whole number, at least `min` and below `max`.
 * Return it only when the answers leave no other possibility.
 *
 * Checkpoint 2:
 * - Hop with `askIfGreater` until the answer is no. Ask first about min, min + STRIDE - 1 or min + STRIDE,
 *   and then go up by exactly STRIDE each time.
 * - A hop that reaches the last number, or goes past it, may be asked as it is, cut short to the end of the range,
 *   or left out.
 * - Then walk with `askIfEqual`: upward through the stretch that is left, one number at a time, never below min.
 * - Stop at the first yes. When only one number is left, you may return it without asking.
 * - On [0, 100), no secret takes more than 30 questions.
 *
 * Checkpoint 3:
 * - Your `linear` does the walking: `jump` calls it, and asks no `askIfEqual` itself.
 * - It also works on ranges that end close to Number.MAX_SAFE_INTEGER.
 *
 * Example: with STRIDE 3 on [0, 9) and secret 5, hop to 0 (yes), 3 (yes) and 6 (no),
 * walk to 4 (no) and 5 (yes), and return 5.
 *
 * Try it: npm run check cp2/jump
 */
export function jump(keeper: SecretKeeper, min: number, max: number): number {
  // The secret is at least start. Each yes moves start past the number asked about.
  let start = min;
  let probe = min;
  while (probe < max && keeper.askIfGreater(probe)) {
    start = probe + 1;
    probe += STRIDE;
  }
  return linear(keeper, start, Math.min(probe + 1, max));
}
