import { todo } from "../provided/todo.ts";

/**
 * Sorts the candidates into groups, by the score that each would give to `guess` if it were the secret.
 * Whatever the score turns out to be, one of these groups is what is left.
 *
 * - Every candidate is in exactly one group. That includes the guess itself, if it is a candidate.
 * - Two candidates share a group when they give the same bulls and the same cows, and only then.
 * - No group is empty, so no candidates means no groups.
 * - The groups, and the numbers in them, can be in any order.
 * - Leave the `candidates` array as it is, and carry nothing over from one call to the next.
 *
 * Example: against the guess 1234, both 1243 and 2134 score 2 bulls and 2 cows, and 5678 scores nothing.
 * So partition([1243, 5678, 2134], 1234) can return [[1243, 2134], [5678]].
 *
 * Try it: npm run check bulls/partition
 */
export function partition(candidates: readonly number[], guess: number): number[][] {
  return todo("partition");
}
