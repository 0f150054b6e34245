import chalk from "chalk";
import { isSolved } from "../../../../starter/provided/target-nine/index.ts";
import { attempt, doWithout, loadWork, CodeError } from "guesswork/local";
import type { WorkOptions } from "guesswork/commands";
import { count, show } from "guesswork";
import { after, type Board, isCell } from "../board.ts";
import { placeText } from "./grid.ts";
import type { Session } from "./session.ts";

function call(file: string, name: string, board: Board, options: WorkOptions): unknown {
  const exported = loadWork<Record<string, (board: Board) => unknown>>(`target-nine/${file}`, [name], options);
  return exported instanceof CodeError ? exported : attempt(name, () => exported[name]([...board]));
}

function hintFromSolve(board: Board, options: WorkOptions): string | CodeError {
  const cells = call("solve.ts", "solve", board, options);
  if (cells instanceof CodeError) return cells;
  if (Array.isArray(cells) && cells.every(isCell) && isSolved(after(board, cells))) {
    return `${placeText(cells[0])}. From here, solve needs ${count(cells.length, "move")}.`;
  }
  return new CodeError(`solve returned ${show(cells)}, which does not solve this board. Try: npm run check nine/solve`);
}

function greedyHint(session: Session, options: WorkOptions): string | CodeError {
  let cell = session.hint();
  if (cell instanceof CodeError && cell.stub) cell = call("greedy.ts", "greedyHint", session.board, options);
  if (cell instanceof CodeError) return cell;
  if (isCell(cell)) return `${placeText(cell)} leaves the most nines. That is greedy, and may not be the shortest way.`;
  return new CodeError(`The hint was ${show(cell)}, which is not a cell. Try: npm run check nine`);
}

/** Hints from `solve` once it is written, and greedily until then. */
export function giveHint(session: Session, options: WorkOptions): void {
  const exact = hintFromSolve(session.board, options);
  if (exact instanceof CodeError && !exact.stub) doWithout(exact, "So this hint is a greedy one.");
  const hint = exact instanceof CodeError ? greedyHint(session, options) : exact;
  if (hint instanceof CodeError) doWithout(hint, "Hints need it.");
  else console.log(`${chalk.cyan("Hint:")} ${hint}`);
}
