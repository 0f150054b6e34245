import type { Command } from "commander";
import { solutionsOption, type WorkOptions } from "./paths";

export interface CheckFlags extends WorkOptions {
  watch?: boolean;
}

export function addCheckCommand(program: Command): void {
  program
    .command("check")
    .description("run the public checks on your work")
    .argument("[filter]", "part of a check's id, such as cp2, cp2/binary or shifted")
    .option("--watch", "check again whenever a file is saved")
    .addOption(solutionsOption())
    .action(async (filter: string | undefined, flags: CheckFlags) => {
      await (await import("./check")).checkWork(filter, flags);
    });
}
