import { existsSync } from "node:fs";
import path from "node:path";
import { Command, CommanderError } from "commander";
import { addStudentCommands } from "./student/commands.ts";
import { published } from "./student/published.ts";
import { printable } from "./engine/text.ts";
import { project } from "./project.ts";
import { UsageError } from "./engine/usage-error.ts";

function refuseWhatComesLater([command, first = ""]: string[]): void {
  const named = [command, ...(["check", "hint", "play"].includes(command) ? [first.split("/")[0]] : [])];
  const name = named.find((word) => published().later?.includes(word));
  if (!name) return;
  throw new UsageError(`${name} comes with the update. Once that is announced, "npm run doctor" shows how to get it.`);
}

/** Without a "--" before them, npm keeps flags for itself, and passes them on only as variables. */
function refuseSwallowedFlags(program: Command, words: string[]): void {
  const { env } = process;
  if (!/^(run|test|start)/.test(env.npm_command ?? "") || words.some((word) => word.startsWith("-"))) return;
  const within = (command: Command): Command[] => {
    return [command, ...command.commands.filter((inner) => words.includes(inner.name())).flatMap(within)];
  };
  // npm takes --max to be short for a flag of its own.
  const variableOf = (name: string): string =>
    `npm_config_${name === "max" ? "maxsockets" : name.replaceAll("-", "_")}`;
  const kept = within(program)
    .flatMap(({ options }) => options)
    .find((option) => variableOf(option.name()) in env);
  if (!kept) return;
  const script = `npm run ${env.npm_lifecycle_event}`;
  throw new UsageError(
    `npm kept ${kept.long} for itself, because a -- is missing. Type the same again, with a lone -- after "${script}".`,
  );
}

async function run(words: string[]): Promise<void> {
  refuseWhatComesLater(words);
  const program = new Command("guesswork")
    .description("A kit for teaching TypeScript: stubs, checks, grades and notebooks.")
    .showSuggestionAfterError(false)
    .exitOverride();
  addStudentCommands(program, project.assignments);
  // A student's repo has no staff folder.
  if (existsSync(path.join(import.meta.dirname, "staff", "commands.ts"))) {
    (await import("./staff/commands.ts")).addStaffCommands(program);
  }
  refuseSwallowedFlags(program, words);
  await program.parseAsync();
}

// Nobody is reading any more, as after `| head`.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

/** Any error but a wrong call is left to bin.js, which looks for its cause among the repo's files. */
export const finished = run(process.argv.slice(2)).catch((error: unknown) => {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  if (!(error instanceof UsageError)) throw error;
  console.error(`error: ${printable(error.message)}`);
  process.exit(2);
});
