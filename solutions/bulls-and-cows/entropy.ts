import { bestGuess } from "./best.ts";
import { partition } from "./partition.ts";

/**
 * How many bits the score of `guess` tells you, on average, when every candidate is equally likely to be the secret.
 *
 * The guess splits the candidates into groups, as `partition` does. If a group holds the share p of the candidates,
 * then the secret is in it with chance p, and learning so is worth log2(1 / p) bits. There is at least one candidate.
 *
 * - Return the average over all the groups, each weighted by its chance. Do not round it.
 * - Leave the `candidates` array as it is, and carry nothing over from one call to the next.
 *
 * Example: groups of 2, 1 and 1 are worth 1, 2 and 2 bits, with chances of 1/2, 1/4 and 1/4. Return 1.5.
 *
 * Try it: npm run check bulls/entropy
 */
export function entropy(candidates: readonly number[], guess: number): number {
  let bits = 0;
  for (const group of partition(candidates, guess)) {
    const share = group.length / candidates.length;
    bits -= share * Math.log2(share);
  }
  return bits;
}

/**
 * Chooses the guess that tells you the most.
 *
 * Both arrays hold at least one number. A guess need not be a candidate, and a candidate need not be in `guesses`.
 *
 * - Return the member of `guesses` with the highest entropy.
 * - If several tie and any of those is a candidate, return one that is: it might win at once.
 *   Beyond that, any of them will do. Where rounding could hide a tie, the checks accept either guess.
 *   To allow for rounding, you may count entropies as tied when they are at most 0.000001 apart, and no further.
 * - Leave both arrays as they are, and carry nothing over from one call to the next.
 *
 * Try it: npm run check bulls/informative
 */
export function mostInformative(candidates: readonly number[], guesses: readonly number[]): number {
  // The same terms, added in another order, can differ in the last digits. Rounding turns that back into a tie.
  return bestGuess(candidates, guesses, (guess) => Math.round(entropy(candidates, guess) * 1e9));
}
