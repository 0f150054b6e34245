// Works out which of a strategy's variables are its bounds, from how they move and whatever they are called.
import type { Snapshot } from "guesswork/local";
import type { Transcript } from "./judge/transcript.ts";

/** The first moment at which a strategy's own bounds left the secret out. */
export interface Slip {
  /** How many questions had been answered. The variable is wrong in the snapshot with this index. */
  after: number;
  variable: string;
  text: string;
}

interface Bound {
  name: string;
  values: number[];
  /** The questions after which it moved. */
  moves: Set<number>;
}

/** A bound starts at its end of the range, moves only to beside the number just asked about, and is no mere probe. */
function boundsFrom(starts: number[], { questions }: Transcript, snapshots: Snapshot[]): Bound[] {
  return [...snapshots[0].variables.keys()].flatMap((name) => {
    const values = snapshots.map(({ variables }) => Number(variables.get(name)));
    const moves = [...values.keys()].slice(0, -1).filter((at) => values[at + 1] !== values[at]);
    const isProbe = questions.length > 1 && questions.every(({ n }, at) => at >= values.length || values[at] === n);
    const isBound = starts.includes(values[0]) && moves.every((at) => Math.abs(values[at + 1] - questions[at].n) <= 2);
    return isBound && !isProbe ? { name, values, moves: new Set(moves) } : [];
  });
}

function slipOf([low, high]: Bound[], secret: number): Slip | undefined {
  // Whether a bound counts itself in cannot be seen, so only one that has passed the secret is sure to be wrong.
  const after = low.values.findIndex((value, at) => value > secret || high.values[at] < secret);
  if (after < 1) return undefined;
  const [{ name, values }, side] = low.values[after] > secret ? [low, "above"] : [high, "below"];
  const moved = `${name} went from ${values[after - 1]} to ${values[after]}`;
  return { after, variable: name, text: `After Q${after}, ${moved}, which is ${side} the secret, ${secret}.` };
}

/** `all` has a snapshot for each question, and may have one more for the end. It gives nothing when in doubt. */
export function findSlip(game: Transcript, all: (Snapshot | undefined)[]): Slip | undefined {
  const { min, max, secret } = game;
  const snapshots = all.slice(0, [...all, undefined].indexOf(undefined)) as Snapshot[];
  if (secret === undefined || snapshots.length < 2) return undefined;
  const highs = boundsFrom([max - 1, max], game, snapshots);
  const pairs = boundsFrom([min - 1, min], game, snapshots).flatMap((low) => {
    // An answer moves one bound at most. A count of the rounds moves every time.
    return highs
      .filter((high) => high.name !== low.name && low.moves.isDisjointFrom(high.moves))
      .map((high) => [low, high]);
  });
  const moves = ([low, high]: Bound[]): number => low.moves.size + high.moves.size;
  const most = Math.max(...pairs.map(moves));
  const [slip, ...others] = pairs.filter((pair) => moves(pair) === most).map((pair) => slipOf(pair, secret));
  return others.every((other) => other?.text === slip?.text) ? slip : undefined;
}
