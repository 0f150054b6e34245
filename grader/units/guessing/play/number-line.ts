import chalk from "chalk";
import type { Setting } from "../judge/transcript.ts";
import type { Possible } from "../judge/possible.ts";

export const WIDEST = 32;

const lineWidth = ({ min, max }: Setting): number => Math.min(max - min, WIDEST);

/** The range as a row of cells. A cell is filled while any of its numbers is still possible. */
export function numberLine(setting: Setting, possible: Possible): string {
  const width = lineWidth(setting);
  // In BigInt, since near 2^53 the product would be rounded.
  const cellOf = (n: number): number =>
    Number((BigInt(n - setting.min) * BigInt(width)) / BigInt(setting.max - setting.min));
  const cells = Array<string>(width).fill(chalk.dim("·"));
  for (const [first, last] of possible.stretches()) cells.fill(chalk.cyan("■"), cellOf(first), cellOf(last) + 1);
  return cells.join("");
}
