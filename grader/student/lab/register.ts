import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import type { WorkOptions } from "../../here.ts";
import { KERNEL_FOLDER, kernelEnv, LAUNCHER } from "./places.ts";

const SPEC = path.join("kernels", "guesswork", "kernel.json");

/** Where Jupyter and VS Code look for one user's kernels. */
function jupyterDataFolder(): string {
  const { JUPYTER_DATA_DIR, APPDATA, XDG_DATA_HOME } = process.env;
  if (JUPYTER_DATA_DIR) return JUPYTER_DATA_DIR;
  if (process.platform === "darwin") return path.join(homedir(), "Library", "Jupyter");
  if (process.platform === "win32" && APPDATA) return path.join(APPDATA, "jupyter");
  return path.join(XDG_DATA_HOME || path.join(homedir(), ".local", "share"), "jupyter");
}

export function registerKernel(options: WorkOptions): void {
  const spec = JSON.parse(readFileSync(path.join(KERNEL_FOLDER, SPEC), "utf8")) as { display_name: string };
  // Full paths, since an editor does not always have the terminal's PATH.
  const argv = [process.execPath, LAUNCHER, "{connection_file}"];
  const file = path.join(jupyterDataFolder(), SPEC);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify({ ...spec, argv, env: kernelEnv(options) }, null, 2)}\n`);
  console.log(`Wrote ${file}

In VS Code, reload the window and open a notebook. Choose Select Kernel, Jupyter Kernel, "${spec.display_name}".
Run this again if you move this folder or change your Node. To undo it, delete that file's folder.`);
}
