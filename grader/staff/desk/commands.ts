import { type Command, InvalidArgumentError } from "commander";
import { acting, commandOnResults, filled, pastOption } from "../grade/flags.ts";

function whole(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError("It must be a whole number below 65536.");
}

export function addDeskCommands(program: Command): void {
  program
    .command("demo")
    .description("grade a built-in class of model-written samples")
    .option("--out <dir>", "the folder of the results", filled, "demo-grades")
    .action(acting(async (flags) => (await import("../grade/demo.ts")).demo(flags)));

  commandOnResults(program, "desk", "mark write-ups and code reviews in a browser")
    .requiredOption("--as <name>", "the marker, whose file in marks/ takes the marks", filled)
    .option("--port <n>", "the port on this computer (default: the marker's last, or any that is free)", whole)
    .addOption(pastOption())
    .action(acting(async (flags) => (await import("./serve.ts")).openDesk(flags)));

  commandOnResults(program, "leads", "look for copies again, without grading")
    .addOption(pastOption())
    .action(acting(async (flags) => (await import("../leads/show.ts")).showLeads(flags)));

  commandOnResults(
    program,
    "replay",
    "run a check on a student's code again, in the sandbox, and show all that happened",
  )
    .argument("<student>", "their id")
    .argument("<check>", "its id, or the start of it: cp2/binary")
    .option("--attempt <n>", "which attempt, counted from 1 (default: the one that was counted)", whole)
    .option("--copy <dir>", "run a copy of the files in this folder, where you can add prints or try a fix", filled)
    .action(acting(async (student, check, flags) => (await import("./replay.ts")).replay(student, check, flags)));
}
