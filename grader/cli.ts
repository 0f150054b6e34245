import { existsSync } from "node:fs";
import path from "node:path";
import { Command, CommanderError } from "commander";
import { addStudentCommands } from "./student/commands.ts";
import { published } from "./student/published.ts";
import { printable } from "./engine/text.ts";
import { project } from "./project.ts";
import { UsageError } from "./engine/usage-error.ts";

function refuseWhatComesLater([command, first = ""]: string[]): void {
  const named = [command, ...(command === "check" || command === "play" ? [first.split("/")[0]] : [])];
  const name = named.find((word) => published().later?.includes(word));
  if (!name) return;
  throw new UsageError(`${name} comes with the update. Once that is announced, "npm run doctor" shows how to get it.`);
}

async function main(): Promise<void> {
  refuseWhatComesLater(process.argv.slice(2));
  const program = new Command("guesswork")
    .description("A course kit on search strategies.")
    .showSuggestionAfterError(false)
    .exitOverride();
  addStudentCommands(program, project.assignments);
  // A student's repo has no staff folder.
  if (existsSync(path.join(import.meta.dirname, "staff", "commands.ts"))) {
    (await import("./staff/commands.ts")).addStaffCommands(program);
  }
  await program.parseAsync();
}

// Nobody is reading any more, as after `| head`.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

main().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  console.error(error instanceof UsageError ? `error: ${printable(error.message)}` : error);
  process.exit(error instanceof UsageError ? 2 : 1);
});
