// What goes wrong in plain Node is told in the words that `check` uses for the same thing in the sandbox.
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { codeOf } from "../../engine/files.ts";
import { crashFailure, type Sources } from "../../engine/marking/crashes.ts";
import { fullMessage, mistake } from "../../engine/marking/failure.ts";
import type { Crash } from "../../engine/sandbox/sandbox.ts";
import { printable, show } from "../../engine/text.ts";
import { folders, HAS_SOLUTIONS, SOLUTIONS_FLAG } from "../../here.ts";
import { BadSyntax } from "../../transpile.ts";
import { isStudentFile } from "../../user-code.ts";

/** Why a student's code gave no result, in words for that student. It is shown without a stack trace. */
export class CodeError extends Error {
  override readonly name = "CodeError";
  readonly stub?: string;

  /** `stub` names the function that is not written yet, when that is all that is wrong. */
  constructor(message: string, stub?: string) {
    super(printable(message));
    this.stub = stub;
  }
}

/** The innermost line of the student's own code in a stack trace. */
function placeIn(stack: string): { where: string; source: string } | undefined {
  const frames = /^ +at (?:[^(\n]*\()??((?:[A-Z]:|file:)?[\\/].*\.ts):(\d+):\d+\)?$/gim;
  for (const [, address, line] of stack.matchAll(frames)) {
    const file = address.startsWith("file:") ? fileURLToPath(address) : address;
    if (!isStudentFile(file) || !existsSync(file)) continue;
    const source = codeOf(readFileSync(file)).split(/\r\n?|\n/)[Number(line) - 1] ?? "";
    return { where: `${folders.pathOf(file)}:${line}`, source: source.trim().slice(0, 120) };
  }
  return undefined;
}

/** Files are named here by their path from the top of the repo. */
const onDisk: Sources = {
  pathOf: (file) => file,
  placeOf(stack) {
    const place = placeIn(stack);
    return place && `At ${place.where}\n    ${place.source}`;
  },
  missing: (file) => ({
    subject: file,
    mistake: mistake("missing-file", "is missing", "was it renamed or moved?"),
    what: `${file} is missing.`,
  }),
};

export const explainCrash = (subject: string, crash: Crash): CodeError =>
  new CodeError(fullMessage(crashFailure(subject, crash, onDisk)));

/** Puts what `subject` threw into words. It goes by names, since a notebook cell has an `Error` class of its own. */
export function explainThrown(subject: string, thrown: unknown): CodeError {
  if (thrown instanceof CodeError) return thrown;
  if (thrown instanceof BadSyntax) {
    const problem = { ...thrown.problem, file: folders.pathOf(thrown.problem.file) };
    return explainCrash(subject, { cause: "syntax", problem });
  }
  const { name = "", message, stack, stub, requireStack } = Object(thrown) as Partial<Thrown>;
  if (typeof stack !== "string") return new CodeError(`${subject} threw ${show(thrown)}.`);
  if (name === "NotWrittenYet") {
    const place = placeIn(stack);
    return new CodeError(`${stub} is not written yet${place ? ` (${place.where})` : ""}.`, stub);
  }
  // The rest of a "cannot find module" message lists our own files.
  const [said] = String(message).split("\nRequire stack:");
  const specifier = /^Cannot find module '(.*)'$/.exec(said)?.[1];
  if (specifier && requireStack && isStudentFile(requireStack[0])) {
    return explainCrash(subject, { cause: "import", file: folders.pathOf(requireStack[0]), specifier });
  }
  if (said.startsWith("Maximum call stack")) return explainCrash(subject, { cause: "recursion" });
  return explainCrash(subject, { cause: "threw", name, message: said.slice(0, 300), stack });
}

type Thrown = Error & { stub: string; requireStack: string[] };

/** The line that follows "is not written yet" in the kit. A student's repo has nothing to add. */
export function solutionsTip(): string | undefined {
  return HAS_SOLUTIONS ? `To use the finished versions, add ${SOLUTIONS_FLAG}.` : undefined;
}

/** Ends a command that cannot go on: the message, and exit status 1. */
export function giveUp(error: CodeError): void {
  console.log([error.message, error.stub && solutionsTip()].filter(Boolean).join("\n"));
  process.exitCode = 1;
}
