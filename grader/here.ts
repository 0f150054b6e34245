// Where the kit is, and where the course is. They differ when the kit is installed as a dependency.
import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { Folders } from "./engine/folders.ts";

/** The top of this package: the kit's clone, a student's repo, or `node_modules/guesswork`. */
export const KIT = path.dirname(import.meta.dirname);

/** True when the kit is another project's dependency. Nothing may then be written inside it. */
export const INSTALLED = KIT.split(path.sep).includes("node_modules");

/**
 * The project that has this copy of the kit among its packages. A project's tests run outside the sandbox, so the
 * current folder, which may be a submission, never counts merely because it looks like a course.
 */
function dependent(): string | undefined {
  const parts = (INSTALLED ? KIT : process.cwd()).split(path.sep);
  return parts
    .map((_, at) => parts.slice(0, at + 1).join(path.sep) + path.sep)
    .find((folder) => {
      const link = path.join(folder, "node_modules", "guesswork");
      return existsSync(link) && realpathSync(link) === KIT && existsSync(path.join(folder, "package.json"));
    });
}

/** The top of the course: where `starter/`, `solutions/` and `tests/` are looked for first, and where files are written. */
export const PROJECT = path.resolve(dependent() ?? KIT);

/** The project's files, laid over the kit's. */
export const folders = new Folders([PROJECT, KIT]);

const FINISHED = "solutions";

/** Built from parts, so that students who search their repo do not come across the flag. */
export const SOLUTIONS_FLAG = `--${FINISHED}`;

/** True for staff, false in a student's repo. */
export const HAS_SOLUTIONS = folders.locate(FINISHED) !== undefined;

export interface WorkOptions {
  solutions?: boolean;
}

/** "starter" or "solutions". Where there is no flag to pass, as in `npx jest`, an environment variable stands for it. */
export function workFolderName({ solutions = process.env.GUESSWORK_SOLUTIONS === "1" }: WorkOptions = {}): string {
  return solutions && HAS_SOLUTIONS ? FINISHED : "starter";
}

/** The project's folder to work on. It may not exist, where the project has only the built-in units. */
export const workFolder = (options?: WorkOptions): string => path.join(PROJECT, workFolderName(options));
