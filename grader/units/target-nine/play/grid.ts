import chalk from "chalk";
import { columnOf, rowOf } from "../../../../starter/provided/target-nine/index.ts";
import type { Board } from "../board.ts";

export const placeText = (cell: number): string => `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;

/** Nines are green. What differs from `before` is in brackets, which show without colour too. */
export function gridText(board: Board, before: Board): string {
  const cells = board.map((digit, cell) => {
    const text = digit === 9 ? chalk.green.bold(digit) : String(digit);
    return digit === before[cell] ? ` ${text} ` : `${chalk.cyan("[")}${text}${chalk.cyan("]")}`;
  });
  const rows = [0, 1, 2].map(
    (row) => `  ${chalk.dim(`${row + 1} │`)} ${cells.slice(3 * row, 3 * row + 3).join(" ")} ${chalk.dim("│")}`,
  );
  const edge = "─".repeat(13);
  return [chalk.dim("       1   2   3"), chalk.dim(`    ┌${edge}┐`), ...rows, chalk.dim(`    └${edge}┘`)].join("\n");
}
