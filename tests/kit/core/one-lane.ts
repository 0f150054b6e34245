import { Lanes } from "../../../grader/staff/lanes/lanes.ts";
import { type Changes, withChanges } from "../../programs/program.ts";

/** Gives a function that grades variations on the solutions for cp2. All of a test file's calls share one process. */
export function oneLane(seed = "a test seed") {
  const lanes = new Lanes({ checkpoints: ["cp2"], seed });
  afterAll(() => lanes[Symbol.dispose]());
  return (variants: Changes[]) => Array.fromAsync(variants, async (changes) => lanes.grade(await withChanges(changes)));
}
