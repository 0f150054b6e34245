// The conversation of a terminal game.
import chalk from "chalk";
import { CodeError, giveUp, solutionsTip } from "./code-error.ts";
import { withPrompt } from "./prompt.ts";

/** Why an answer will not do. The question is then asked again. */
export class Refusal {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

/** Asks until `read` accepts the answer, which it gets in lower case. */
export type AskFor = <T>(question: string, read: (answer: string) => T | Refusal) => Promise<T>;

class Left extends Error {}

/** Runs a game. At any question the player can leave, with "exit" or at the end of input. A thrown error ends it too. */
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
    if (error instanceof CodeError) giveUp(error);
    else if (error instanceof Left) console.log("Goodbye.");
    else throw error;
  }
}

/** Says why a part of the game is not working, when the rest can go on without it. */
export function doWithout(error: CodeError, consequence: string): void {
  console.log(chalk.yellow([error.message, consequence, error.stub && solutionsTip()].filter(Boolean).join("\n")));
}
