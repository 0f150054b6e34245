import type { Chooser, Score } from "../provided/bulls-and-cows/index.ts";
import { todo } from "../provided/todo.ts";

/**
 * Plays one game as the guesser, and returns its guesses in order.
 *
 * `candidates` are the numbers that could be the secret at the start. `ask(guess)` takes a turn, and gives that
 * guess's score. The functions in ../provided/bulls-and-cows/engine.ts are there to be used.
 *
 * - Get each guess from `choose`. Give it exactly the candidates that fit every score so far, in any order.
 *   It may pick a number that is not one of them, and it may pick differently each time.
 *   It may even repeat an earlier guess, which is then a turn like any other.
 *   When a single candidate is left, you may guess it without calling `choose`.
 * - Every call of `ask` costs a turn, so call it once for each guess.
 * - The game ends when a guess scores 4 bulls, and not before: knowing the secret is not enough.
 *   Return every guess that you asked about, the winning one last.
 * - If no candidate is left, the scores contradict each other. Return `undefined`, without choosing or asking again.
 *   The same goes for a game that starts with no candidates.
 * - Leave the `candidates` array as it is, and carry nothing over from one game to the next.
 *
 * Example: the candidates are 1234, 1243 and 5678, the secret is 1243, and `choose` takes the first.
 * 1234 scores 2 bulls and 2 cows, which leaves only 1243. That scores 4 bulls, so return [1234, 1243].
 *
 * Try it: npm run check bulls/solver
 */
export function findSecret(
  candidates: readonly number[],
  choose: Chooser,
  ask: (guess: number) => Score,
): number[] | undefined {
  return todo("findSecret");
}
