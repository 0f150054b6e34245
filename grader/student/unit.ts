import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Command } from "commander";
import { ROOT } from "./paths";

/** A part of the course that is graded on its own. Its id is the first part of its checks' ids. */
export interface Checkpoint {
  id: string;
  title: string;
  /** The TypeScript files that its checks run, relative to the work folder. What they import comes along. */
  code: string[];
}

/** What `grader/units/<name>/unit.ts` exports as `unit`. Every command loads that file, so it imports little. */
export interface Unit {
  /** The name of its folders under `grader/units/`, `tests/public/` and `tests/hidden/`. */
  name: string;
  /** Units, and so checkpoints and checks, are listed in this order. */
  order: number;
  /** The release phase that first ships it. */
  phase: 1 | 2;
  checkpoints: Checkpoint[];
  /** What ships with it besides its grader and public checks: files or folders, relative to the top of the kit. */
  ships: string[];
  /** Declares its commands, and its game as a subcommand of `play`. */
  addCommands?(program: Command, play: Command): void;
}

export function units(): Unit[] {
  const folder = path.join(ROOT, "grader", "units");
  const load = createRequire(__filename);
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => (load(path.join(folder, name, "unit.ts")) as { unit: Unit }).unit)
    .sort((a, b) => a.order - b.order);
}

/** Several units may add to one checkpoint; the first gives it its title. */
export function checkpoints(): Checkpoint[] {
  const merged = new Map<string, Checkpoint>();
  for (const part of units().flatMap((unit) => unit.checkpoints)) {
    const earlier = merged.get(part.id);
    merged.set(part.id, earlier ? { ...earlier, code: [...earlier.code, ...part.code] } : part);
  }
  return [...merged.values()];
}
