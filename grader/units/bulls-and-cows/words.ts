import type { Score } from "../../../starter/provided/bulls-and-cows";
import { count } from "../../student/text";

export const scoreText = ({ bulls, cows }: Score): string => `${count(bulls, "bull")}, ${count(cows, "cow")}`;

/** A few numbers in full, or the first of many. */
export function listText(numbers: readonly number[], most = 8): string {
  if (numbers.length === 0) return "none";
  const rest = numbers.length - most;
  return numbers.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest.toLocaleString("en")} more` : "");
}
