import { bad, random, type Strategy } from "../../../starter/provided/guessing/index.ts";
import { COLORS } from "guesswork/charts";
import { loadWork, CodeError } from "guesswork/local";
import type { WorkOptions } from "guesswork/commands";
import type { StrategyName } from "./commands.ts";

/** Gives a function the name by which messages and legends know it. */
export const named = (name: string, strategy: Strategy): Strategy =>
  Object.defineProperty<Strategy>((keeper, min, max) => strategy(keeper, min, max), "name", { value: name });

export function loadStrategy(name: StrategyName, options?: WorkOptions): Strategy | CodeError {
  if (name === "bad" || name === "random") return { bad, random }[name];
  const file = loadWork<Record<string, Strategy>>(`guessing/${name}.ts`, [name], options);
  return file instanceof CodeError ? file : named(name, file[name]);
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
export function colorOf(strategy: Strategy | StrategyName): string {
  return STRATEGY_COLORS.get(typeof strategy === "string" ? strategy : strategy.name) ?? COLORS.black;
}
