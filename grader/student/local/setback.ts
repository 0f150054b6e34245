import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { HAS_SOLUTIONS, ROOT, solutionsOption } from "../paths";
import { printable, show } from "../text";

/** Why a student's code gave no result, in words for that student. It is shown without a stack trace. */
export class Setback extends Error {
  override readonly name = "Setback";

  /** `stub` names the function that is not written yet, when that is all that is wrong. */
  constructor(
    message: string,
    readonly stub?: string,
  ) {
    super(printable(message));
  }
}

/** A file's path as the student knows it: from the top of the repo, with "/". */
export const pathInRepo = (file: string): string => path.relative(ROOT, file).replaceAll(path.sep, "/");

export function isStudentFile(file: string): boolean {
  return /^(starter|solutions)\/(?!provided\/)/.test(pathInRepo(file));
}

/** The innermost line of the student's own code in a stack trace. */
function placeIn(stack: string): { where: string; source: string } | undefined {
  for (const [, file, line] of stack.matchAll(/^ +at (?:[^(\n]*\()??((?:[A-Z]:)?[\\/].*\.ts):(\d+):\d+\)?$/gim)) {
    if (!isStudentFile(file) || !existsSync(file)) continue;
    const source = readFileSync(file, "utf8").split(/\r\n?|\n/)[Number(line) - 1] ?? "";
    return { where: `${pathInRepo(file)}:${line}`, source: source.trim().slice(0, 120) };
  }
  return undefined;
}

/** Puts what `subject` threw into words. It goes by names, since a notebook cell has an `Error` class of its own. */
export function setbackFrom(subject: string, thrown: unknown): Setback {
  if (thrown instanceof Setback) return thrown;
  const { name, message, stack, stub } = Object(thrown) as Partial<Error & { stub: string }>;
  if (typeof stack !== "string") return new Setback(`${subject} threw ${show(thrown)}.`);
  const place = placeIn(stack);
  if (name === "NotWrittenYet") {
    return new Setback(`${stub} is not written yet${place ? ` (${place.where})` : ""}.`, stub);
  }
  // The rest of a "cannot find module" message lists our own files.
  const [said] = String(message).split("\nRequire stack:");
  if (name === "SyntaxError" && /^.+\.ts:\d+: /.test(said)) return new Setback(`There is a syntax error at ${said}`);
  const what = said.startsWith("Maximum call stack")
    ? `${subject} ran out of stack. Does a function keep calling itself?`
    : `${subject} threw ${name}: ${said.slice(0, 300)}`;
  return new Setback(place ? `${what}\n  At ${place.where}\n    ${place.source}` : what);
}

/** The line that follows "is not written yet" in the kit. A student's repo has nothing to add. */
export function solutionsTip(): string | undefined {
  return HAS_SOLUTIONS ? `To use the finished versions, add ${solutionsOption().long}.` : undefined;
}

/** Ends a command that cannot go on: the message, and exit status 1. */
export function giveUp(setback: Setback): void {
  console.log([setback.message, setback.stub && solutionsTip()].filter(Boolean).join("\n"));
  process.exitCode = 1;
}
