import { BELOW_PANEL, HEIGHT, leftFor, legendOf, type Panel, panelOf, RIGHT } from "./axes.ts";
import { colorAt, type Heading, label, type Picture, picture, shape, SOFT_INK, WIDTH } from "./picture.ts";
import { type Axis, figure, type Scale, scaleOf } from "./scale.ts";

export type Point = [x: number, y: number];

export interface Curve {
  name: string;
  /** Pairs of x and y. The type is this wide because TypeScript takes `[n, n * n]` for an array of any length. */
  points: readonly (readonly number[])[];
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

// A shape for each curve tells them apart without colour: a circle, a square, a triangle, a diamond and a cross.
const SYMBOLS = [
  "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  "m-4.5-4.5h9v9h-9z",
  "m0-6l6 10h-12z",
  "m0-6l6 6l-6 6l-6-6z",
  "m-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
];
const MOST_SYMBOLS = 10;
const FEW_POINTS = 25;

/** A curve through places on the page, with its symbol at those that `hasSymbol` picks. */
function drawn(curve: Curve, index: number, places: Point[], hasSymbol: (at: number) => boolean): string[] {
  const { style, color = colorAt(index) } = curve;
  if (style === "dots") return places.map(([cx, cy]) => shape("circle", { cx, cy, r: 3, fill: color }));
  const d = places.map(([x, y], at) => (at === 0 ? `M${x} ${y}` : style === "steps" ? `H${x}V${y}` : `L${x} ${y}`));
  const pen = { d: d.join(""), fill: "none", stroke: color, "stroke-linejoin": "round" };
  if (style === "dashed") return [shape("path", { ...pen, "stroke-width": 2, "stroke-dasharray": "6 5" })];
  const symbols = places
    .filter((_, at) => hasSymbol(at))
    .map(([x, y]) => `M${x} ${y}${SYMBOLS[index % SYMBOLS.length]}`);
  return [shape("path", { ...pen, "stroke-width": 3 }), shape("path", { d: symbols.join(""), fill: color })];
}

/** A point that has no place, such as Infinity, is left out. */
const placesIn = ({ xOf, yOf }: Panel, { points }: Curve): Point[] =>
  points.map(([x, y]): Point => [xOf(x), yOf(y)]).filter((place) => place.every(Number.isFinite));

function curvesIn(panel: Panel, curves: Curve[], withSymbols: boolean): string[] {
  const layers = curves.map((curve, index) => {
    const places = placesIn(panel, curve);
    const few = places.length <= FEW_POINTS;
    const every = few ? 1 : Math.ceil(places.length / MOST_SYMBOLS);
    const wanted = withSymbols && (few || curves.length > 1);
    return drawn(curve, index, places, (at) => wanted && (places.length - 1 - at) % every === 0);
  });
  // A picture within the picture cuts off what lies beyond an axis's own min or max.
  const box = [panel.left - 7, panel.top - 7, panel.right - panel.left + 14, panel.bottom - panel.top + 14];
  const frame = `<svg x="${box[0]}" y="${box[1]}" width="${box[2]}" height="${box[3]}" viewBox="${box.join(" ")}">`;
  return [...panel.shapes, frame, ...layers.flat(), "</svg>"];
}

function describe({ name, points }: Curve): string {
  const odd = points.find((point) => point?.length !== 2);
  if (odd !== undefined)
    throw new RangeError(`Each point of "${name}" must be a pair [x, y], but one is ${JSON.stringify(odd)}.`);
  const ends = [points[0], points.at(-1)].map((point) => `(${point?.map(figure).join(", ")})`);
  return points.length > 0 ? `${name}: from ${ends[0]} to ${ends[1]}` : `${name}: no points`;
}

const ROOM_FOR_NAMES = 104;
const LINE_HEIGHT = 18;

/** Names at the right edge help when they are short, and the curves all end there at different heights. */
function canBeNamed(curves: Curve[]): boolean {
  const distinct = (axis: 0 | 1): number => new Set(curves.map(({ points }) => points.at(-1)![axis])).size;
  return distinct(0) === 1 && distinct(1) === curves.length && curves.every(({ name }) => name.length <= 10);
}

/** Each name beside its curve's end. From the lowest up, a name moves clear of the one below. */
function namesBeside(panel: Panel, curves: Curve[]): string[] {
  let below = Infinity;
  return curves
    .map((curve) => ({ name: curve.name, y: Math.max(panel.top, placesIn(panel, curve).at(-1)?.[1] ?? 0) }))
    .sort((a, b) => b.y - a.y)
    .map(({ name, y }) => {
      below = Math.min(y, panel.bottom, below - LINE_HEIGHT);
      return label(panel.right + 14, below, name, { "font-weight": 600 });
    });
}

const SMALL_PANEL_WIDTH = 190;

/** Curves over two numeric axes. With several, there is a legend, and short names also stand at the curves' ends. */
export function lineChart(chart: LineChart): Picture {
  const { curves, giant } = chart;
  const all = giant ? [...curves, giant] : curves;
  const details = all.map(describe);
  const scale = (axis: Axis, shown: Curve[], at: 0 | 1): Scale =>
    scaleOf(
      axis,
      shown.flatMap(({ points }) => points.map((point) => point[at])),
    );
  const legend = legendOf(
    all.map((curve, index) => ({
      name: curve.name,
      sample: (x, y) =>
        drawn(
          curve,
          index,
          [-13, 0, 13].map((dx) => [x + dx, y]),
          (at) => at === 1,
        ),
    })),
  );
  const lines = curves.filter(({ style, points }) => style !== "dots" && points.length > 0);
  const named = all.length > 1 && canBeNamed(lines);
  const [x, y] = [scale(chart.x, all, 0), scale(chart.y, curves, 1)];
  const box = {
    left: leftFor(y),
    right: named ? WIDTH - ROOM_FOR_NAMES : RIGHT,
    top: legend.top,
    bottom: HEIGHT - BELOW_PANEL,
  };
  const shapes = [...legend.shapes];
  if (giant) {
    const tall = scale({ label: y.label }, all, 1);
    box.top += 26;
    const small = panelOf({ ...box, left: leftFor(tall), right: leftFor(tall) + SMALL_PANEL_WIDTH }, x, tall);
    box.left += small.right - 20;
    y.label = "";
    shapes.push(
      ...curvesIn(small, all, false),
      label(small.left, box.top - 22, `With ${giant.name}`, { fill: SOFT_INK }),
      label(box.left, box.top - 22, `Without ${giant.name}`, { fill: SOFT_INK }),
    );
  }
  const panel = panelOf(box, x, y);
  return picture(
    chart,
    HEIGHT,
    [...shapes, ...curvesIn(panel, curves, true), ...(named ? namesBeside(panel, lines) : [])],
    details,
  );
}
