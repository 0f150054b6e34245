import type { Command } from "commander";
import { seedOption } from "../student/play/options";
import { addGradeCommands } from "./grade/commands";
import { addPublishCommands } from "./publish/commands";

/** Declares the staff's commands. Each loads its own code when it is called, so that no other command waits for it. */
export function addStaffCommands(program: Command): void {
  addGradeCommands(program);
  addPublishCommands(program);
  program
    .command("bench")
    .description("time the commands, and one ts-jest process for each submission beside them")
    .argument("[parts...]", "some of check, class, forms, large, staff, notebooks, units")
    .addOption(seedOption("submissions"))
    .action(async (parts: string[], { seed }: { seed?: number }) => {
      await (await import("../../tests/bench/bench")).bench(parts, seed);
    });
}
