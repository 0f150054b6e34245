import { type Chance, pickBetween } from "../../../starter/provided/chance.ts";
import { CELLS, GOAL, press } from "../../../starter/provided/target-nine/index.ts";

export type Board = readonly number[];

export const isCell = (value: unknown): value is number => CELLS.includes(value as number);

/** A board from its digits, with or without spaces: "888 989 989". */
export const boardOf = (digits: string): number[] => [...digits.replaceAll(" ", "")].map(Number);

export const boardText = (board: Board): string => [0, 3, 6].map((at) => board.slice(at, at + 3).join("")).join(" ");

/** A new board: this one, after these presses. */
export function after(board: Board, cells: readonly number[]): number[] {
  const result = [...board];
  for (const cell of cells) press(result, cell);
  return result;
}

/** The board that these presses solve. Nine presses of a cell take one back. */
export function solvedBy(cells: readonly number[]): number[] {
  return after(
    GOAL,
    cells.flatMap((cell) => new Array<number>(9).fill(cell)),
  );
}

/** A puzzle. Up to a difficulty of 9 there is never a short cut, so the difficulty is also its shortest solution. */
export function scramble(difficulty: number, chance: Chance): number[] {
  return solvedBy(Array.from({ length: difficulty }, () => pickBetween(0, 9, chance)));
}

export const ninesOn = (board: Board): number => board.filter((digit) => digit === 9).length;
