export interface Axis {
  label: string;
  min?: number;
  max?: number;
  /** The distance between ticks. */
  step?: number;
  /** Makes it logarithmic: each tick is this many times the one before. */
  logBase?: number;
}

export interface Scale {
  label: string;
  ticks: { value: number; text: string }[];
  /** How far along the axis a value lies, from 0 to 1. It is not finite for one that cannot be drawn. */
  share(value: number): number;
}

const MOST_TICKS = 200;

/** A number as a chart's text gives it. */
export const figure = (n: number): string =>
  n.toLocaleString("en-US", Math.abs(n) < 0.1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 2 });

function tickText(n: number): string {
  const size = Math.abs(n);
  const notation = size >= 1e15 || (size > 0 && size < 1e-5) ? "scientific" : size >= 1e7 ? "compact" : "standard";
  return (n + 0).toLocaleString("en-US", { notation, maximumSignificantDigits: 12 });
}

/** The round number that is nearest above a rough step: 1, 2 or 5 times a power of ten. */
function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * [1, 2, 5, 10].find((times) => times * power >= rough * 0.999)!;
}

/** An axis that holds these values, and 0 if it can, in at most `parts` round steps. */
export function scaleOf({ label, logBase, ...axis }: Axis, values: number[], parts = 7): Scale {
  const along = (value: number): number => (logBase ? Math.log(value) / Math.log(logBase) : value);
  const places = [...values.map(along).filter(Number.isFinite), ...(logBase && values.length > 0 ? [] : [0])];
  const lowest = axis.min === undefined ? places.reduce((a, b) => Math.min(a, b), Infinity) : along(axis.min);
  const highest = axis.max === undefined ? places.reduce((a, b) => Math.max(a, b), lowest) : along(axis.max);
  const finest = logBase || values.every(Number.isInteger) ? 1 : 0;
  const step = (!logBase && axis.step) || Math.max(finest, roundStep((highest - lowest || 1) / parts));
  // The allowance keeps a rounding error from adding or losing a tick.
  const below = (place: number): number => Math.floor(place / step + 1e-9);
  const above = (place: number): number => Math.ceil(place / step - 1e-9);
  const from = axis.min === undefined ? below(lowest) * step : lowest;
  const to = axis.max === undefined ? Math.max(above(highest) * step, from + step) : highest;
  if (!(from < to && step > 0 && (to - from) / step <= MOST_TICKS)) {
    throw new RangeError(
      `The axis "${label}" cannot be drawn. It needs a min below its max (both above 0 with a logBase), ` +
        `and a step that gives at most ${MOST_TICKS} ticks.`,
    );
  }
  const ticks = Array.from({ length: below(to) - above(from) + 1 }, (_, at) => {
    const place = (above(from) + at) * step;
    const value = logBase ? logBase ** place : place;
    return { value, text: tickText(value) };
  });
  return { label, ticks, share: (value) => (along(value) - from) / (to - from) };
}
