import { KIT } from "../../here.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { packageTrouble } from "./packages.js";

/** Some packages load only in the middle of a check, where a missing one would pass for the grader's own fault. */
export function requirePackages(): void {
  const trouble = packageTrouble(KIT);
  if (trouble) throw new UsageError(`${trouble} Run: npm ci`);
}
