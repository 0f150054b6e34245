import type { Command } from "commander";

/** Declares the staff's commands. Each loads its own code when it is called, so that no other command waits for it. */
export function addStaffCommands(program: Command): void {
  void program;
}
