import chalk from "chalk";
import { seededChance } from "../../../../starter/provided/chance.ts";
import { isSolved } from "../../../../starter/provided/target-nine/index.ts";
import { type AskFor, atTheTable, doWithout, Refusal, CodeError } from "guesswork/local";
import type { GameOptions } from "guesswork/commands";
import { count } from "guesswork";
import { scramble } from "../board.ts";
import { gridText, placeText } from "./grid.ts";
import { giveHint } from "./hint.ts";
import { Session } from "./session.ts";

export interface NineOptions extends GameOptions {
  difficulty?: number;
}

const RULES = `Make every digit a 9. A move adds one to a cell's whole row and column, and 9 wraps to 0.
Brackets show what has just changed.`;
const MENU = "Move (row and column), undo, redo, hint or exit:";
const WORDS = ["move", "undo", "redo", "hint"] as const;

function readCell(answer: string): number | Refusal {
  const match = /^(\d)[\s,]*(\d)$/.exec(answer);
  if (!match) return new Refusal('A move is a row and then a column, such as "2 3".');
  const [row, column] = [Number(match[1]) - 1, Number(match[2]) - 1];
  return [row, column].every((n) => n >= 0 && n <= 2)
    ? 3 * row + column
    : new Refusal("Rows and columns go from 1 to 3.");
}

function readChoice(answer: string): (typeof WORDS)[number] | number | Refusal {
  return WORDS.find((word) => answer === word || answer === word[0]) ?? readCell(answer.replace(/^m(ove)?\s*/, ""));
}

function readDifficulty(answer: string): number | Refusal {
  return /^[1-9]$/.test(answer) ? Number(answer) : new Refusal('Type a number from 1 to 9, or "exit".');
}

/** Carries out one choice from the menu, and says what it did to the board, if anything. */
async function takeTurn(askFor: AskFor, session: Session, options: NineOptions): Promise<string | void> {
  const choice = await askFor(MENU, readChoice);
  if (choice === "hint") return giveHint(session, options);
  if (choice === "undo" || choice === "redo") {
    const done = session.travel(choice);
    if (done instanceof CodeError) return doWithout(done, "Undo and redo need it. You can still make moves.");
    return done ? (choice === "undo" ? "Undone" : "Redone") : console.log(`There is nothing to ${choice}.`);
  }
  const cell = choice === "move" ? await askFor("Row and column:", readCell) : choice;
  session.move(cell);
  return `Pressed ${placeText(cell)}`;
}

export function play(options: NineOptions): Promise<void> {
  console.log(`${chalk.bold("Target 9")}\n${RULES}\n`);
  return atTheTable(async (askFor) => {
    const difficulty = options.difficulty ?? (await askFor("Difficulty, from 1 to 9:", readDifficulty));
    const session = await Session.start(scramble(difficulty, seededChance(options.seed)), options);
    console.log(
      chalk.dim(`This puzzle again: npm run play -- target-nine --difficulty ${difficulty} --seed ${options.seed}`),
    );
    console.log(`\n${gridText(session.board, session.board)}\n`);
    while (!isSolved(session.board)) {
      const before = session.board;
      const done = await takeTurn(askFor, session, options);
      if (done) console.log(`\n${gridText(session.board, before)}\n  ${done}. Moves: ${session.moves}.\n`);
    }
    console.log(chalk.green.bold(`Solved in ${count(session.moves, "move")}. The shortest possible is ${difficulty}.`));
  });
}
