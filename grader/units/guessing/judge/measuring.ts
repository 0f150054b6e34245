// The rules of measure. It is given a probe, a strategy whose costs are known, so it is judged without the student's own.
import type { Results, Strategy } from "../../../../starter/provided/guessing";
import { CheckFailed, count, type Driver, type Failure, type Rule, show, type Work } from "../../../student/checks";
import { type Label, MISTAKES } from "./mistakes";

/** One call of measure. There is a round for each cost, and no cost is below `max - min - 1`. */
export interface Experiment {
  min: number;
  max: number;
  costs: number[];
}

export interface Measured extends Experiment {
  figures: Partial<Record<keyof Results, unknown>>;
  /** What the probe met in each game. */
  seen: { range: string; askedBefore: number; usedUp: number; secret: number }[];
  printed?: string;
}

const driver: Driver<Experiment[]> = (tools, experiments) => {
  type Measure = (strategy: Strategy, min: number, max: number, rounds: number) => unknown;
  const measure = tools.load<Measure>("guessing/measure.ts", "measure");
  for (let e = 0; e < experiments.length; e++) {
    const { min, max, costs } = experiments[e];
    let games = 0;
    let seen = "";
    const probe: Strategy = (keeper, givenMin, givenMax) => {
      const askedBefore = +keeper.questionsAsked;
      let usedUp = 0;
      for (let n = min; n < max; n++) if (!keeper.isStillPossible(n)) usedUp++;
      let secret = min;
      let asked = 0;
      while (secret < max - 1 && (++asked, !keeper.askIfEqual(secret))) secret++;
      for (; asked < costs[games % costs.length]; asked++) keeper.askIfGreater(min);
      if (games++ < 2000) seen += +givenMin + "," + +givenMax + " " + askedBefore + " " + usedUp + " " + secret + ";";
      return secret;
    };
    const figures = measure(probe, min, max, costs.length);
    tools.report(seen);
    tools.report(figures);
  }
};

function failure(
  { min, max, costs, printed }: Experiment & { printed?: string },
  base: Pick<Failure, "mistake" | "what" | "note">,
): Failure {
  const list = costs.length > 12 ? `${costs.slice(0, 12).join(", ")}, ...` : costs.join(", ");
  const evidence = `measure(probe, ${min}, ${max}, ${costs.length})\nprobe is a strategy whose games cost: ${list}`;
  return { ...base, subject: "measure", evidence, printed, where: "a strategy with other costs" };
}

export function measureProbes(work: Work, experiments: Experiment[]): Promise<Measured[]> {
  return work.once(experiments, async () => {
    const { reports, printed, failure: crash } = await work.run("measure", driver, experiments);
    if (crash) {
      const isAboutACall = crash.subject === "measure" && !/^(not-written|missing-export)$/.test(crash.mistake.label);
      throw new CheckFailed(isAboutACall ? failure({ ...experiments[reports.length >> 1], ...crash }, crash) : crash);
    }
    return experiments.map((experiment, i) => {
      const games = String(reports[2 * i])
        .split(";")
        .slice(0, -1);
      const seen = games.map((game) => {
        const [range, askedBefore, usedUp, secret] = game.split(" ");
        return { range, askedBefore: +askedBefore, usedUp: +usedUp, secret: +secret };
      });
      return { ...experiment, seen, figures: Object(reports[2 * i + 1]), printed: printed[2 * i] };
    });
  });
}

function dealingFault({ min, max, costs, seen }: Measured): [Label, string] | undefined {
  if (seen.length !== costs.length) {
    return ["wrong-rounds", `played ${count(seen.length, "game")} for ${count(costs.length, "round")}`];
  }
  const other = seen.find(({ range }) => range !== `${min},${max}`);
  if (other) return ["wrong-arguments", `asked the strategy to search [${other.range.replace(",", ", ")})`];
  if (seen.some(({ askedBefore }) => askedBefore !== 0))
    return ["one-keeper", "gave the strategy a keeper that had already answered questions"];
  const at = seen.findIndex(({ usedUp }, game) => usedUp !== game % (max - min));
  if (at < 0) return undefined;
  const label = min === 0 && seen.every(({ usedUp }) => usedUp === 0) ? "new-dealer" : "wrong-deck";
  return [
    label,
    `dealt game ${at + 1} with ${count(seen[at].usedUp, "secret")} used up; one new dealer would have ${at % (max - min)}`,
  ];
}

export const playsFromOneDealer: Rule<Measured[]> = (all) => {
  for (const measured of all) {
    const fault = dealingFault(measured);
    if (fault) return failure(measured, { mistake: MISTAKES[fault[0]], what: `measure ${fault[1]}.` });
  }
  return undefined;
};

const total = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const average = (values: number[]): number => total(values) / values.length;
const distances = (costs: number[]): number[] => costs.map((cost) => cost - total(costs) / costs.length);
const spread = (costs: number[]): number => total(distances(costs).map((distance) => distance * distance));

type Formula = (costs: number[]) => number;
const TRUE: Record<keyof Results, Formula> = {
  best: (costs) => Math.min(...costs),
  worst: (costs) => Math.max(...costs),
  mean: average,
  stdDev: (costs) => Math.sqrt(spread(costs) / costs.length),
};

/** What each figure comes out as under each misconception. */
const MISTAKEN: Record<keyof Results, [Label, Formula][]> = {
  best: [
    ["best-worst-swapped", TRUE.worst],
    ["sorted-as-text", (costs) => [...costs].sort()[0]],
    ["best-zero-as-none", (costs) => costs.reduce((best, cost) => (best === 0 || cost < best ? cost : best), 0)],
  ],
  worst: [
    ["best-worst-swapped", TRUE.best],
    ["sorted-as-text", (costs) => [...costs].sort()[costs.length - 1]],
  ],
  mean: [
    ["mean-divisor", total],
    ["mean-divisor", (costs) => total(costs) / (costs.length - 1)],
    ["mean-divisor", (costs) => total(costs) / (costs.length + 1)],
  ],
  stdDev: [
    ["no-square-root", (costs) => spread(costs) / costs.length],
    ["sample-deviation", (costs) => Math.sqrt(spread(costs) / (costs.length - 1))],
    ["sample-deviation", (costs) => Math.sqrt(spread(costs) / (costs.length - 1 || 1))],
    ["xor-not-power", (costs) => Math.sqrt(average(distances(costs).map((distance) => distance ^ 2)))],
    ["xor-not-power", (costs) => Math.sqrt(average(costs.map((cost) => cost ^ 2)) - (average(costs) ^ 2))],
    ["deviation-not-squared", (costs) => average(distances(costs).map(Math.abs))],
    ["deviation-not-squared", (costs) => Math.sqrt(average(distances(costs).map(Math.abs)))],
    ["deviation-not-squared", (costs) => Math.sqrt(average(distances(costs)))],
    ["deviation-divisor", (costs) => Math.sqrt(spread(costs))],
    ["deviation-divisor", (costs) => Math.sqrt(spread(costs)) / costs.length],
  ],
};

/** Wide enough for any sound way of computing a variance, and narrower than rounding to four places. */
const isClose = (got: unknown, wanted: number): boolean => {
  return typeof got === "number" && (Object.is(got, wanted) || Math.abs(got - wanted) <= (wanted < 1e-5 ? 1e-5 : 1e-7));
};

function diagnose(all: Measured[], name: keyof Results, wrong: Measured[]): Label {
  const always = (figure: keyof Results, value: (measured: Measured) => number): boolean => {
    return all.every((measured) => isClose(measured.figures[figure], value(measured)));
  };
  if (always("mean", () => 0) && always("worst", () => 0)) return "counts-too-early";
  if (always("mean", ({ seen }) => average(seen.map(({ secret }) => secret)))) return "counts-the-answer";
  const fits = MISTAKEN[name].find(([, formula]) => always(name, ({ costs }) => formula(costs)));
  if (fits) return fits[0];
  const each = (holds: (got: number, wanted: number, costs: number[]) => boolean): boolean => {
    return wrong.every(
      ({ figures, costs }) =>
        typeof figures[name] === "number" && holds(Number(figures[name]), TRUE[name](costs), costs),
    );
  };
  if (name === "best") return each((got, wanted) => got < wanted) ? "best-starts-low" : "wrong-result";
  if (name === "worst")
    return each((got, wanted, costs) => got < wanted && costs[0] === wanted) ? "worst-misses-best" : "wrong-result";
  if (each((got, wanted) => wanted < 1e-5 && Number.isNaN(got)) && name === "stdDev") return "negative-variance";
  const isRounded = (places: number): boolean =>
    each((got, wanted) => +got.toFixed(places) === got && Math.abs(got - wanted) < 10 ** -places);
  return [0, 1, 2, 3, 4].some(isRounded) ? "rounded" : "wrong-result";
}

export function getsRight(name: keyof Results): Rule<Measured[]> {
  return (all) => {
    const wrong = all.filter(({ figures, costs }) => !isClose(figures[name], TRUE[name](costs)));
    if (wrong.length === 0) return undefined;
    const [{ figures, costs }] = wrong;
    const what = `measure gave ${show(figures[name])} as ${name}, but it is ${TRUE[name](costs)}.`;
    const label = diagnose(all, name, wrong);
    // Two figures that are wrong for no known reason may well be two mistakes.
    const mistake =
      label === "wrong-result" ? { label: `wrong-${name}`, summary: `gave a wrong ${name}` } : MISTAKES[label];
    return failure(wrong[0], { mistake, what });
  };
}
