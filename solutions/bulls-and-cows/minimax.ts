import { bestGuess } from "./best.ts";
import { partition } from "./partition.ts";

/**
 * Chooses the guess whose worst outcome is the least bad.
 *
 * Each guess splits the candidates into groups, as `partition` does. At worst, the secret is in the largest group.
 * Both arrays hold at least one number. A guess need not be a candidate, and a candidate need not be in `guesses`.
 *
 * - Return the member of `guesses` whose largest group is the smallest.
 * - If several tie and any of those is a candidate, return one that is: it might win at once.
 *   Beyond that, any of them will do.
 * - Leave both arrays as they are, and carry nothing over from one call to the next.
 *
 * Example: the candidates are 1234, 1235 and 1236. The guess 1234 makes groups of 1 and 2, and the guess 4578 makes
 * groups of 2 and 1, but 1245 makes three groups of 1. Of those three guesses, return 1245.
 *
 * Try it: npm run check bulls/minimax
 */
export function minimax(candidates: readonly number[], guesses: readonly number[]): number {
  return bestGuess(candidates, guesses, (guess) => {
    let largest = 0;
    for (const group of partition(candidates, guess)) largest = Math.max(largest, group.length);
    // The smaller, the better.
    return -largest;
  });
}
