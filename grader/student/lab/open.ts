import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { INSTALLED, KIT, type WorkOptions } from "../../here.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { KERNEL_FOLDER, kernelEnv, writableNotebooks } from "./places.ts";

// uvx fetches JupyterLab into a cache of its own, and installs nothing.
const WAYS_TO_START = [["jupyter-lab"], ["uvx", "--from", "jupyterlab", "jupyter-lab"]];

const INSTALL_UV =
  process.platform === "win32" ? "winget install astral-sh.uv" : "curl -LsSf https://astral.sh/uv/install.sh | sh";

export async function openLab(extra: string[], options: WorkOptions): Promise<void> {
  if (extra[0]?.startsWith("-") === false) {
    throw new UsageError(`lab does not know "${extra[0]}". It takes "register", or options for JupyterLab.`);
  }
  const notebooks = writableNotebooks();
  // From the top of the repo, a strategy can be edited in the next tab.
  const top = INSTALLED ? notebooks : KIT;
  const args = [`--ServerApp.root_dir=${top}`, `--FileContentsManager.preferred_dir=${notebooks}`, ...extra];
  const JUPYTER_PATH = [KERNEL_FOLDER, process.env.JUPYTER_PATH].filter(Boolean).join(path.delimiter);
  const env = { ...process.env, ...kernelEnv(options), JUPYTER_PATH };

  // Ctrl-C reaches Jupyter too, which asks before it stops, so we wait for it.
  process.on("SIGINT", () => {});
  for (const [program, ...before] of WAYS_TO_START) {
    const jupyter = spawn(program, [...before, ...args], { env, stdio: "inherit" });
    process.on("SIGTERM", () => jupyter.kill());
    try {
      const [status] = (await once(jupyter, "exit")) as [number | null];
      process.exitCode = status ?? 1;
      return;
    } catch (error) {
      // A folder on PATH that we may not read turns "not found" into EACCES.
      if (!["ENOENT", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    }
  }
  console.log(`JupyterLab is not installed. Run this line, open a new terminal, and try again:\n\n  ${INSTALL_UV}`);
  process.exitCode = 1;
}
