import type { Command } from "commander";

export function addPublishCommands(program: Command): void {
  void program;
}
