// `guesswork/local`: for commands and notebooks, which run a student's own code in plain Node rather than in the sandbox.
import { seededChance } from "../starter/provided/chance.ts";

export { attempt, attemptOrThrow } from "./student/local/attempt.ts";
export { importWork, loadWork, workFiles } from "./student/local/load.ts";
export { allowUserCode, finishAwaits, forgetStudentFiles, resolveImport } from "./user-code.ts";
export { withPrints } from "./student/local/printing.ts";
export { type Ask, withPrompt } from "./student/local/prompt.ts";
export { giveUp, CodeError, explainThrown, solutionsTip } from "./student/local/code-error.ts";
export { type AskFor, atTheTable, doWithout, Refusal } from "./student/local/table.ts";
export { type Snapshot, Watch } from "./student/local/watch.ts";
export { withDeadline } from "./engine/deadline.ts";
export { indent, printable } from "./engine/text.ts";
export { INSTALLED, PROJECT, workFolder } from "./here.ts";

/** Runs a job with `Math.random` seeded, so that shuffles and lucky guesses are the same every time. */
export function withSeed<T>(seed: number, job: () => T): T {
  const original = Math.random;
  Math.random = seededChance(seed);
  try {
    return job();
  } finally {
    Math.random = original;
  }
}
