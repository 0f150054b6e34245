import { isSolved } from "../../../../starter/provided/target-nine/index.ts";
import { count, type Failure, fault, resultOf, returned, studentFunction, type Trial } from "guesswork";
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

export function solvesIfItCan(trial: Trial<KnownPuzzle>): Failure | undefined {
  const { board, shortest } = trial.given;
  const cells = resultOf(trial);
  if (shortest === undefined) {
    return cells === undefined
      ? undefined
      : fault(trial, SOLVE.impossible, returned(trial, ", but no presses solve this board."));
  }
  if (cells === undefined)
    return fault(trial, SOLVE.givesUp, returned(trial, `, but this board takes ${count(shortest, "move")}.`));
  if (!Array.isArray(cells) || ![...cells].every(isCell))
    return fault(trial, SOLVE.notCells, returned(trial, ", which is not a list of cells."));
  const end = after(board, cells);
  return isSolved(end)
    ? undefined
    : fault(trial, SOLVE.unsolved, returned(trial, `, which leads to ${boardText(end)}.`));
}

export function isShortest(trial: Trial<KnownPuzzle>): Failure | undefined {
  const { shortest } = trial.given;
  const cells = resultOf(trial);
  if (!Array.isArray(cells) || cells.length === shortest) return undefined;
  return fault(trial, SOLVE.tooLong, `solve used ${count(cells.length, "move")}, but it can be done in ${shortest}.`);
}
