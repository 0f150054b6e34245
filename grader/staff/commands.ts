import type { Command } from "commander";
import { addGradeCommands } from "./grade/commands.ts";
import { addPublishCommands } from "./publish/commands.ts";

/** Declares the staff's commands. Each loads its own code when it is called, so that no other command waits for it. */
export function addStaffCommands(program: Command): void {
  addGradeCommands(program);
  addPublishCommands(program);
}
