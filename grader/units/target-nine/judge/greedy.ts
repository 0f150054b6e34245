import { CELLS, isSolved } from "../../../../starter/provided/target-nine/index.ts";
import { type Case, type Failure, fault, type Mistake, returned, studentFunction, type Tried } from "guesswork";
import { after, type Board, boardText, isCell, ninesOn } from "../board.ts";
import { GREEDY } from "./mistakes.ts";

export interface Puzzle extends Case {
  board: Board;
}

export const greedyHint = studentFunction<Puzzle>({
  file: "target-nine/greedy.ts",
  name: "greedyHint",
  argumentsOf: ({ board }) => [board],
});

/** How many nines each cell leaves. */
const counts = (board: Board): number[] => CELLS.map((cell) => ninesOn(after(board, [cell])));

/** Whether a hint keeps the rule. */
export function isGreedy(board: Board, hint: unknown): boolean {
  if (isSolved(board)) return hint === undefined;
  const nines = counts(board);
  return isCell(hint) && nines[hint] === Math.max(...nines);
}

function diagnose({ all }: Tried<Puzzle>): Mistake {
  if (all.length < 4) return GREEDY.notBest;
  if (all.every((one) => one.result === all[0].result)) return GREEDY.alwaysSame;
  const isWorst = (board: Board, hint: unknown): boolean =>
    isCell(hint) && counts(board)[hint] === Math.min(...counts(board));
  return all.every((one) => isWorst(one.given.board, one.result)) ? GREEDY.worst : GREEDY.notBest;
}

export function leavesMostNines(tried: Tried<Puzzle>): Failure | undefined {
  const { board } = tried.given;
  const hint = tried.result;
  if (isGreedy(board, hint)) return undefined;
  if (isSolved(board)) return fault(tried, GREEDY.solved, returned(tried, " for a solved board."));
  const rows = CELLS.map((cell) => {
    const next = after(board, [cell]);
    return `cell ${cell} gives ${boardText(next)}   nines: ${ninesOn(next)}${cell === hint ? "   <- returned" : ""}`;
  });
  const evidence = [greedyHint.describe(tried.given), "", ...rows].join("\n");
  if (!isCell(hint)) return fault(tried, GREEDY.notACell, returned(tried, ", which is not a cell."), { evidence });
  return fault(tried, diagnose(tried), returned(tried, ", but another cell leaves more nines."), { evidence });
}
