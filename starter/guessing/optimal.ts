import type { SecretKeeper } from "../provided/guessing/index.ts";
import { todo } from "../provided/todo.ts";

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
  return todo("optimal");
}
