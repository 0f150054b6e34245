import { existsSync } from "node:fs";
import path from "node:path";
import { Option } from "commander";

/** The top of the kit, or of a student's repo. */
export const ROOT = path.resolve(__dirname, "..", "..");

const FINISHED = "solutions";

/** True in the kit, false in a student's repo. */
export const HAS_SOLUTIONS = existsSync(path.join(ROOT, FINISHED));

export interface WorkOptions {
  solutions?: boolean;
}

/** The folder to work on. Where there is no flag to pass, as in `npx jest`, an environment variable stands for it. */
export function workFolder({ solutions = process.env.GUESSWORK_SOLUTIONS === "1" }: WorkOptions = {}): string {
  return path.join(ROOT, solutions && HAS_SOLUTIONS ? FINISHED : "starter");
}

export function solutionsOption(): Option {
  return new Option(`--${FINISHED}`, `use ${FINISHED}/ instead of starter/`).hideHelp(!HAS_SOLUTIONS);
}
