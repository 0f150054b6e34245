import { type Command, InvalidArgumentError, Option } from "commander";
import { acting, CLONE_SECONDS, commandOnResults, courseOption, filled, pastOption } from "./flags.ts";

const only = (): Option => new Option("--only <checkpoints>", "such as cp2,cp3 (default: all that the course sets)");

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 86_400) return Number(text);
  throw new InvalidArgumentError("It must be a number of seconds, up to a day.");
}

export function addGradeCommands(program: Command): void {
  const onResults = (name: string, description: string): Command => commandOnResults(program, name, description);

  program
    .command("init")
    .description("write the course file, with a new seed")
    .option("--course <file>", "where to write it (default: course.yaml)")
    .action(acting(async (flags) => (await import("../course/init.ts")).init(flags)));

  program
    .command("checks")
    .description("list every check's id and points")
    .addOption(only())
    .addOption(courseOption())
    .action(acting(async (flags) => (await import("./checks.ts")).showChecks(flags)));

  onResults("grade", "run the public and hidden checks on submissions")
    .argument("<path>", "a submission, a folder of them, a course system's download, or a roster with repos", filled)
    .addOption(only())
    .option("--roster <file>", "match the submissions in a folder or a download to this roster")
    .option("--times <file>", "the times of the uploads: Canvas's Late Assignments report")
    .option("--student <id>", "grade only this student; for one submission, whose it is", filled)
    .option("--clone-seconds <n>", "how long one clone may take", seconds, CLONE_SECONDS)
    .addOption(pastOption())
    .action(acting(async (given, flags) => (await import("./grade.ts")).grade(given, flags)));

  onResults("regrade", "check every attempt again, after a change to the checks or the points")
    .addOption(only())
    .option("--student <id>", "regrade only this student")
    .action(acting(async (flags) => (await import("./regrade.ts")).regrade(flags)));

  onResults("marks", "add up the marks files, deadlines and extensions again, without grading")
    .option("--sheet <name>", "write an empty marks file for a marker instead")
    .action(acting(async (flags) => (await import("./marks.ts")).marks(flags)));

  onResults("forget", "remove one record, such as one that was made under a wrong id")
    .argument("<id>", "its id, exactly")
    .action(acting(async (id, flags) => (await import("./forget.ts")).forget(id, flags)));
}
