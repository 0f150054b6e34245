import path from "node:path";
import { bad, random, type Strategy } from "../../../starter/provided/guessing/index.ts";
import { COLORS } from "guesswork/charts";
import { CodeError, importWork, workFiles } from "guesswork/local";
import { UsageError, type WorkOptions } from "guesswork/commands";

const PROVIDED = new Map(Object.entries({ bad, random }));
const STUBS = ["linear", "binary", "jump", "lucky", "clever", "optimal"];

/** Gives a function the name by which messages and legends know it. */
export const named = (name: string, strategy: Strategy): Strategy =>
  Object.defineProperty<Strategy>((keeper, min, max) => strategy(keeper, min, max), "name", { value: name });

/** The student's file that exports this strategy, in any assignment. Of several, it is the one named after it. */
export function fileOf(name: string, options?: WorkOptions): string | undefined {
  if (STUBS.includes(name)) return `guessing/${name}.ts`;
  if (!/^\w+$/.test(name)) return undefined;
  const exported = new RegExp(`^export (function |const |let |{[^}]*\\b)${name}\\b`, "m");
  const files = [...workFiles(options)].filter(([, source]) => exported.test(source)).map(([file]) => file);
  return files.find((file) => path.posix.basename(file) === `${name}.ts`) ?? files[0];
}

/** A fresh copy of the strategy that has this name. */
export async function importStrategy(name: string, options?: WorkOptions): Promise<Strategy | CodeError> {
  if (PROVIDED.has(name)) return PROVIDED.get(name)!;
  const file = fileOf(name, options);
  if (!file) {
    const choices = [...STUBS, ...PROVIDED.keys()].join(", ");
    throw new UsageError(`no file of yours exports a strategy called ${name}. The usual ones are ${choices}.`);
  }
  const exported = await importWork<Record<string, Strategy>>(file, [name], options);
  return exported instanceof CodeError ? exported : named(name, exported[name]);
}

const STRATEGY_COLORS = new Map([
  ["linear", COLORS.vermilion],
  ["binary", COLORS.blue],
  ["jump", COLORS.green],
  ["lucky", COLORS.purple],
  ["clever", COLORS.orange],
  ["optimal", COLORS.sky],
  ["random", COLORS.grey],
]);

/** A strategy has the same colour in every figure. */
export function colorOf(strategy: Strategy | string): string {
  return STRATEGY_COLORS.get(typeof strategy === "string" ? strategy : strategy.name) ?? COLORS.black;
}
