// The options that the commands on a folder of results share.
import { type Command, InvalidArgumentError, Option } from "commander";
import { UsageError } from "../../engine/usage-error.ts";

export const DEFAULT_OUT = "grades";
export const CLONE_SECONDS = 120;

export interface FolderFlags {
  out?: string;
  course?: string;
}

export interface GradeFlags extends FolderFlags {
  only?: string;
  student?: string;
  roster?: string;
  times?: string;
  past?: string[];
  cloneSeconds: number;
}

export const courseOption = (): Option =>
  new Option("--course <file>", "the course file (default: course.yaml, if there is one)");

export function filled(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError("It must not be empty.");
}

/** Declares a command that takes `--out` and `--course`. */
export const commandOnResults = (program: Command, name: string, description: string): Command =>
  program
    .command(name)
    .description(description)
    .option("--out <dir>", `the folder of the results (default: ${DEFAULT_OUT})`, filled)
    .addOption(courseOption());

/** A full disk, or a file that is open in Excel, is the user's to mend and needs no stack trace. */
export function acting<Args extends unknown[]>(
  action: (...args: Args) => Promise<void>,
): (...args: Args) => Promise<void> {
  return (...args) =>
    action(...args).catch((error: NodeJS.ErrnoException) => {
      throw error.syscall ? new UsageError(error.message) : error;
    });
}

export const pastOption = (): Option =>
  new Option(
    "--past <dir>",
    "also look for copies of the work here: earlier years', or solutions found online",
  ).argParser((next, earlier: string[] = []) => [...earlier, filled(next)]);
