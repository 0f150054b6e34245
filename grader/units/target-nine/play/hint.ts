import chalk from "chalk";
import { isSolved } from "../../../../starter/provided/target-nine";
import { attempt, loadWork, Setback } from "../../../student/local";
import type { WorkOptions } from "../../../student/paths";
import { doWithout } from "../../../student/play/table";
import { count, show } from "../../../student/text";
import { after, type Board, isCell } from "../board";
import { placeText } from "./grid";
import type { Session } from "./session";

function call(file: string, name: string, board: Board, options: WorkOptions): unknown {
  const exported = loadWork<Record<string, (board: Board) => unknown>>(`target-nine/${file}`, [name], options);
  return exported instanceof Setback ? exported : attempt(name, () => exported[name]([...board]));
}

function hintFromSolve(board: Board, options: WorkOptions): string | Setback {
  const cells = call("solve.ts", "solve", board, options);
  if (cells instanceof Setback) return cells;
  if (Array.isArray(cells) && cells.every(isCell) && isSolved(after(board, cells))) {
    return `${placeText(cells[0])}. From here, solve needs ${count(cells.length, "move")}.`;
  }
  return new Setback(`solve returned ${show(cells)}, which does not solve this board. Try: npm run check nine/solve`);
}

function greedyHint(session: Session, options: WorkOptions): string | Setback {
  let cell = session.hint();
  if (cell instanceof Setback && cell.stub) cell = call("greedy.ts", "greedyHint", session.board, options);
  if (cell instanceof Setback) return cell;
  if (isCell(cell)) return `${placeText(cell)} leaves the most nines. That is greedy, and may not be the shortest way.`;
  return new Setback(`The hint was ${show(cell)}, which is not a cell. Try: npm run check nine`);
}

/** Hints from `solve` once it is written, and greedily until then. */
export function giveHint(session: Session, options: WorkOptions): void {
  const exact = hintFromSolve(session.board, options);
  if (exact instanceof Setback && !exact.stub) doWithout(exact, "So this hint is a greedy one.");
  const hint = exact instanceof Setback ? greedyHint(session, options) : exact;
  if (hint instanceof Setback) doWithout(hint, "Hints need it.");
  else console.log(`${chalk.cyan("Hint:")} ${hint}`);
}
