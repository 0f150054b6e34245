/** The guess with the highest merit. Of those that tie, a candidate if there is one, since it might win at once. */
export function bestGuess(
  candidates: readonly number[],
  guesses: readonly number[],
  meritOf: (guess: number) => number,
): number {
  let best = guesses[0];
  let bestMerit = -Infinity;
  const possible = new Set(candidates);
  for (const guess of guesses) {
    const merit = meritOf(guess);
    if (merit > bestMerit || (merit === bestMerit && possible.has(guess) && !possible.has(best))) {
      best = guess;
      bestMerit = merit;
    }
  }
  return best;
}
