import { BELOW_PANEL, HEIGHT, leftFor, legendOf, type Panel, panelOf, RIGHT } from "./axes.ts";
import { colorAt, type Heading, label, type Picture, picture, shape } from "./picture.ts";
import { type Axis, figure, scaleOf } from "./scale.ts";

export interface BarChart extends Heading {
  x: { label: string; categories: readonly (string | number)[] };
  y: Axis;
  /** Each has one value for each category. */
  bars: { name: string; values: readonly number[]; color?: string }[];
}

const MOST_LABELLED_BARS = 20;
/** Keeps a grid line from running through a label. */
const HALO = { stroke: "white", "stroke-width": 6, "stroke-linejoin": "round", "paint-order": "stroke" };

/** A bar around `x`, from 0 to a value, as far as the panel reaches. */
export function bar({ yOf, top, bottom }: Panel, x: number, width: number, value: number, fill: string): string {
  const [from, to] = [0, value].map((end) => Math.min(bottom, Math.max(top, yOf(end))));
  return shape("rect", { x: x - width / 2, y: Math.min(from, to), width, height: Math.abs(to - from), fill });
}

/** Bars side by side, with their values on top when there is room. */
export function barChart(chart: BarChart): Picture {
  const { categories } = chart.x;
  const series = chart.bars.map((one, index) => ({ ...one, fill: one.color ?? colorAt(index) }));
  const odd = series.find(({ values }) => values.length !== categories.length);
  if (odd) throw new RangeError(`"${odd.name}" has ${odd.values.length} values for ${categories.length} categories.`);
  const legend = legendOf(
    series.map(({ name, fill }) => ({
      name,
      sample: (x, y) => [shape("rect", { x: x - 15, y: y - 7, width: 30, height: 14, rx: 3, fill })],
    })),
  );
  const x = {
    label: chart.x.label,
    ticks: categories.map((name, value) => ({ value, text: `${name}` })),
    share: (at: number) => (at + 0.5) / categories.length,
  };
  const y = scaleOf(
    chart.y,
    series.flatMap(({ values }) => values),
  );
  const panel = panelOf({ left: leftFor(y), right: RIGHT, top: legend.top + 4, bottom: HEIGHT - BELOW_PANEL }, x, y);
  const count = categories.length * series.length;
  const slot = Math.min(78, (0.75 * (panel.right - panel.left)) / count);
  const bars = series.flatMap(({ values, fill }, index) =>
    values.flatMap((value, at) => {
      if (!Number.isFinite(panel.yOf(value))) return [];
      const middle = panel.xOf(at) + (index - (series.length - 1) / 2) * slot;
      const above = Math.max(panel.top, Math.min(panel.bottom, panel.yOf(Math.max(0, value)))) - 12;
      const text = count <= MOST_LABELLED_BARS ? figure(value) : "";
      return [
        bar(panel, middle, slot * 0.92, value, fill),
        label(middle, above, text, { "font-size": 14, "text-anchor": "middle", ...HALO }),
      ];
    }),
  );
  const details = series.map(({ name, values }) => `${name}: ${values.map(figure).join(", ")}`);
  return picture(chart, HEIGHT, [...legend.shapes, ...panel.shapes, ...bars], details);
}
