import { existsSync, readFileSync } from "node:fs";
import { folders, HAS_SOLUTIONS } from "../../here.ts";
import { isStudentFile } from "../../user-code.ts";
import { printable, show } from "../../engine/text.ts";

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
  for (const [, file, line] of stack.matchAll(/^ +at (?:[^(\n]*\()??((?:[A-Z]:)?[\\/].*\.ts):(\d+):\d+\)?$/gim)) {
    if (!isStudentFile(file) || !existsSync(file)) continue;
    const source = readFileSync(file, "utf8").split(/\r\n?|\n/)[Number(line) - 1] ?? "";
    return { where: `${folders.pathOf(file)}:${line}`, source: source.trim().slice(0, 120) };
  }
  return undefined;
}

/** Puts what `subject` threw into words. It goes by names, since a notebook cell has an `Error` class of its own. */
export function explainThrown(subject: string, thrown: unknown): CodeError {
  if (thrown instanceof CodeError) return thrown;
  const { name, message, stack, stub } = Object(thrown) as Partial<Error & { stub: string }>;
  if (typeof stack !== "string") return new CodeError(`${subject} threw ${show(thrown)}.`);
  const place = placeIn(stack);
  if (name === "NotWrittenYet") {
    return new CodeError(`${stub} is not written yet${place ? ` (${place.where})` : ""}.`, stub);
  }
  // The rest of a "cannot find module" message lists our own files.
  const [said] = String(message).split("\nRequire stack:");
  if (name === "SyntaxError" && /^.+\.ts:\d+: /.test(said)) return new CodeError(`There is a syntax error at ${said}`);
  const what = said.startsWith("Maximum call stack")
    ? `${subject} ran out of stack. Does a function keep calling itself?`
    : `${subject} threw ${name}: ${said.slice(0, 300)}`;
  return new CodeError(place ? `${what}\n  At ${place.where}\n    ${place.source}` : what);
}

/** The line that follows "is not written yet" in the kit. A student's repo has nothing to add. */
export function solutionsTip(): string | undefined {
  return HAS_SOLUTIONS ? "To use the finished versions, add --solutions." : undefined;
}

/** Ends a command that cannot go on: the message, and exit status 1. */
export function giveUp(error: CodeError): void {
  console.log([error.message, error.stub && solutionsTip()].filter(Boolean).join("\n"));
  process.exitCode = 1;
}
