// The rules of Target 9. A board is an array of nine digits, row by row, and a cell is a place in that array:
//
//   0 1 2
//   3 4 5
//   6 7 8

export const CELLS: readonly number[] = Object.freeze([0, 1, 2, 3, 4, 5, 6, 7, 8]);

export const GOAL: readonly number[] = Object.freeze([9, 9, 9, 9, 9, 9, 9, 9, 9]);

/** Rows are numbered 0 to 2 in code, and 1 to 3 on the screen. So are columns. */
export const rowOf = (cell: number): number => Math.floor(cell / 3);
export const columnOf = (cell: number): number => cell % 3;

/** Adds one to the five cells in this cell's row and column, where 9 wraps to 0. It changes the array that it is given. */
export function press(board: number[], cell: number): void {
  if (!CELLS.includes(cell)) throw new RangeError(`there is no cell ${cell}; the cells are 0 to 8`);
  const column = columnOf(cell);
  const rowStart = cell - column;
  for (let i = 0; i < 3; i++) {
    board[rowStart + i] = (board[rowStart + i] + 1) % 10;
    const inColumn = 3 * i + column;
    if (inColumn !== cell) board[inColumn] = (board[inColumn] + 1) % 10;
  }
}

export function isSolved(board: readonly number[]): boolean {
  return board.every((digit) => digit === 9);
}

/** Something that was done, and that knows how to take itself back and how to be done again. */
export interface Command {
  execute(): void;
  undo(): void;
}
