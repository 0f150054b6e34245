import { format } from "node:util";
import { printable } from "../../engine/text.ts";

const METHODS = ["log", "info", "debug", "warn", "error"] as const;
const MOST_LINES = 100;
const LONGEST_LINE = 1000;

/**
 * Runs a job and hands what it prints to `keep` instead of the console, up to a limit: a print inside an endless loop
 * must not bury the message about that loop. Without `keep`, the job is silent.
 */
export function withPrints<T>(job: () => T, keep?: (text: string) => void): T {
  const original = Object.fromEntries(METHODS.map((method) => [method, console[method]]));
  let lines = 0;
  const print = (...values: unknown[]): void => {
    if (!keep || ++lines > MOST_LINES + 1) return;
    keep(lines > MOST_LINES ? "... and more, not shown" : printable(format(...values).slice(0, LONGEST_LINE)));
  };
  for (const method of METHODS) console[method] = print;
  try {
    return job();
  } finally {
    Object.assign(console, original);
  }
}
