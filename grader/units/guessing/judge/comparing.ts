// The rule of isBetterThan.
import type { Results } from "../../../../starter/provided/guessing";
import { CheckFailed, type Driver, type Rule, show, type Work } from "../../../student/checks";
import { MISTAKES } from "./mistakes";

export interface Comparison {
  a: Results;
  b: Results;
  aWins: boolean;
  result: unknown;
}

const driver: Driver<Results[][]> = (tools, pairs) => {
  const isBetterThan = tools.load<(a: Results, b: Results) => unknown>("guessing/measure.ts", "isBetterThan");
  for (let i = 0; i < pairs.length; i++) tools.report(isBetterThan(pairs[i][0], pairs[i][1]));
};

/** Compares each pair both ways round. In each, the first wins on all four figures. */
export async function compare(work: Work, pairs: [winner: Results, loser: Results][]): Promise<Comparison[]> {
  // In no regular order, so that the right answers cannot be had by counting the calls.
  const wins = pairs.flatMap((_, i) => (i % 3 === 0 ? [true, false] : [false, true]));
  const calls = wins.map((aWins, i) => (aWins ? pairs[i >> 1] : [...pairs[i >> 1]].reverse()));
  const { reports, failure } = await work.run("isBetterThan", driver, calls);
  if (failure) throw new CheckFailed(failure);
  return calls.map(([a, b], i) => ({ a, b, aWins: wins[i], result: reports[i] }));
}

export const prefersFewerQuestions: Rule<Comparison[]> = (all) => {
  const wrong = all.find(({ aWins, result }) => result !== aWins);
  if (!wrong) return undefined;
  const { a, b, aWins, result } = wrong;
  const reversed = all.every((comparison) => comparison.result === !comparison.aWins);
  return {
    subject: "isBetterThan",
    mistake: MISTAKES[typeof result !== "boolean" ? "not-a-boolean" : reversed ? "better-reversed" : "wrong-result"],
    what: `isBetterThan(a, b) returned ${show(result)}, although a is ${aWins ? "lower" : "higher"} on all four figures.`,
    evidence: `a = ${show(a)}\nb = ${show(b)}`,
    where: "other figures",
  };
};
