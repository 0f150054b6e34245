// A strategy's own variables, as a replay shows them.
import path from "node:path";
import type { Snapshot } from "guesswork/local";
import { findSlip, type Slip } from "./bounds.ts";
import type { Game } from "./game.ts";

const MOST_VARIABLES = 8;

export interface Variables {
  /** One for each question, then one for the end. Each lists its place and its variables, in columns of even width. */
  rows: { name: string; text: string }[][];
  slip?: Slip;
}

/** The variables of a game that was watched. A row is empty where nothing was seen. */
export function variablesOf(game: Game): Variables {
  const { snapshots, min, max } = game;
  const seen = snapshots.filter((snapshot) => snapshot !== undefined);
  const valuesOf = (name: string): unknown[] => seen.flatMap(({ variables }) => variables.get(name) ?? []);
  // The heading gives the range already, unless the strategy changes it.
  const keepsRange = valuesOf("min").every((value) => value === min) && valuesOf("max").every((value) => value === max);
  const names = new Set(seen.flatMap(({ variables }) => [...variables.keys()]));
  const all = [...(keepsRange ? names.difference(new Set(["min", "max"])) : names)];
  const isSteady = (name: string): number => Number(new Set(valuesOf(name)).size === 1);
  const kept = all.toSorted((a, b) => isSteady(a) - isSteady(b)).slice(0, MOST_VARIABLES);

  const oneFile = new Set(seen.map(({ file }) => file)).size === 1;
  const placeOf = ({ file, line }: Snapshot): string =>
    line === undefined ? "" : `${oneFile ? "" : `${path.basename(file)} `}line ${line}`;
  const textOf = (name: string, snapshot: Snapshot): string =>
    name === "" ? placeOf(snapshot) : snapshot.variables.has(name) ? `${name} ${snapshot.variables.get(name)}` : "";
  const columns = ["", ...all.filter((name) => kept.includes(name))].map((name) => {
    return { name, width: Math.max(0, ...seen.map((snapshot) => textOf(name, snapshot).length)) };
  });
  const rows = snapshots.map((snapshot) =>
    snapshot ? columns.map(({ name, width }) => ({ name, text: textOf(name, snapshot).padEnd(width) })) : [],
  );
  return { rows, slip: game.found ? undefined : findSlip(game, snapshots) };
}

/** One row as plain text: "line 14   lo 8   hi 15   mid 11". */
export const rowText = (row: { text: string }[] = []): string =>
  row
    .map(({ text }) => text)
    .join("   ")
    .trim();
