import type { Strategy } from "../../../../starter/provided/guessing/index.ts";
import { type Curve, lineChart, type Picture } from "guesswork/charts";
import { range, worstCase } from "../costs.ts";
import { colorOf } from "../strategies.ts";

const MOST_SIZES = 100;

/** The worst case, over every secret, as the range grows from one number to [min, max). */
export function worstCaseCurve(strategy: Strategy, min: number, max: number): Curve {
  const count = Math.min(MOST_SIZES, max - min);
  const sizes = range(0, count).map((at) => 1 + Math.round((at * (max - min - 1)) / Math.max(1, count - 1)));
  return {
    name: strategy.name,
    color: colorOf(strategy),
    style: strategy.name === "random" ? "dots" : "line",
    points: sizes.map((size) => [size, worstCase(strategy, min, min + size)]),
  };
}

export function growthPicture(curves: Curve[], min: number, max: number): Picture {
  const others = curves.filter(({ name }) => name !== "random");
  const giant = others.length > 0 ? curves.find(({ name }) => name === "random") : undefined;
  const sizes = max - min > MOST_SIZES ? `, for ${MOST_SIZES} sizes` : "";
  return lineChart({
    title: "How the worst case grows with the range",
    subtitle: `The most questions that any secret in [${min}, ${min > 0 ? `${min} + n` : "n"}) takes${sizes}`,
    x: { label: "Numbers in the range, n", min: 0, max: max - min },
    y: { label: "Questions in the worst case", min: 0 },
    curves: giant ? others : curves,
    giant,
  });
}
