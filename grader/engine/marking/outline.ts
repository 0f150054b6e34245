import type { Checkpoint } from "../project.ts";
import type { CheckInfo } from "../results.ts";

/** What a running check may know of the suite that it is part of. */
export interface Outline {
  checkpoints: Checkpoint[];
  /** By id, with those of other checkpoints that a check may need. */
  all: ReadonlyMap<string, CheckInfo>;
  /** The code in `provided/`, by path relative to the work folder. */
  provided: Map<string, string>;
}
