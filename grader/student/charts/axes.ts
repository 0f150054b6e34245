import { createRequire } from "node:module";
import type * as ECharts from "echarts";
import {
  BELOW_HEADING,
  FONT,
  type Heading,
  INK,
  MARGIN,
  picture,
  type Picture,
  RULE,
  SOFT_INK,
  WIDTH,
} from "./picture.ts";

export interface Axis {
  label: string;
  min?: number;
  max?: number;
  /** The distance between ticks. */
  step?: number;
  /** Makes it logarithmic: each tick is this many times the one before. */
  logBase?: number;
}

/** A number as a chart's text gives it. */
export const figure = (n: number): string => n.toLocaleString("en-US", { maximumFractionDigits: 2 });

export const AXIS_STYLE = {
  nameLocation: "middle",
  nameTextStyle: { fontSize: 15, color: INK },
  axisLabel: { fontSize: 14, color: SOFT_INK, hideOverlap: true },
  axisLine: { lineStyle: { color: SOFT_INK } },
  splitLine: { lineStyle: { color: RULE } },
} as const;

export function numberAxis({ label, min, max, step, logBase }: Axis, nameGap: number): object {
  return { ...AXIS_STYLE, type: logBase ? "log" : "value", name: label, nameGap, min, max, interval: step, logBase };
}

const HEIGHT = 520;
export const PLOT_AREA = { left: 88, right: 40, top: BELOW_HEADING + 44, bottom: 68 };

export const LEGEND = {
  top: BELOW_HEADING,
  left: MARGIN - 4,
  itemGap: 28,
  itemWidth: 30,
  textStyle: { fontSize: 15, color: INK },
};

interface Drawing {
  option: ECharts.EChartsCoreOption;
  details: string[];
  height?: number;
  /** Shapes to add, once the chart knows where its points fall. */
  overlay?(chart: ECharts.ECharts): string[];
}

export function draw(heading: Heading, { option, details, height = HEIGHT, overlay }: Drawing): Picture {
  // This bundle has the lines and bars that we draw, and loads faster than the whole library.
  const echarts = createRequire(import.meta.url)("echarts/dist/echarts.common.min.js") as typeof ECharts;
  const chart = echarts.init(null, null, { renderer: "svg", ssr: true, width: WIDTH, height });
  try {
    chart.setOption({ animation: false, textStyle: { fontFamily: FONT }, ...option });
    // Each curve comes wrapped in a clip for its animation, and each clip costs the PNG a whole extra layer.
    const svg = chart.renderToSVGString().replace(/ clip-path="[^"]*"/g, "");
    return picture(heading, height, [svg, ...(overlay?.(chart) ?? [])], details);
  } finally {
    chart.dispose();
  }
}
