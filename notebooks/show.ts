// `guesswork/notebook`: the helpers for a cell of any notebook. docs/experiments.md describes them.
import { kernel, say } from "./kernel/services.ts";

export { barChart, COLORS, histograms, lineChart, type Point } from "guesswork/charts";
export { withSeed } from "guesswork/local";
export { say, showChart } from "./kernel/services.ts";

/** Shows what `npm run check` says of the checks that have `filter` in their id, such as "cp2/binary". */
export function check(filter = ""): Promise<void> {
  return kernel.check(filter);
}

function cellText(value: unknown, places: number): string {
  if (typeof value !== "number")
    return String(value ?? "")
      .replace(/\s+/g, " ")
      .replace(/[\\`*_[\]<>|$&~]/g, "\\$&");
  return value.toLocaleString("en-US", { minimumFractionDigits: places, maximumFractionDigits: places });
}

/** Shows objects as a table, with their keys as headings. A column with a fraction in it gets `places` decimals. */
export function showTable(rows: object[], places = 2): void {
  const cells = rows as Record<string, unknown>[];
  const columns = [...new Set(rows.flatMap(Object.keys))].map((key) => {
    const numbers = cells.map((row) => row[key]).filter((value) => typeof value === "number");
    const decimals = numbers.every(Number.isInteger) ? 0 : places;
    return [cellText(key, 0), numbers.length > 0 ? "--:" : ":--", ...cells.map((row) => cellText(row[key], decimals))];
  });
  const lines = (columns[0] ?? []).map((_, line) => `| ${columns.map((column) => column[line]).join(" | ")} |`);
  say(lines.join("\n"));
}

/** Sets the time limit of the cells that run after this one. */
export function allowSeconds(seconds: number): void {
  if (!(seconds > 0 && seconds <= 86_400)) throw new RangeError("allowSeconds needs a number from 1 to 86400");
  kernel.secondsPerCell = seconds;
}
