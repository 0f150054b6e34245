// The conversation of a terminal game.
import chalk from "chalk";
import { giveUp, Setback, solutionsTip, withPrompt } from "../local";

/** Why an answer will not do. The question is then asked again. */
export class Refusal {
  constructor(readonly reason: string) {}
}

/** Asks until `read` accepts the answer, which it gets in lower case. */
export type AskFor = <T>(question: string, read: (answer: string) => T | Refusal) => Promise<T>;

class Left extends Error {}

/** Runs a game. At any question the player can leave, with "exit" or at the end of input. A thrown setback ends it too. */
export async function atTheTable(game: (askFor: AskFor) => Promise<void>): Promise<void> {
  try {
    await withPrompt((ask) =>
      game(async (question, read) => {
        for (;;) {
          const answer = (await ask(`${question} `))?.toLowerCase();
          if (answer === undefined || /^(e|x|exit|q|quit)$/.test(answer)) throw new Left();
          const value = read(answer);
          if (!(value instanceof Refusal)) return value;
          console.log(chalk.yellow(value.reason));
        }
      }),
    );
  } catch (error) {
    if (error instanceof Setback) giveUp(error);
    else if (error instanceof Left) console.log("Goodbye.");
    else throw error;
  }
}

/** Says why a part of the game is not working, when the rest can go on without it. */
export function doWithout(setback: Setback, consequence: string): void {
  console.log(chalk.yellow([setback.message, consequence, setback.stub && solutionsTip()].filter(Boolean).join("\n")));
}
