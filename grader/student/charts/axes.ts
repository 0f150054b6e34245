// What the charts share: a panel with two axes, and a legend.
import { BELOW_HEADING, label, MARGIN, RULE, shape, SOFT_INK, WIDTH, widthOf } from "./picture.ts";
import type { Scale } from "./scale.ts";

export const HEIGHT = 520;
export const BELOW_PANEL = 68;
export const RIGHT = WIDTH - 40;

const TICK_TEXT = { "font-size": 14, fill: SOFT_INK };
const MIDDLE = { "text-anchor": "middle" };

export type Box = Record<"left" | "right" | "top" | "bottom", number>;

export interface Panel extends Box {
  shapes: string[];
  xOf(value: number): number;
  yOf(value: number): number;
}

const widest = ({ ticks }: Scale): number => Math.max(0, ...ticks.map(({ text }) => widthOf(text, 14)));

/** Where a panel can begin, to leave room for its y axis. */
export const leftFor = (y: Scale): number => MARGIN + 30 + Math.max(widest(y), 24);

const line = (x1: number, y1: number, x2: number, y2: number, stroke = SOFT_INK): string =>
  shape("line", { x1, y1, x2, y2, stroke });

export function panelOf(box: Box, x: Scale, y: Scale): Panel {
  const { left, right, top, bottom } = box;
  const xOf = (value: number): number => left + x.share(value) * (right - left);
  const yOf = (value: number): number => bottom - y.share(value) * (bottom - top);
  /** Where the labels would touch, only every second or third is kept. */
  const spaced = ({ ticks }: Scale, each: number, room: number): Scale["ticks"] =>
    ticks.filter((_, at) => at % Math.max(1, Math.ceil((each * (ticks.length - 1)) / room)) === 0);
  const middle = (top + bottom) / 2;
  const shapes = [
    ...spaced(y, 18, bottom - top).flatMap(({ value, text }) => [
      line(left, Math.round(yOf(value)), right, Math.round(yOf(value)), RULE),
      label(left - 10, yOf(value), text, { ...TICK_TEXT, "text-anchor": "end" }),
    ]),
    ...spaced(x, widest(x) + 8, right - left).flatMap(({ value, text }) => [
      line(Math.round(xOf(value)), bottom, Math.round(xOf(value)), bottom + 5),
      label(xOf(value), bottom + 17, text, { ...TICK_TEXT, ...MIDDLE }),
    ]),
    line(left, bottom, right, bottom),
    label((left + right) / 2, bottom + 45, x.label, MIDDLE),
    label(0, 0, y.label, { ...MIDDLE, transform: `translate(${MARGIN + 6} ${middle}) rotate(-90)` }),
  ];
  return { ...box, shapes, xOf, yOf };
}

export interface Key {
  name: string;
  /** Draws a sample of the series around a point. */
  sample(x: number, y: number): string[];
}

/** The keys in rows under the heading, and the height at which a panel can then begin. One series needs none. */
export function legendOf(keys: Key[]): { shapes: string[]; top: number } {
  if (keys.length < 2) return { shapes: [], top: BELOW_HEADING + 20 };
  let [x, y] = [MARGIN, BELOW_HEADING + 12];
  const shapes = keys.flatMap(({ name, sample }) => {
    const width = 38 + widthOf(name) + 24;
    if (x > MARGIN && x + width > WIDTH) [x, y] = [MARGIN, y + 24];
    const key = [...sample(x + 15, y), label(x + 38, y, name)];
    x += width;
    return key;
  });
  return { shapes, top: y + 34 };
}
