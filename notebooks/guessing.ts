// The instruments of notebooks 1 to 4. They play and draw whatever strategy a cell hands them.
import type { Setback } from "../grader/student/local";
import { checkSetting, playGame } from "../grader/units/guessing/game";
import type { Question } from "../grader/units/guessing/judge/possible";
import { questionText } from "../grader/units/guessing/judge/transcript";
import { growthPicture, worstCaseCurve } from "../grader/units/guessing/pictures/growth";
import { tracePicture } from "../grader/units/guessing/pictures/trace";
import { treePicture } from "../grader/units/guessing/pictures/tree";
import type { Strategy } from "../starter/provided/guessing";
import { sayWaiting } from "./kernel/guard";
import { showChart } from "./show";

export { costOf, costsOf, dealtCosts, range, worstCase } from "../grader/units/guessing/costs";
export { colorOf } from "../grader/units/guessing/strategies";
export { jumpWithStride } from "../grader/units/guessing/stride";

export const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Draws one game on a number line. `used` lists the secrets that a dealer has used up. */
export function showGame(strategy: Strategy, min: number, max: number, secret: number, used: number[] = []): void {
  checkSetting({ min, max, secret, used });
  const game = playGame(strategy, { min, max, secret, used });
  for (const text of game.printed.flat()) console.log(text);
  if (!game.setback?.stub) showChart(tracePicture(game));
  if (game.setback) throw game.setback;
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
  const { questions, possible, setback } = playGame(strategy, { min, max, secret, used: [] });
  if (setback) throw setback;
  return questions.map((question, at) => ({
    ...question,
    text: questionText(question),
    before: possible[at].size,
    after: possible[at + 1].size,
    sayYes: possible[at].after({ ...question, yes: true }).size,
  }));
}

/** Those of these strategies that are written. It says which ones the cell still waits for. */
export function written(...strategies: Strategy[]): Strategy[] {
  const waiting = new Map<Strategy, Setback>();
  for (const strategy of strategies) {
    const { setback } = playGame(strategy, { min: 0, max: 8, secret: 5, used: [] });
    if (setback?.stub) waiting.set(strategy, setback);
  }
  // jump may be waiting for linear, which is then named once.
  const reasons = [...new Map([...waiting.values()].map((setback) => [setback.stub, setback])).values()];
  const last = waiting.size === strategies.length ? reasons.pop() : undefined;
  for (const setback of reasons) sayWaiting(last ? "This cell" : "Part of this cell", setback);
  if (last) throw last;
  return strategies.filter((strategy) => !waiting.has(strategy));
}
