// What a student's source shows about a failure: its type errors, and a beginner's slip.
import { problemFailure } from "./crashes.ts";
import type { Failure } from "./failure.ts";
import { slipIn } from "./slips.ts";
import type { Work } from "./work.ts";

/** The file at fault with its helpers, but not the files that have checks of their own. */
function suspects(work: Work, checkpoint: string, { file }: Failure): string[] {
  const graded = work.suite.checkpoints.flatMap(({ files }) => files);
  // An instructor's own assignment keeps its files in a folder that has the checkpoint's name.
  const blamed = file ? [file] : graded.filter((one) => one.startsWith(`${checkpoint}/`));
  return work
    .reach(blamed)
    .filter((one) => one.endsWith(".ts") && work.has(one) && (blamed.includes(one) || !graded.includes(one)));
}

/** These failures already name their whole cause. */
const NEEDS_NO_CLUE = /^(type-error|conflict-markers|missing-.*|unreadable-file|bad-import|outside-world)$/;

export function withClues(work: Work, checkpoint: string, failure: Failure): Failure {
  if (NEEDS_NO_CLUE.test(failure.mistake.label)) return failure;
  const files = suspects(work, checkpoint, failure);
  const problems = work.problems(files).filter(({ file }) => files.includes(file));
  const errors = problems.filter(({ cause }) => cause === "type").slice(0, 3);
  if (errors.length > 0) failure = { ...failure, typeErrors: problemFailure(errors, work).evidence };
  if (failure.isSure) return failure;
  for (const file of files) {
    const slip = slipIn(
      work.text(file),
      problems.filter((problem) => problem.file === file),
      failure.subject,
    );
    if (!slip) continue;
    // A slip that can be seen beats a guess made from what the code did.
    const place = `${work.pathOf(file)}:${slip.line} ${slip.mistake.summary}:\n    ${slip.text}`;
    return { ...failure, mistake: slip.mistake, note: [failure.note, place].filter(Boolean).join("\n\n") };
  }
  return failure;
}
