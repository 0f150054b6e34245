import { CELLS, columnOf, rowOf } from "../../starter/provided/target-nine/index.ts";

// The order of presses does not matter, so a solution is a count of presses, 0 to 9, for each cell. Modulo 10:
//
//   what a cell needs = presses in its row + presses in its column - presses of the cell itself
//
// So the totals of the three rows and the three columns settle every count. Adding that equation along a line gives
//
//   what a line needs = 2 * presses in that line + all the presses
//
// which leaves two totals for each line, or none, once the last digit of "all the presses" is chosen.

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

const lastDigit = (n: number): number => ((n % 10) + 10) % 10;

/** Every way to share `all` presses among the three rows, or the three columns, that gives each line what it needs. */
function lineTotals(needs: number[], lineOf: (cell: number) => number, all: number): number[][] {
  const lineNeeds = [0, 0, 0];
  for (const cell of CELLS) lineNeeds[lineOf(cell)] += needs[cell];
  const [first, second, third] = lineNeeds.map((need) =>
    DIGITS.filter((total) => (2 * total + all) % 10 === need % 10),
  );
  const ways: number[][] = [];
  for (const a of first)
    for (const b of second) for (const c of third) if ((a + b + c) % 10 === all) ways.push([a, b, c]);
  return ways;
}

/**
 * Bonus: finds a shortest way to turn the board into all nines.
 *
 * - Return the cells to press, each 0 to 8, with a cell repeated as often as it is pressed. No shorter list may
 *   solve the board. If several are shortest, any will do. A solved board needs no presses: return [].
 * - Most boards cannot be solved at all. For those, return `undefined`.
 * - It works on any board, not only on those that the game deals. The hardest take 29 moves.
 * - It is quick. Trying 10,000 possibilities for a board is fine; trying millions is not.
 * - Leave `board` as it is, and carry nothing over from one call to the next.
 *
 * The notebook "6-target-nine" leads toward a method. Once this is written, the game's hints come from it.
 *
 * Example: on 7 7 7   return [1, 1].
 *             9 7 9
 *             9 7 9
 *
 * Try it: npm run check nine/solve
 */
export function solve(board: readonly number[]): number[] | undefined {
  const needs = board.map((digit) => 9 - digit);
  let best: number[] | undefined;
  let fewest = Infinity;
  for (const all of DIGITS) {
    const columnWays = lineTotals(needs, columnOf, all);
    for (const rows of lineTotals(needs, rowOf, all)) {
      for (const columns of columnWays) {
        const counts = CELLS.map((cell) => lastDigit(rows[rowOf(cell)] + columns[columnOf(cell)] - needs[cell]));
        const length = counts.reduce((sum, count) => sum + count);
        if (length < fewest) [best, fewest] = [counts, length];
      }
    }
  }
  return best?.flatMap((count, cell) => new Array<number>(count).fill(cell));
}
