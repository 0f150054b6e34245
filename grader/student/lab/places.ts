import { cpSync, readdirSync } from "node:fs";
import path from "node:path";
import { INSTALLED, KIT, workFolder, type WorkOptions } from "../../here.ts";

export const NOTEBOOKS = path.join(KIT, "notebooks");
export const KERNEL_FOLDER = path.join(NOTEBOOKS, "kernel");
export const LAUNCHER = path.join(KERNEL_FOLDER, "launch.js");

export function notebooksIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => name.endsWith(".ipynb") && !name.startsWith("."));
  return names.sort().map((name) => path.join(folder, name));
}

/** Where notebooks may be saved. An installed package must stay as it is, so it hands out copies, once. */
export function writableNotebooks(): string {
  if (!INSTALLED) return NOTEBOOKS;
  const copies = path.resolve("guesswork-notebooks");
  for (const file of notebooksIn(NOTEBOOKS)) cpSync(file, path.join(copies, path.basename(file)), { force: false });
  return copies;
}

/** What tells a kernel which work folder to use. */
export function kernelEnv(options: WorkOptions): Record<string, string> {
  return { GUESSWORK_SOLUTIONS: path.basename(workFolder(options)) === "starter" ? "0" : "1" };
}
