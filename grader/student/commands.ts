import { Command } from "commander";
import { addLabCommands } from "./lab/commands.ts";
import { solutionsOption, type WorkOptions } from "./options.ts";
import type { Unit } from "../engine/project.ts";

/** Declares the commands of a student's repo that has these units. */
export function addStudentCommands(program: Command, units: Unit[]): void {
  program
    .command("check")
    .description("run the public checks on your work")
    .argument("[filter]", "part of a check's id, as the report shows it in brackets")
    .option("--watch", "check again whenever a file is saved")
    .addOption(solutionsOption())
    .action(async (filter: string | undefined, flags: WorkOptions & { watch?: boolean }) => {
      await (await import("./check.ts")).checkWork(filter, flags);
    });
  program
    .command("hint")
    .description("get a second hint for the check that you are stuck on, and then a third")
    .argument("[filter]", "part of that check's id; the next one to work on, if not given")
    .addOption(solutionsOption())
    .action(async (filter: string | undefined, flags: WorkOptions) => (await import("./hint.ts")).hint(filter, flags));
  program
    .command("doctor")
    .description("look at your set-up and your git repo, and name the next step")
    .action(async () => {
      await (await import("./doctor/doctor.ts")).doctor();
    });
  addLabCommands(program);
  const play = new Command("play").description("play a game in the terminal").copyInheritedSettings(program);
  for (const unit of units) unit.addCommands?.(program, play);
  const games = play.commands.map((game) => game.name());
  if (games.length > 0) program.addCommand(play.showHelpAfterError(`First name the game: ${games.join(", ")}.`));
}
