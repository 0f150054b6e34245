import { type Axis, draw, figure, LEGEND, numberAxis, PLOT_AREA } from "./axes.ts";
import { colorAt, type Heading, label, type Picture, SOFT_INK, WIDTH } from "./picture.ts";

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
  /** A curve that would flatten the rest. It joins them in a smaller panel, with a scale of its own. */
  giant?: Curve;
}

// A shape for each curve tells them apart without colour.
const SYMBOLS = ["circle", "rect", "triangle", "diamond", "roundRect", "pin", "arrow"];
const MOST_SYMBOLS = 10;
const FEW_POINTS = 25;

function seriesOf({ name, points, style = "line", ...curve }: Curve, index: number): object {
  const color = curve.color ?? colorAt(index);
  if (style === "dots") {
    return { type: "scatter", name, data: points, color, symbolSize: 6, itemStyle: { opacity: 1 }, z: 1 };
  }
  const every = Math.ceil(points.length / MOST_SYMBOLS);
  const hasSymbol = (at: number): boolean => points.length <= FEW_POINTS || (points.length - 1 - at) % every === 0;
  return {
    type: "line",
    name,
    data: points,
    color,
    step: style === "steps" && "end",
    lineStyle: style === "dashed" ? { width: 2, type: [6, 5] } : { width: 3 },
    symbol: style === "dashed" ? "none" : SYMBOLS[index % SYMBOLS.length],
    symbolSize: (_: unknown, { dataIndex }: { dataIndex: number }) => (hasSymbol(dataIndex) ? 9 : 0),
  };
}

function describe({ name, points }: Curve): string {
  const ends = [points[0], points.at(-1)].map((point) => `(${point?.map(figure).join(", ")})`);
  return `${name}: from ${ends[0]} to ${ends[1]}`;
}

const ROOM_FOR_NAMES = 104;
const LINE_HEIGHT = 18;

/** Names at the right edge help when they are short, and the curves all end there at different heights. */
function canBeNamed(curves: Curve[]): boolean {
  const distinct = (axis: 0 | 1): number => new Set(curves.map(({ points }) => points.at(-1)![axis])).size;
  return distinct(0) === 1 && distinct(1) === curves.length && curves.every(({ name }) => name.length <= 10);
}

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

const SMALL_PANEL = { left: PLOT_AREA.left, width: 190 };
const BESIDE_SMALL_PANEL = SMALL_PANEL.left + SMALL_PANEL.width + 64;

/** Curves over two numeric axes. With several, there is a legend, and short names also stand at the curves' ends. */
export function lineChart(chart: LineChart): Picture {
  const { x, y, curves, giant } = chart;
  const all = giant ? [...curves, giant] : curves;
  const lines = curves.filter(({ style, points }) => style !== "dots" && points.length > 0);
  const named = all.length > 1 && canBeNamed(lines);
  const top = all.length === 1 ? LEGEND.top + 16 : PLOT_AREA.top + (giant ? 28 : 0);
  const main = { ...PLOT_AREA, top, ...(named && { right: ROOM_FOR_NAMES }) };
  const panels = giant
    ? [
        { curves, grid: { ...main, left: BESIDE_SMALL_PANEL }, x, y: { ...y, label: "" } },
        { curves: all, grid: { ...SMALL_PANEL, top, bottom: main.bottom }, x, y: { label: y.label } },
      ]
    : [{ curves, grid: main, x, y }];
  const captions = [`Without ${giant?.name}`, `With ${giant?.name}`];
  const keys = all.map(({ name, style }) => ({ name, itemStyle: { opacity: style === "dashed" ? 0 : 1 } }));
  return draw(chart, {
    option: {
      grid: panels.map(({ grid }) => grid),
      legend: { ...LEGEND, show: all.length > 1, data: keys },
      xAxis: panels.map(({ x }, gridIndex) => ({ ...numberAxis(x, 38), gridIndex, splitLine: { show: false } })),
      yAxis: panels.map(({ y }, gridIndex) => ({ ...numberAxis(y, 52), gridIndex })),
      series: panels.flatMap((panel, at) =>
        panel.curves.map((curve, index) => ({
          ...seriesOf(curve, index),
          showSymbol: at === 0 && (all.length > 1 || curve.points.length <= FEW_POINTS),
          xAxisIndex: at,
          yAxisIndex: at,
        })),
      ),
    },
    details: all.map(describe),
    overlay(drawn) {
      const heightOf = (points: Point[]): number => drawn.convertToPixel({ yAxisIndex: 0 }, points.at(-1)![1]);
      return [
        ...(named ? namesAt(lines.map(({ name, points }) => ({ name, y: heightOf(points) }))) : []),
        ...(giant ? panels.map(({ grid }, at) => label(grid.left, top - 22, captions[at], { fill: SOFT_INK })) : []),
      ];
    },
  });
}
