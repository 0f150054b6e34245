import type { Place } from "./secrets.ts";

/** The update renames the maze's constant. */
export const OLD_NAME = "SPELL";
export const NEW_NAME = "INCANTATION";

/** The constants that can hold each place's answer. */
export const CONSTANTS: Record<Place, string[]> = {
  gatehouse: ["WATCHWORD"],
  crypt: ["GHOST"],
  library: ["BOOK"],
  chasm: ["BRIDGE"],
  ending: ["HATCHLING"],
  maze: [NEW_NAME, OLD_NAME],
};
