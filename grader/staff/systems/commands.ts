import type { Command } from "commander";

export function addSystemCommands(program: Command): void {
  void program;
}
