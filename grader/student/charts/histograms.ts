import { AXIS_STYLE, draw, numberAxis, PLOT_AREA } from "./axes.ts";
import { BELOW_HEADING, colorAt, type Heading, INK, type Picture } from "./picture.ts";

export interface Histograms extends Heading {
  /** What the values are, and what a bar counts: "Questions asked" and "Games". */
  xLabel: string;
  yLabel: string;
  /** The values are whole numbers. */
  samples: { name: string; values: number[]; color?: string }[];
}

const PANEL_GAP = 62;

function tally(values: number[]): [value: number, count: number][] {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a], [b]) => a - b);
}

/** One histogram for each sample, stacked over the same x axis, each with its mean marked. */
export function histograms(chart: Histograms): Picture {
  const panels = chart.samples.map(({ name, values, color }, index) => {
    const counts = tally(values);
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    const highest = counts.at(-1)?.[0] ?? 0;
    const caption = `${name}: from ${counts[0]?.[0]} to ${highest}, mean ${mean.toFixed(2)}`;
    return { counts, mean, highest, caption, index, color: color ?? colorAt(index) };
  });
  const height = Math.max(80, 300 / panels.length);
  const topOf = (index: number): number => BELOW_HEADING + 38 + index * (height + PANEL_GAP);
  const max = Math.max(...panels.map(({ highest }) => highest)) + 1;
  const { left, right, bottom } = PLOT_AREA;
  const option = {
    title: panels.map(({ caption, index }) => ({
      text: caption,
      left: left - 5,
      top: topOf(index) - 30,
      textStyle: { fontSize: 15, fontWeight: 600, color: INK },
    })),
    grid: panels.map(({ index }) => ({ left, right, top: topOf(index), height })),
    xAxis: panels.map(({ index }) => ({
      ...numberAxis({ label: index === panels.length - 1 ? chart.xLabel : "", min: 0, max }, 38),
      gridIndex: index,
      minInterval: 1,
      splitNumber: 10,
      axisLabel: { ...AXIS_STYLE.axisLabel, showMaxLabel: false },
      splitLine: { show: false },
    })),
    yAxis: panels.map(({ index }) => ({
      ...numberAxis({ label: chart.yLabel }, 52),
      gridIndex: index,
      minInterval: 1,
      splitNumber: 2,
      axisLine: { show: false },
      axisTick: { show: false },
    })),
    series: panels.map(({ counts, mean, color, index }) => ({
      type: "bar",
      data: counts,
      color,
      xAxisIndex: index,
      yAxisIndex: index,
      barWidth: Math.max(1, 600 / (max + 1)),
      markLine: {
        data: [{ xAxis: mean }],
        symbol: "none",
        label: { show: false },
        lineStyle: { color: INK, width: 2, type: [4, 3] },
      },
    })),
  };
  const details = panels.map(({ caption }) => caption);
  return draw(chart, { option, details, height: topOf(panels.length - 1) + height + bottom });
}
