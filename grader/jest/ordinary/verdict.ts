// Why an ordinary test failed, as the student reads it.
import { types } from "node:util";
import type { Bridge } from "../../engine/bridge/bridge.ts";
import { crashFailure } from "../../engine/marking/crashes.ts";
import { type Failure, mistake, notWritten } from "../../engine/marking/failure.ts";
import type { Work } from "../../engine/marking/work.ts";
import { withoutTerminalCodes } from "../../engine/terminal-codes.ts";
import { show } from "../../engine/text.ts";
import type { TestCode } from "./test-code.ts";

/** An error, as text. Reading a student's error runs their code, so that is done once. */
export interface Thrown {
  name: string;
  message: string;
  stack: string;
  by: "student" | "expect" | "test";
}

/** What went wrong during one test, or one stretch of set-up. */
export interface Trouble {
  todo?: string;
  missing?: { file: string; name: string };
  /** An `expect` that failed in a callback, where student code could have caught it. */
  caught?: Thrown;
  thrown?: Thrown;
  neverSettled?: boolean;
  skippedAssertions?: boolean;
}

const WRONG_RESULT = mistake("wrong-result", "gave a wrong result");
const UNUSABLE = mistake("unusable-result", "gave a result that the test could not use");
const NEVER_SETTLES = mistake(
  "never-settles",
  "left the test waiting for a promise or a callback",
  "follow every path through the code. Does each one resolve or reject the promise, or call the callback?",
);
const SKIPPED = mistake("skipped-assertions", "never called a callback in which the test checks the result");
const MOST_LINES = 40;

export const isFailedExpect = (error: unknown): boolean =>
  types.isNativeError(error) &&
  (Object.hasOwn(error, "matcherResult") || Object.getOwnPropertyDescriptor(error, "code")?.value === "ERR_ASSERTION");

export function readThrown(error: unknown, bridge: Bridge): Thrown {
  const theirs = bridge.stackOf(error);
  const by = theirs !== undefined ? "student" : isFailedExpect(error) ? "expect" : "test";
  if (!types.isNativeError(error)) {
    return { by, name: "", message: by === "test" && typeof error === "string" ? error : show(error), stack: "" };
  }
  const cause =
    by === "test" && types.isNativeError(error.cause) ? `\n\n${error.cause.name}: ${error.cause.message}` : "";
  return {
    by,
    name: String(error.name).slice(0, 60),
    message: String(error.message) + cause,
    stack: theirs ?? String(error.stack),
  };
}

function shortened(message: string): string {
  const lines = withoutTerminalCodes(message.slice(0, 20_000)).trimEnd().split("\n");
  const kept = lines.slice(0, MOST_LINES).map((line) => (line.length > 300 ? `${line.slice(0, 300)}...` : line));
  return [...kept, ...(lines.length > MOST_LINES ? ["..."] : [])].join("\n");
}

/** An unwritten stub or a crash comes first, since either fails the test even if the test caught the error. */
export function failureOf(
  trouble: Trouble,
  work: Work,
  code: TestCode,
  { session, calls }: Bridge,
): Failure | undefined {
  if (trouble.todo !== undefined) return notWritten(trouble.todo);
  const subject = calls.last ?? "Your code";
  const seen = (failure: Failure): Failure => ({ evidence: String(calls), printed: session.takePrinted(), ...failure });
  if (session.crash) return seen(work.failureOfCrash(subject, session));
  if (trouble.missing) return crashFailure(subject, { cause: "no-export", ...trouble.missing }, work);
  const thrown = trouble.caught ?? trouble.thrown;
  if (thrown?.by === "student") {
    const { name, message, stack } = thrown;
    return seen(crashFailure(subject, { cause: "threw", name, message: message.slice(0, 300), stack }, work));
  }
  if (thrown) {
    const place = code.placeOf(thrown.stack);
    const isExpect = thrown.by === "expect" || /^\W*expect\b/.test(withoutTerminalCodes(thrown.message.slice(0, 50)));
    const said = shortened(isExpect || !thrown.name ? thrown.message : `${thrown.name}: ${thrown.message}`);
    return seen({
      subject,
      mistake: isExpect ? WRONG_RESULT : UNUSABLE,
      what: isExpect ? "The result was not what the test expects." : "The test stopped with an error.",
      evidence: [String(calls), said].filter(Boolean).join("\n\n"),
      note: place && `The test, at ${place.path}:${place.line}\n    ${place.source}`,
    });
  }
  const other = trouble.neverSettled ? NEVER_SETTLES : trouble.skippedAssertions && SKIPPED;
  return other ? seen({ subject, mistake: other, what: `${subject} ${other.summary}.` }) : undefined;
}
