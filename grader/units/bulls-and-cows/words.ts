import type { Score } from "../../../starter/provided/bulls-and-cows/index.ts";
import { count } from "guesswork";

export const scoreText = ({ bulls, cows }: Score): string => `${count(bulls, "bull")}, ${count(cows, "cow")}`;

/** A few numbers in full, or the first of many. */
export function listText(numbers: readonly number[], most = 8): string {
  if (numbers.length === 0) return "none";
  const rest = numbers.length - most;
  return numbers.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest.toLocaleString("en")} more` : "");
}

/** Why this text is not a valid number, if it is not. */
export function flawOf(text: string): string | undefined {
  if (!/^\d+$/.test(text)) return "Type four digits, such as 1234.";
  if (text.length !== 4) return `That has ${count(text.length, "digit")}, and a number has four.`;
  if (text.startsWith("0")) return "A number cannot start with 0.";
  const repeated = /(\d).*\1/.exec(text);
  return repeated ? `The digits must all differ, and ${repeated[1]} is there more than once.` : undefined;
}
