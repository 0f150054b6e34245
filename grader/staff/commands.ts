import type { Command } from "commander";
import { addAuthorCommands } from "./author/commands.ts";
import { addDeskCommands } from "./desk/commands.ts";
import { addGradeCommands } from "./grade/commands.ts";
import { addPublishCommands } from "./publish/commands.ts";
import { addSystemCommands } from "./systems/commands.ts";

/** Declares the staff's commands. Each loads its own code when it is called, so that no other command waits for it. */
export function addStaffCommands(program: Command): void {
  addAuthorCommands(program);
  addGradeCommands(program);
  addDeskCommands(program);
  addSystemCommands(program);
  addPublishCommands(program);
}
