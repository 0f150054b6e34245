/** The mutants of the solutions that pass every check, and why each is a right program. */
export const survivors: Record<string, string> = {
  "best.ts, bestGuess: guesses[0] -> guesses[1]": "The first guess always replaces it.",
  "best.ts, bestGuess: guesses[0] -> guesses[(-1)]": "The first guess always replaces it.",
  "best.ts, bestGuess: merit === bestMerit && possible.has(guess) && !possible.has(best) -> merit === bestMerit && possible.has(guess)":
    "A tie still ends on a candidate, if there is one.",
  "best.ts, bestGuess: merit === bestMerit && possible.has(guess) -> merit === bestMerit":
    "A tie still ends on a candidate, if there is one.",
  "best.ts, bestGuess: possible.has(best) -> possible.has(best + 1)":
    "A tie still ends on a candidate, if there is one.",
  "best.ts, bestGuess: possible.has(best) -> possible.has(best - 1)":
    "A tie still ends on a candidate, if there is one.",
  "entropy.ts, mostInformative: entropy(candidates, guess) * 1e9 -> entropy(candidates, guess) * 1000000001":
    "It still rounds at the ninth decimal place.",
  "entropy.ts, mostInformative: entropy(candidates, guess) * 1e9 -> entropy(candidates, guess) * 999999999":
    "It still rounds at the ninth decimal place.",
  "minimax.ts, minimax: largest = 0 -> largest = 1": "Every group has at least one member.",
  "minimax.ts, minimax: largest = 0 -> largest = (-1)": "Every group has at least one member.",
  "partition.ts, partition: new Array(25) -> new Array(26)": "Each score still has a place of its own.",
  "partition.ts, partition: new Array(25) -> new Array(24)": "Each score still has a place of its own.",
  "partition.ts, partition: 5 * bulls + cows -> 5 * bulls - cows": "Each score still has a place of its own.",
  "partition.ts, partition: 5 * bulls -> 6 * bulls": "Each score still has a place of its own.",
  "partition.ts, partition: group.push -> group.unshift": "Any order will do.",
  "partition.ts, partition: groups.push -> groups.unshift": "Any order will do.",
  "solver.ts, findSecret: return undefined; -> dropped": "A function that ends gives undefined.",
};
