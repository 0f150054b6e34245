// The rules of measure's four figures.
import type { Results } from "../../../../starter/provided/guessing/index.ts";
import { fault, type Rule } from "guesswork";
import { type Measured, readMeasured } from "./measuring.ts";
import { type Label, MISTAKES } from "./mistakes.ts";

const total = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const average = (values: number[]): number => total(values) / values.length;
const ascending = (values: number[]): number[] => [...values].sort((a, b) => a - b);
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
    ["median-not-mean", (costs) => ascending(costs)[costs.length >> 1]],
    ["median-not-mean", (costs) => average([costs.length - 1, costs.length].map((n) => ascending(costs)[n >> 1]))],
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
function isRight(name: keyof Results, got: unknown, wanted: number): boolean {
  const slack = name === "best" || name === "worst" ? 0 : wanted < 1e-5 ? 1e-5 : 1e-7;
  return typeof got === "number" && (Object.is(got, wanted) || Math.abs(got - wanted) <= slack);
}

function diagnose(tries: Measured[], name: keyof Results): Label | undefined {
  const all = tries.map((tried) => ({ ...readMeasured(tried), ...tried.given }));
  const always = (figure: keyof Results, value: (one: (typeof all)[0]) => number): boolean => {
    return all.every((one) => isRight(figure, one.figures[figure], value(one)));
  };
  if (always("mean", () => 0) && always("worst", () => 0)) return "counts-too-early";
  if (always("mean", ({ games }) => average(games.map(({ secret }) => secret)))) return "counts-the-answer";
  if (always("mean", ({ costs }) => average(costs) + 1)) return "counts-own-question";
  const hasFreeGame = all.some(({ costs }) => costs.includes(0));
  if (hasFreeGame && always("mean", ({ costs }) => average(costs.filter(Boolean)))) return "best-zero-as-none";
  const fits = MISTAKEN[name].find(([, formula]) => always(name, ({ costs }) => formula(costs)));
  if (fits) return fits[0];
  if (name === "mean" && always(name, ({ costs, min, max }) => total(costs) / (max - min))) return "mean-divisor";

  const wrong = all.filter(({ figures, costs }) => !isRight(name, figures[name], TRUE[name](costs)));
  const each = (holds: (got: number, wanted: number, costs: number[]) => boolean): boolean => {
    return wrong.every(
      ({ figures: { [name]: got }, costs }) => typeof got === "number" && holds(got, TRUE[name](costs), costs),
    );
  };
  if (name === "best") {
    const countsRight = always("mean", ({ costs }) => average(costs));
    return countsRight && each((got, wanted) => got < wanted) ? "best-starts-low" : undefined;
  }
  if (name === "worst") {
    if (each((got, wanted) => got > wanted)) return "worst-starts-high";
    return each((_, wanted, costs) => costs[0] === wanted) ? "worst-misses-best" : undefined;
  }
  if (name === "stdDev" && each((got, wanted) => wanted < 1e-5 && Number.isNaN(got))) return "negative-variance";
  const isRounded = (places: number): boolean => {
    return each((got, wanted) => +got.toFixed(places) === got && Math.abs(got - wanted) < 10 ** -places);
  };
  return [0, 1, 2, 3, 4, 5, 6].some(isRounded) ? "rounded" : undefined;
}

export function getsRight(name: keyof Results): Rule<Measured> {
  return (tried) => {
    const got = readMeasured(tried).figures[name];
    const wanted = TRUE[name](tried.given.costs);
    if (isRight(name, got, wanted)) return undefined;
    const label = diagnose(tried.all, name);
    // Two figures that are wrong for no known reason may well be two mistakes.
    const mistake = label ? MISTAKES[label] : { label: `wrong-${name}`, summary: `gave a wrong ${name}` };
    return fault(tried, mistake, `measure gave ${got} as ${name}, but it is ${wanted}.`, { isSure: Boolean(label) });
  };
}
