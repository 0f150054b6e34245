// The rule of isBetterThan.
import type { Results } from "../../../../starter/provided/guessing/index.ts";
import { type Case, type Driver, fault, type Rule, show, type Subject, type Trial } from "guesswork";
import { type Label, MISTAKES } from "./mistakes.ts";

export interface Comparison extends Case {
  a: Results;
  b: Results;
}

const driver: Driver<Comparison[]> = (tools, pairs) => {
  const compare = tools.load<(a: Results, b: Results) => unknown>("guessing/measure.ts", "isBetterThan");
  for (let i = 0; i < pairs.length; i++) tools.report(compare(pairs[i].a, pairs[i].b));
};

export const isBetterThan: Subject<Comparison> = {
  name: "isBetterThan",
  file: "guessing/measure.ts",
  run: (work, cases) => work.run("isBetterThan", driver, cases),
  describe: ({ a, b }) => `a = ${show(a)}\nb = ${show(b)}`,
};

/** Each pair both ways round, in no regular order, so that the answers cannot be had by counting the calls. */
export function bothWays(...pairs: [Results, Results][]): Comparison[] {
  return pairs.flatMap(([a, b], i) =>
    i % 3 === 0
      ? [
          { a, b },
          { a: b, b: a },
        ]
      : [
          { a: b, b: a },
          { a, b },
        ],
  );
}

const aWins = ({ given }: Trial<Comparison>): boolean => given.a.mean < given.b.mean;

function diagnose({ seen, all }: Trial<Comparison>): Label {
  if (typeof seen !== "boolean") return "not-a-boolean";
  if (all.every((trial) => trial.seen === !aWins(trial))) return "better-reversed";
  if (all.every((trial) => trial.seen === seen)) return "better-ignores-figures";
  return all.some((trial) => aWins(trial) && !trial.seen) ? "better-too-strict" : "better-too-lax";
}

/** In every case, one side is lower on all four figures. */
export const prefersFewerQuestions: Rule<Trial<Comparison>> = (trial) => {
  if (trial.seen === aWins(trial)) return undefined;
  const what = `returned ${show(trial.seen)}, although a is ${aWins(trial) ? "lower" : "higher"} on all four figures`;
  return fault(trial, MISTAKES[diagnose(trial)], `isBetterThan(a, b) ${what}.`);
};
