import { type Axis, AXIS_STYLE, draw, figure, LEGEND, numberAxis, PLOT_AREA } from "./axes.ts";
import { colorAt, type Heading, INK, type Picture } from "./picture.ts";

export interface BarChart extends Heading {
  x: { label: string; categories: (string | number)[] };
  y: Axis;
  /** Each has one value for each category. */
  bars: { name: string; values: number[]; color?: string }[];
}

const MOST_LABELLED_BARS = 20;

/** Bars side by side, with their values on top when there is room. */
export function barChart(chart: BarChart): Picture {
  const { x, y, bars } = chart;
  const several = bars.length > 1;
  const show = x.categories.length * bars.length <= MOST_LABELLED_BARS;
  const formatter = ({ value }: { value: number }): string => figure(value);
  const option = {
    grid: { ...PLOT_AREA, ...(!several && { top: LEGEND.top + 24 }) },
    legend: { ...LEGEND, show: several },
    xAxis: { ...AXIS_STYLE, type: "category", name: x.label, nameGap: 38, data: x.categories, splitLine: {} },
    yAxis: numberAxis(y, 56),
    series: bars.map(({ name, values, color }, index) => ({
      type: "bar",
      name,
      data: values,
      color: color ?? colorAt(index),
      barGap: "8%",
      barMaxWidth: 72,
      label: { show, position: "top", formatter, fontSize: 14, color: INK, backgroundColor: "white" },
    })),
  };
  const details = bars.map(({ name, values }) => `${name}: ${values.map(figure).join(", ")}`);
  return draw(chart, { option, details });
}
