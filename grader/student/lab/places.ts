import { cpSync, existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { INSTALLED, KIT, PROJECT, workFolderName, type WorkOptions } from "../../here.ts";

export const NOTEBOOKS = path.join(KIT, "notebooks");
export const KERNEL_FOLDER = path.join(NOTEBOOKS, "kernel");
export const LAUNCHER = path.join(KERNEL_FOLDER, "launch.js");

/** Where notebooks are kept and saved, which is never inside an installed package. */
export const TOP = INSTALLED && PROJECT === KIT ? process.cwd() : PROJECT;

/** The notebooks in a folder that have `filter` in their name. */
export function notebooksIn(folder: string, filter = ""): string[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /^[^.].*\.ipynb$/.test(name) && name.toLowerCase().includes(filter.toLowerCase()))
    .sort()
    .map((name) => path.join(folder, name));
}

/** The course's own notebooks. Where none of them fits, an installed kit hands out copies of the built-in ones, once. */
export function courseNotebooks(filter = ""): string[] {
  const own = notebooksIn(path.join(TOP, "notebooks"), filter);
  if (own.length > 0 || TOP === KIT) return own;
  const copies = path.join(TOP, "guesswork-notebooks");
  if (notebooksIn(NOTEBOOKS, filter).length > 0) {
    for (const file of notebooksIn(NOTEBOOKS)) cpSync(file, path.join(copies, path.basename(file)), { force: false });
  }
  return notebooksIn(copies, filter);
}

/** What tells a kernel which work folder to use. */
export function kernelEnv(options: WorkOptions): Record<string, string> {
  return { GUESSWORK_SOLUTIONS: workFolderName(options) === "starter" ? "0" : "1" };
}
