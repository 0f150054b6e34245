import { isSolved } from "../../../../starter/provided/target-nine/index.ts";
import { count, type Failure, fault, returned, studentFunction, type Tried } from "guesswork";
import { after, boardText, isCell } from "../board.ts";
import type { Puzzle } from "./greedy.ts";
import { SOLVE } from "./mistakes.ts";

export interface KnownPuzzle extends Puzzle {
  /** The fewest moves that solve it, if any do. */
  shortest?: number;
}

export const solve = studentFunction<KnownPuzzle>({
  file: "target-nine/solve.ts",
  name: "solve",
  argumentsOf: ({ board }) => [board],
  // Room for the 10,000 possibilities that the stub allows, at 1,000 steps each.
  steps: 10_000_000,
});

export function solvesIfItCan(tried: Tried<KnownPuzzle>): Failure | undefined {
  const { board, shortest } = tried.given;
  const cells = tried.result;
  if (shortest === undefined) {
    return cells === undefined
      ? undefined
      : fault(tried, SOLVE.impossible, returned(tried, ", but no presses solve this board."));
  }
  if (cells === undefined)
    return fault(tried, SOLVE.givesUp, returned(tried, `, but this board takes ${count(shortest, "move")}.`));
  if (!Array.isArray(cells) || ![...cells].every(isCell))
    return fault(tried, SOLVE.notCells, returned(tried, ", which is not a list of cells."));
  const end = after(board, cells);
  return isSolved(end)
    ? undefined
    : fault(tried, SOLVE.unsolved, returned(tried, `, which leads to ${boardText(end)}.`));
}

export function isShortest(tried: Tried<KnownPuzzle>): Failure | undefined {
  const { shortest } = tried.given;
  const cells = tried.result;
  if (!Array.isArray(cells) || cells.length === shortest) return undefined;
  return fault(tried, SOLVE.tooLong, `solve used ${count(cells.length, "move")}, but it can be done in ${shortest}.`);
}
