import { CELLS, isSolved, press } from "../../starter/provided/target-nine/index.ts";

/**
 * Suggests a move by looking one move ahead. The rules of the game are in ../provided/target-nine/index.ts.
 *
 * - Return the cell, 0 to 8, whose press leaves the most nines on the whole board. If several tie, any will do.
 *   There is always a best move, even when every move makes things worse.
 * - If the board is already solved, return `undefined`.
 * - Leave `board` as it is, and carry nothing over from one call to the next.
 *
 * Example: on 8 8 8   pressing cell 1 leaves nine nines, so return 1.
 *             9 8 9
 *             9 8 9
 *
 * Try it: npm run check nine/greedy
 */
export function greedyHint(board: readonly number[]): number | undefined {
  if (isSolved(board)) return undefined;
  const ninesLeft = CELLS.map((cell) => {
    const trial = [...board];
    press(trial, cell);
    return trial.filter((digit) => digit === 9).length;
  });
  return ninesLeft.indexOf(Math.max(...ninesLeft));
}
