import type { Command } from "commander";

export function addAuthorCommands(program: Command): void {
  const about = "the assignment: the name of its folder in solutions/";
  program
    .command("new")
    .description("write a small working assignment, for you to edit")
    .argument("<name>", "its name, such as sorting")
    .action(async (name: string) => (await import("./new.ts")).newAssignment(name));
  program
    .command("stubs")
    .description("write an assignment's stubs from its solution")
    .argument("<name>", about)
    .action(async (name: string) => (await import("./stubs.ts")).writeStubs(name));
  program
    .command("audit")
    .description("change the solution in small ways, and show what the tests let through")
    .argument("<name>", about)
    .action(async (name: string) => (await import("./audit.ts")).audit(name));
}
