import type { Student } from "../records/types.ts";
import { heading } from "./table.ts";

export interface Teams {
  all: Student[][];
  /** The team that a folder's or an upload's name means. */
  called(name: string): Student[] | undefined;
}

/** "Team 1" and "team-1" are one team, but 1.1 and 11 are two. */
const keyOf = (name: string): string => heading(name.replace(/(?<=\d)[^\p{L}\d]+(?=\d)/gu, "x")) || name;

export function teamsOf(rows: { student: Student; team?: string }[]): Teams {
  const grouped = Map.groupBy(
    rows.filter(({ team }) => team),
    ({ team = "" }) => keyOf(team),
  );
  const byKey = new Map(grouped.entries().map(([key, own]) => [key, own.map(({ student }) => student)]));
  // Canvas drops the punctuation from a group's name.
  const bare = Map.groupBy(grouped, ([, [{ team = "" }]]) => heading(team));
  function called(name: string): Student[] | undefined {
    const alike = bare.get(heading(name)) ?? [];
    return byKey.get(alike.length === 1 ? alike[0][0] : keyOf(name));
  }
  return { all: [...byKey.values()], called };
}
