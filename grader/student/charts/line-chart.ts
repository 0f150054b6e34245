import { type Axis, draw, figure, LEGEND, numberAxis, PLOT_AREA } from "./axes";
import { colorAt, type Heading, label, type Picture, WIDTH } from "./picture";

export type Point = [x: number, y: number];

export interface Curve {
  name: string;
  points: Point[];
  color?: string;
  /** "dashed" suits a bound or a formula, and "dots" noisy measurements. */
  style?: "line" | "steps" | "dashed" | "dots";
}

export interface LineChart extends Heading {
  x: Axis;
  y: Axis;
  curves: Curve[];
}

// A shape for each curve tells them apart without colour.
const SYMBOLS = ["circle", "rect", "triangle", "diamond", "roundRect", "pin", "arrow"];
const MOST_SYMBOLS = 12;

function seriesOf({ name, points, style = "line", ...curve }: Curve, index: number): object {
  const color = curve.color ?? colorAt(index);
  if (style === "dots") {
    return { type: "scatter", name, data: points, color, symbolSize: 6, itemStyle: { opacity: 1 }, z: 1 };
  }
  const every = Math.ceil(points.length / MOST_SYMBOLS);
  const hasSymbol = (at: number): boolean =>
    points.length <= 2 * MOST_SYMBOLS || (points.length - 1 - at) % every === 0;
  return {
    type: "line",
    name,
    data: points,
    color,
    step: style === "steps" && "end",
    lineStyle: style === "dashed" ? { width: 2, type: [6, 5] } : { width: 3 },
    symbol: style === "dashed" ? "none" : SYMBOLS[index % SYMBOLS.length],
    symbolSize: (_: unknown, { dataIndex }: { dataIndex: number }) => (hasSymbol(dataIndex) ? 9 : 0),
    // Clipping would double the time that the PNG takes.
    clip: false,
  };
}

function describe({ name, points }: Curve): string {
  const ends = [points[0], points.at(-1)].map((point) => `(${point?.map(figure).join(", ")})`);
  return `${name}: from ${ends[0]} to ${ends[1]}`;
}

const ROOM_FOR_NAMES = 104;
const LINE_HEIGHT = 18;

/** Each name beside its curve's end. From the lowest up, a name moves clear of the one below. */
function namesAt(ends: { name: string; y: number }[]): string[] {
  let below = Infinity;
  return ends
    .sort((a, b) => b.y - a.y)
    .map(({ name, y }) => {
      below = Math.min(y, below - LINE_HEIGHT);
      return label(WIDTH - ROOM_FOR_NAMES + 14, below, name, { "font-weight": 600 });
    });
}

/** Curves over two numeric axes. With several, there is a legend, and short names also stand at the curves' ends. */
export function lineChart(chart: LineChart): Picture {
  const { x, y, curves } = chart;
  const several = curves.length > 1;
  const lines = curves.filter(({ style, points }) => style !== "dots" && points.length > 0);
  const named = several && lines.length > 0 && lines.every(({ name }) => name.length <= 10);
  const keys = curves.map(({ name, style }) => ({ name, itemStyle: { opacity: style === "dashed" ? 0 : 1 } }));
  return draw(chart, {
    option: {
      grid: { ...PLOT_AREA, ...(named && { right: ROOM_FOR_NAMES }), ...(!several && { top: LEGEND.top + 16 }) },
      legend: { ...LEGEND, show: several, data: keys },
      xAxis: { ...numberAxis(x, 38), splitLine: { show: false } },
      yAxis: numberAxis(y, 52),
      series: curves.map(seriesOf),
    },
    details: curves.map(describe),
    overlay(drawn) {
      const heightOf = (points: Point[]): number => drawn.convertToPixel({ yAxisIndex: 0 }, points.at(-1)![1]);
      return named ? namesAt(lines.map(({ name, points }) => ({ name, y: heightOf(points) }))) : [];
    },
  });
}
