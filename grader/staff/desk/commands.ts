import type { Command } from "commander";

export function addDeskCommands(program: Command): void {
  void program;
}
