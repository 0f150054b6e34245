import { type Command, Option } from "commander";
import { courseOption } from "../grade/flags.ts";
import type { GradescopeFlags } from "./gradescope/build.ts";
import type { ReleaseFlags } from "./release/release.ts";

const stubsOption = (): Option =>
  new Option("--stubs-pass", "the stubs are meant to pass some checks, as in code to debug");

export function addPublishCommands(program: Command): void {
  program
    .command("release")
    .description("build the students' template repo, or add the update or a fix to it")
    .argument("<dir>", "the template's folder: new, empty, or one that release made")
    .addOption(
      new Option("--phase <n>", "1 starts the template and 2 adds the rest (default: the phase that it is in)").choices(
        ["1", "2"],
      ),
    )
    .addOption(stubsOption())
    .addOption(courseOption())
    .action(async (dir: string, flags: ReleaseFlags) => {
      await (await import("./release/release.ts")).release(dir, flags);
    });
  program
    .command("gradescope")
    .description("build a Gradescope autograder zip for each checkpoint")
    .option("--only <checkpoints>", "only these, such as cp2")
    .option("--out <path>", "a folder for the zips, or the name of one zip (default: gradescope-<checkpoint>.zip)")
    .addOption(stubsOption())
    .addOption(courseOption())
    .action(async (flags: GradescopeFlags) => {
      await (await import("./gradescope/build.ts")).buildAutograders(flags);
    });
}
