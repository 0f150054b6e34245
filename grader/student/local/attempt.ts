import inspector from "node:inspector";
import { withDeadline } from "../../engine/deadline.ts";
import { withPrints } from "./printing.ts";
import { CodeError, explainCrash, explainThrown } from "./code-error.ts";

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
    return "value" in timed ? timed.value : explainCrash(subject, { cause: "endless" });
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
