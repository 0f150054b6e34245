// The instruments of notebooks 1 to 4. They play and draw whatever strategy a cell hands them.
import type { CodeError } from "guesswork/local";
import { checkSetting, playGame, possibleAfter } from "../grader/units/guessing/game.ts";
import type { Question } from "../grader/units/guessing/judge/possible.ts";
import { questionText } from "../grader/units/guessing/judge/transcript.ts";
import { growthPicture, worstCaseCurve } from "../grader/units/guessing/pictures/growth.ts";
import { tracePicture } from "../grader/units/guessing/pictures/trace.ts";
import { treePicture } from "../grader/units/guessing/pictures/tree.ts";
import { bad, random, type Strategy } from "../starter/provided/guessing/index.ts";
import { sayWaiting, showChart } from "./kernel/services.ts";

export { costOf, costsOf, dealtCosts, range, worstCase } from "../grader/units/guessing/costs.ts";
export { colorOf } from "../grader/units/guessing/strategies.ts";
export { jumpWithStride } from "../grader/units/guessing/stride.ts";

export const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Draws one game on a number line, with the strategy's variables. `used` lists the secrets that a dealer has used up. */
export function showGame(strategy: Strategy, min: number, max: number, secret: number, used: number[] = []): void {
  checkSetting({ min, max, secret, used });
  const isOwn = strategy !== bad && strategy !== random;
  const game = playGame(strategy, { min, max, secret, used }, { watch: isOwn });
  for (const text of game.prints.flat()) console.log(text);
  if (!game.error?.stub) showChart(tracePicture(game));
  if (game.error) throw game.error;
}

export function showTree(strategy: Strategy, min: number, max: number): void {
  showChart(treePicture(strategy, min, max));
}

/** Draws the same figure as `npm run plot`. */
export function showGrowth(strategies: Strategy[], min: number, max: number): void {
  const curves = strategies.map((strategy) => worstCaseCurve(strategy, min, max));
  showChart(growthPicture(curves, min, max));
}

export interface Step extends Question {
  text: string;
  /** How many numbers were possible before it and after it, and how many of the former would have said yes. */
  before: number;
  after: number;
  sayYes: number;
}

/** The questions of one game. */
export function stepsOf(strategy: Strategy, min: number, max: number, secret: number): Step[] {
  checkSetting({ min, max, secret, used: [] });
  const game = playGame(strategy, { min, max, secret, used: [] });
  if (game.error) throw game.error;
  return game.questions.map(({ kind, n, yes, before }, at) => ({
    kind,
    n,
    yes,
    text: questionText({ kind, n }),
    before: before.size,
    after: possibleAfter(game, at + 1).size,
    sayYes: before.after({ kind, n, yes: true }).size,
  }));
}

/** Those of these strategies that are written. It says which ones the cell still waits for. */
export function written(...strategies: Strategy[]): Strategy[] {
  const waiting = new Map<Strategy, CodeError>();
  for (const strategy of strategies) {
    const { error } = playGame(strategy, { min: 0, max: 8, secret: 5, used: [] });
    if (error?.stub) waiting.set(strategy, error);
  }
  // jump may be waiting for linear, which is then named once.
  const reasons = [...new Map([...waiting.values()].map((error) => [error.stub, error])).values()];
  const last = waiting.size === strategies.length ? reasons.pop() : undefined;
  for (const error of reasons) sayWaiting(last ? "This cell" : "Part of this cell", error);
  if (last) throw last;
  return strategies.filter((strategy) => !waiting.has(strategy));
}
