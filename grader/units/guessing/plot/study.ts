import type { Results, Strategy } from "../../../../starter/provided/guessing/index.ts";
import type { Curve } from "guesswork/charts";
import { CodeError, importWork } from "guesswork/local";
import { show } from "guesswork";
import type { WorkOptions } from "guesswork/commands";
import { capped, dealtCosts, experiment } from "../costs.ts";
import { worstCaseCurve } from "../pictures/growth.ts";
import { importStrategy } from "../strategies.ts";

/** What measure.ts exports. To import the stub for its types would ship it with every course that uses this judge. */
interface Measuring {
  measure(strategy: Strategy, min: number, max: number, rounds: number): Results;
  isBetterThan(a: Results, b: Results): boolean;
}

export interface PlotOptions extends WorkOptions {
  min: number;
  max: number;
  rounds: number;
}

export interface Row {
  name: string;
  results: Results;
}

/** Each strategy, with those that it is better than. */
export type Ranking = { name: string; beats: string[] }[];

export interface Study {
  rows: Row[];
  ranking?: Ranking;
  curves: Curve[];
  /** Why the rest is missing. */
  errors: CodeError[];
}

const IN_TABLE = ["linear", "binary", "jump", "lucky", "clever", "optimal", "random"];
const WITHOUT_CURVE = ["clever", "optimal"];

function rowOf({ measure }: Measuring, strategy: Strategy, { min, max, rounds }: PlotOptions): Row {
  const results = experiment("measure", rounds * (max - min), () => measure(capped(strategy), min, max, rounds));
  if ([results?.best, results?.mean, results?.worst, results?.stdDev].every((figure) => typeof figure === "number")) {
    return { name: strategy.name, results };
  }
  throw new CodeError(`measure returned ${show(results)}, but best, mean, worst and stdDev must all be numbers.`);
}

/** Every pair is compared, since a student's rule need not put them all in one order. */
function rank({ isBetterThan }: Measuring, rows: Row[]): Ranking {
  const ranking = experiment("isBetterThan", 0, () =>
    rows.map(({ name, results }) => {
      const beaten = rows.filter((other) => other.name !== name && isBetterThan({ ...results }, { ...other.results }));
      return { name, beats: beaten.map((other) => other.name) };
    }),
  );
  return ranking.sort((a, b) => b.beats.length - a.beats.length);
}

/** Measures all that can be measured. A part that fails costs only what depends on it. */
export async function study(options: PlotOptions): Promise<Study> {
  const { min, max } = options;
  const found: Study = { rows: [], curves: [], errors: [] };
  function unlessFailing<Part>(part: Part | CodeError, use: (part: Part) => void): void {
    try {
      if (part instanceof CodeError) throw part;
      use(part);
    } catch (thrown) {
      if (!(thrown instanceof CodeError)) throw thrown;
      found.errors.push(thrown);
    }
  }

  const working: Strategy[] = [];
  for (const name of IN_TABLE) {
    unlessFailing(await importStrategy(name, options), (strategy) => {
      if (!WITHOUT_CURVE.includes(name)) found.curves.push(worstCaseCurve(strategy, min, max));
      // One deck of our own first, so that a strategy's fault is never blamed on measure.
      dealtCosts(strategy, min, max, max - min);
      working.push(strategy);
    });
  }
  unlessFailing(
    await importWork<Measuring>("guessing/measure.ts", ["measure", "isBetterThan"], options),
    (measuring) => {
      for (const strategy of working) found.rows.push(rowOf(measuring, strategy, options));
      found.ranking = rank(measuring, found.rows);
    },
  );
  return found;
}
