// The rule of isBetterThan.
import type { Results } from "../../../../starter/provided/guessing/index.ts";
import { type Case, type Driver, fault, type Rule, show, type Subject, type Tried } from "guesswork";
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

const aWins = ({ given }: Tried<Comparison>): boolean => given.a.mean < given.b.mean;

function diagnose({ seen, all }: Tried<Comparison>): Label {
  if (typeof seen !== "boolean") return "not-a-boolean";
  if (all.every((tried) => tried.seen === !aWins(tried))) return "better-reversed";
  if (all.every((tried) => tried.seen === seen)) return "better-ignores-figures";
  return all.some((tried) => aWins(tried) && !tried.seen) ? "better-too-strict" : "better-too-lax";
}

/** In every case, one side is lower on all four figures. */
export const prefersFewerQuestions: Rule<Tried<Comparison>> = (tried) => {
  if (tried.seen === aWins(tried)) return undefined;
  const what = `returned ${show(tried.seen)}, although a is ${aWins(tried) ? "lower" : "higher"} on all four figures`;
  return fault(tried, MISTAKES[diagnose(tried)], `isBetterThan(a, b) ${what}.`);
};
