import { todo } from "../provided/todo.ts";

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
  return todo("solve");
}
