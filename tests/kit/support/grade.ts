import { Lanes } from "../../../grader/staff/lanes/lanes.ts";
import type { Selection } from "../../../grader/engine/marking/check.ts";
import type { Graded } from "../../../grader/engine/results.ts";
import { type Changes, withChanges } from "../../programs/program.ts";

/** Grades variations on a work folder as one class, hidden checks included. */
export async function gradeVariants(
  variants: Changes[],
  selection: Selection,
  base: "solutions" | "starter" = "solutions",
): Promise<Graded[]> {
  using lanes = new Lanes({ seed: "a test seed", ...selection });
  return await Promise.all(variants.map(async (changes) => lanes.grade(await withChanges(changes, base))));
}

/** The checks that cost points or, being a bonus, were not earned. */
export const lost = (graded: Graded) => graded.checks.filter((check) => check.status !== "passed");
