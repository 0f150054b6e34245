import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { UsageError } from "../../engine/usage-error.ts";
import type { WorkOptions } from "../../here.ts";
import { jupyterLab } from "./jupyter.ts";
import { courseNotebooks, KERNEL_FOLDER, kernelEnv, TOP } from "./places.ts";

export async function openLab(extra: string[], options: WorkOptions): Promise<void> {
  if (extra[0]?.startsWith("-") === false) {
    throw new UsageError(`lab does not know "${extra[0]}". It takes "register", or options for JupyterLab.`);
  }
  process.exitCode = 1;
  const [program, ...before] = (await jupyterLab()) ?? [];
  if (!program) return;
  const [first] = courseNotebooks();
  // From the top of the repo, a student's file can be edited in the next tab.
  const args = [
    `--ServerApp.root_dir=${TOP}`,
    `--FileContentsManager.preferred_dir=${first ? path.dirname(first) : TOP}`,
  ];
  const JUPYTER_PATH = [KERNEL_FOLDER, process.env.JUPYTER_PATH].filter(Boolean).join(path.delimiter);
  const env = { ...process.env, ...kernelEnv(options), JUPYTER_PATH };

  // Ctrl-C reaches Jupyter too, which asks before it stops, so we wait for it.
  process.on("SIGINT", () => {});
  const jupyter = spawn(program, [...before, ...args, ...extra], { env, stdio: "inherit" });
  process.on("SIGTERM", () => jupyter.kill());
  const [status] = await once(jupyter, "exit").catch((error: Error) => {
    throw new UsageError(`${program} does not start: ${error.message}`);
  });
  process.exitCode = status ?? 1;
}
