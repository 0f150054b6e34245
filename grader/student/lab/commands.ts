import { existsSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import { KIT } from "../../here.ts";
import { solutionsOption, type WorkOptions } from "../options.ts";

export function addLabCommands(program: Command): void {
  // A template with no notebooks has no kernel.
  if (!existsSync(path.join(KIT, "notebooks", "kernel", "launch.js"))) return;
  const lab = program
    .command("lab")
    .description("open the notebooks in JupyterLab")
    .argument("[jupyter-options...]", "passed on to JupyterLab, such as --no-browser")
    .allowUnknownOption()
    .addOption(solutionsOption())
    .action(async (extra: string[], options: WorkOptions) => (await import("./open.ts")).openLab(extra, options));
  lab
    .command("register")
    .description("let VS Code, or any other Jupyter, find the notebooks' kernel")
    .action(async () => (await import("./register.ts")).registerKernel(lab.opts()));
  program
    .command("notebooks")
    .description("run notebooks from top to bottom, without Jupyter, and save their outputs")
    .argument("[filter]", "part of a notebook's name, such as 3 or growth")
    .addOption(solutionsOption())
    .action(async (filter: string | undefined, options: WorkOptions) => {
      await (await import("./rerun.ts")).rerunNotebooks(filter, options);
    });
}
