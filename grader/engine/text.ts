import { inspect } from "node:util";
import { Opaque } from "./sandbox/decode.ts";

/** Makes a student's text safe for a terminal: no escape codes, and nothing that changes the text's direction. */
export function printable(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/[[\p{Cc}\p{Bidi_Control}]--[\n\t]]/gv, "\uFFFD");
}

export const indent = (text: string, spaces = 2): string => text.replace(/^(?=.)/gm, " ".repeat(spaces));

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** A value as a message shows it. */
export function show(value: unknown): string {
  if (value instanceof Opaque) return `a ${value.kind}`;
  if (typeof value === "string") return `the string ${JSON.stringify(value.slice(0, 60))}`;
  const text = inspect(value, { breakLength: Infinity, compact: true, maxArrayLength: 20, maxStringLength: 40 });
  return text.length > 200 ? `${text.slice(0, 200)}...` : text;
}

/** A word as it must be typed in bash, zsh or fish. */
export const quoted = (word: string): string =>
  /^[\w./@:+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
