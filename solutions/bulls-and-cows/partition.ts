import { compareNumbers } from "../../starter/provided/bulls-and-cows/index.ts";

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
  const groups: number[][] = [];
  const groupByScore: (number[] | undefined)[] = new Array(25);
  for (const candidate of candidates) {
    const { bulls, cows } = compareNumbers(candidate, guess);
    // There are at most 4 cows, so each score gets a place of its own.
    const place = 5 * bulls + cows;
    const group = groupByScore[place];
    if (group) group.push(candidate);
    else groups.push((groupByScore[place] = [candidate]));
  }
  return groups;
}
