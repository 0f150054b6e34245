import { readFileSync } from "node:fs";
import { folders } from "../here.ts";

/** What a release tells a student's repo about the course. The kit itself has no such file. */
export interface Published {
  /** The checkpoints that the course sets. */
  checkpoints?: string[];
  /** Points by check id, where the course differs from the kit. */
  points?: Record<string, number>;
  /** The commands, games and checkpoints that come with the update. */
  later?: string[];
  /** The hidden checks, which do not ship. */
  hidden?: { id: string; maxScore: number }[];
}

export const PUBLISHED_FILE = "tests/public/course.json";

export function published(): Published {
  const file = folders.locate(PUBLISHED_FILE);
  return file ? (JSON.parse(readFileSync(file, "utf8")) as Published) : {};
}
