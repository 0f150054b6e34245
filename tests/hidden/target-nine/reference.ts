import { after } from "../../../grader/units/target-nine/board.ts";
import { CELLS, GOAL, isSolved } from "../../../starter/provided/target-nine/index.ts";

export const pressesOf = (counts: number[]): number[] => counts.flatMap((count, cell) => Array(count).fill(cell));

/**
 * The 80 counts of presses that change nothing: an even number on every cell, plus five more on some cells.
 * The solution reasons from the totals of rows and columns instead, so the two share nothing.
 */
const IDLE = Array.from({ length: 2 ** 9 }, (_, bits) => CELLS.map((cell) => 5 * ((bits >> cell) & 1)))
  .filter((fives) => isSolved(after(GOAL, pressesOf(fives))))
  .flatMap((fives) => [0, 2, 4, 6, 8].map((even) => fives.map((five) => five + even)));

/** The fewest moves that do what these counts of presses do. */
export function fewestLike(counts: number[]): number {
  return Math.min(...IDLE.map((idle) => counts.reduce((sum, count, cell) => sum + ((count + idle[cell]) % 10), 0)));
}
