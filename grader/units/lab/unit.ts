import { solutionsOption, type WorkOptions } from "../../student/paths";
import type { Unit } from "../../student/unit";

/** The notebooks' kernel and commands. Each game ships its own notebooks. */
export const unit: Unit = {
  name: "lab",
  order: 9,
  phase: 2,
  checkpoints: [],
  ships: ["notebooks/kernel", "notebooks/show.ts", "docs/notebooks.md"],
  addCommands(program) {
    const lab = program
      .command("lab")
      .description("open the notebooks in JupyterLab")
      .argument("[jupyter-options...]", "passed on to JupyterLab, such as --no-browser")
      .allowUnknownOption()
      .addOption(solutionsOption())
      .action(async (extra: string[], options: WorkOptions) => (await import("./open")).openLab(extra, options));
    lab
      .command("register")
      .description("let VS Code, or any other Jupyter, find the notebooks' kernel")
      .action(async () => (await import("./register")).registerKernel(lab.opts()));
    program
      .command("notebooks")
      .description("run notebooks from top to bottom, without Jupyter, and save their outputs")
      .argument("[filter]", "part of a notebook's name, such as 3 or growth")
      .addOption(solutionsOption())
      .action(async (filter: string | undefined, options: WorkOptions) => {
        await (await import("./rerun")).rerunNotebooks(filter, options);
      });
  },
};
