import type { Command } from "commander";

export function addGradeCommands(program: Command): void {
  void program;
}
