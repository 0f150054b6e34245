import inspector from "node:inspector";
import { withDeadline } from "../../engine/deadline.ts";
import { withPrints } from "./printing.ts";
import { CodeError, explainThrown } from "./code-error.ts";

// Stack traces then give lines of the TypeScript, for every file that loads from here on.
process.setSourceMapsEnabled(true);

/**
 * Runs synchronous work that calls a student's code, and gives its result or the reason why there is none.
 * `subject` names that code. Under a debugger there is no time limit, so a breakpoint can wait.
 */
export function attempt<T>(subject: string, job: () => T, seconds = 3): T | CodeError {
  // Prints wait until the job is over, since stopping it halfway through a write would jam the output.
  const printed: string[] = [];
  try {
    if (inspector.url()) return job();
    const timed = withPrints(
      () => withDeadline(seconds * 1000, job),
      (text) => printed.push(text),
    );
    if ("value" in timed) return timed.value;
    return new CodeError(
      `${subject} was still running after ${seconds} seconds, so it was stopped. Is there a loop that never ends?`,
    );
  } catch (thrown) {
    return explainThrown(subject, thrown);
  } finally {
    for (const text of printed) console.log(text);
  }
}

/** The same, for a caller that cannot go on without the result: the error is thrown. */
export function attemptOrThrow<T>(subject: string, job: () => T, seconds?: number): T {
  const result = attempt(subject, job, seconds);
  if (result instanceof CodeError) throw result;
  return result;
}
