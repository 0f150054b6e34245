import { existsSync } from "node:fs";
import path from "node:path";
import { Command, CommanderError } from "commander";
import { addCheckCommand } from "./student/check-command";
import { units } from "./student/unit";
import { UsageError } from "./student/usage-error";

async function main(): Promise<void> {
  const program = new Command("guesswork")
    .description("A course kit on search strategies.")
    .showSuggestionAfterError(false)
    .exitOverride();
  addCheckCommand(program);
  const play = program.command("play").description("play a game in the terminal");
  for (const unit of units()) unit.addCommands?.(program, play);
  // A student's repo has no staff folder.
  if (existsSync(path.join(__dirname, "staff", "commands.ts"))) {
    (await import("./staff/commands")).addStaffCommands(program);
  }
  await program.parseAsync();
}

main().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  if (!(error instanceof UsageError)) throw error;
  console.error(`error: ${error.message}`);
  process.exit(2);
});
