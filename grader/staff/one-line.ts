import { printable } from "../engine/text.ts";

/** A name or a cell, safe for one line of a terminal. */
export const oneLine = (text: string): string => printable(text).replace(/\s+/g, " ").trim();

/** The first eight names, and how many more there are. */
export function some(names: string[]): string {
  return oneLine(names.slice(0, 8).join(", ") + (names.length > 8 ? ` and ${names.length - 8} more` : ""));
}
