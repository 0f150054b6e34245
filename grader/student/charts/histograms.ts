import { BELOW_PANEL, leftFor, panelOf, RIGHT } from "./axes.ts";
import { bar } from "./bar-chart.ts";
import { BELOW_HEADING, colorAt, type Heading, INK, label, type Picture, picture, shape } from "./picture.ts";
import { scaleOf } from "./scale.ts";

export interface Histograms extends Heading {
  /** What the values are, and what a bar counts: "Questions asked" and "Games". */
  xLabel: string;
  yLabel: string;
  /** Each different value gets a bar, so they should be whole numbers. */
  samples: { name: string; values: readonly number[]; color?: string }[];
}

const PANEL_GAP = 62;
const LEAST_HEIGHT = 2;

/** One histogram for each sample, stacked over the same x axis, each with its mean marked. */
export function histograms(chart: Histograms): Picture {
  const samples = chart.samples.map(({ name, values, color }, index) => {
    if (values.length === 0 || !values.every(Number.isFinite)) {
      throw new RangeError(`"${name}" needs at least one value, and every value must be a finite number.`);
    }
    const bars = [...Map.groupBy(values, (value) => value)].sort(([a], [b]) => a - b);
    const [lowest, highest] = [bars[0][0], bars.at(-1)![0]];
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    const y = scaleOf(
      { label: chart.yLabel },
      bars.map(([, same]) => same.length),
      3,
    );
    const caption = `${name}: from ${lowest} to ${highest}, mean ${mean.toFixed(2)}`;
    return { bars, lowest, highest, mean, y, caption, fill: color ?? colorAt(index) };
  });
  const min = Math.min(0, ...samples.map(({ lowest }) => lowest - 1));
  const max = Math.max(1, ...samples.map(({ highest }) => highest + 1));
  const x = scaleOf({ label: "", min, max }, [], 12);
  const left = Math.max(...samples.map(({ y }) => leftFor(y)));
  const height = Math.round(Math.max(80, 300 / Math.max(1, samples.length)));
  const topOf = (index: number): number => BELOW_HEADING + 38 + index * (height + PANEL_GAP);
  const shapes = samples.flatMap(({ bars, mean, y, caption, fill }, index) => {
    const [top, bottom] = [topOf(index), topOf(index) + height];
    const named = { ...x, label: index === samples.length - 1 ? chart.xLabel : "" };
    const panel = panelOf({ left, right: RIGHT, top, bottom }, named, y);
    const width = Math.max(1, (0.8 * (RIGHT - left)) / (max - min));
    // One case among thousands, which may be the worst one, must still be seen.
    const least = (LEAST_HEIGHT / height) * y.ticks.at(-1)!.value;
    const dashed = { stroke: INK, "stroke-width": 2, "stroke-dasharray": "4 3" };
    return [
      ...panel.shapes,
      label(left, top - 18, caption, { "font-weight": 600 }),
      ...bars.map(([value, same]) => bar(panel, panel.xOf(value), width, Math.max(least, same.length), fill)),
      shape("line", { x1: panel.xOf(mean), x2: panel.xOf(mean), y1: top, y2: bottom, ...dashed }),
    ];
  });
  const details = samples.map(({ caption }) => caption);
  return picture(chart, topOf(samples.length) - PANEL_GAP + BELOW_PANEL, shapes, details);
}
