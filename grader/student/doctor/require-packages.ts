import { ROOT } from "../paths";
import { UsageError } from "../usage-error";
import { packageTrouble } from "./packages";

/** Some packages load only in the middle of a check, where a missing one would pass for the grader's own fault. */
export function requirePackages(): void {
  const trouble = packageTrouble(ROOT);
  if (trouble) throw new UsageError(`${trouble} Run: npm ci`);
}
