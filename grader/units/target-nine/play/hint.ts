import chalk from "chalk";
import { isSolved } from "../../../../starter/provided/target-nine/index.ts";
import { attempt, doWithout, importWork, CodeError } from "guesswork/local";
import type { WorkOptions } from "guesswork/commands";
import { count, show } from "guesswork";
import { after, type Board, isCell } from "../board.ts";
import { placeText } from "./grid.ts";
import type { Session } from "./session.ts";

async function call(file: string, name: string, board: Board, options: WorkOptions): Promise<unknown> {
  const exported = await importWork<Record<string, (board: Board) => unknown>>(`target-nine/${file}`, [name], options);
  return exported instanceof CodeError ? exported : attempt(name, () => exported[name]([...board]));
}

async function hintFromSolve(board: Board, options: WorkOptions): Promise<string | CodeError> {
  const cells = await call("solve.ts", "solve", board, options);
  if (cells instanceof CodeError) return cells;
  if (Array.isArray(cells) && cells.every(isCell) && isSolved(after(board, cells))) {
    return `${placeText(cells[0])}. From here, solve needs ${count(cells.length, "move")}.`;
  }
  return new CodeError(`solve returned ${show(cells)}, which does not solve this board. Try: npm run check nine/solve`);
}

async function greedyHint(session: Session, options: WorkOptions): Promise<string | CodeError> {
  let cell = session.hint();
  if (cell instanceof CodeError && cell.stub) cell = await call("greedy.ts", "greedyHint", session.board, options);
  if (cell instanceof CodeError) return cell;
  if (isCell(cell)) return `${placeText(cell)} leaves the most nines. That is greedy, and may not be the shortest way.`;
  return new CodeError(`The hint was ${show(cell)}, which is not a cell. Try: npm run check nine`);
}

/** Hints from `solve` once it is written, and greedily until then. */
export async function giveHint(session: Session, options: WorkOptions): Promise<void> {
  const exact = await hintFromSolve(session.board, options);
  if (exact instanceof CodeError && !exact.stub) doWithout(exact, "So this hint is a greedy one.");
  const hint = exact instanceof CodeError ? await greedyHint(session, options) : exact;
  if (hint instanceof CodeError) doWithout(hint, "Hints need it.");
  else console.log(`${chalk.cyan("Hint:")} ${hint}`);
}
