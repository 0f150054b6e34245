// Puts a student's functions to work on the whole game. The terminal game and the notebook both use this.
import {
  type Chooser,
  compareNumbers,
  getDefaultSet,
  isValidNumber,
  type Score,
} from "../../../starter/provided/bulls-and-cows/index.ts";
import { CodeError } from "guesswork/local";
import { show } from "guesswork";

export type Solver = (
  candidates: readonly number[],
  choose: Chooser,
  ask: (guess: number) => Score,
) => number[] | undefined;

/** Picks among the guesses on offer, as `minimax` does. */
export type Picker = (candidates: readonly number[], guesses: readonly number[]) => number;

/** Far more than any sensible game takes. */
export const MOST_TURNS = 30;

const ALL = getDefaultSet();

/** Lets a picker choose from all 4,536 numbers, without making it look at those that cannot matter. */
export function amongAll(pick: Picker): Chooser {
  return (candidates) => {
    // Before any score, renaming digits and places turns every guess into one of these: with no 0, or with one.
    if (candidates.length === ALL.length) return pick(candidates, [1234, 1023]);
    // With two left, nothing beats trying one of them.
    return pick(candidates, candidates.length <= 2 ? [...candidates] : [...ALL]);
  };
}

export function checkedGuess(guess: unknown): number {
  if (typeof guess === "number" && isValidNumber(guess)) return guess;
  throw new CodeError(`Your code guessed ${show(guess)}, which is not a valid number. Try: npm run check bulls`);
}

export const lostGame = (): CodeError =>
  new CodeError("findSecret did not play a game to its end. Try: npm run check bulls");

/** How many guesses each of the 4,536 secrets takes. Games with the same turns so far share one choice. */
export function guessesForEverySecret(findSecret: Solver, choose: Chooser): number[] {
  const chosen = new Map<string, number>();
  return ALL.map((secret) => {
    let story = "";
    let turns = 0;
    let won = false;
    const chooseOnce: Chooser = (candidates) => {
      if (!chosen.has(story)) chosen.set(story, choose(candidates));
      return chosen.get(story) as number;
    };
    findSecret([...ALL], chooseOnce, (guess) => {
      if (++turns > MOST_TURNS) throw lostGame();
      const score = compareNumbers(checkedGuess(guess), secret);
      story += `${guess}${score.bulls}${score.cows}`;
      won = score.bulls === 4;
      return score;
    });
    if (!won) throw lostGame();
    return turns;
  });
}
