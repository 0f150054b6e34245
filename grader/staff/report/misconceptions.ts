import { readFileSync } from "node:fs";
import path from "node:path";
import { checkpointOf, type CheckResult } from "../../engine/results.ts";
import { project } from "../../project.ts";
import { oneLine } from "../one-line.ts";

const known = new Map<string, Map<string, string>>();

/** By label. They are needed where a mistake's own summary tells only what happened, and not why. */
function sentencesFor(checkpoint: string): Map<string, string> {
  const files = project.assignments
    .filter(({ checkpoints }) => checkpoints.some(({ id }) => id === checkpoint))
    .flatMap(({ name }) => project.folders.all(`tests/hidden/${name}/misconceptions.json`));
  return new Map(files.flatMap((file) => Object.entries<string>(JSON.parse(readFileSync(file, "utf8")))));
}

/** A failed check's mistake, as a sentence for a teacher. A class's failures are counted by it. */
export function misconceptionIn({ id, label, failure, file, hidden }: CheckResult): string | undefined {
  if (!label) return undefined;
  const sentence = known.getOrInsertComputed(checkpointOf({ id }), sentencesFor).get(label);
  if (sentence) return sentence;
  // Results of format 1 have only the label.
  if (!failure) return label;
  // A hidden failure does not name its subject.
  const subject = hidden && file ? path.posix.basename(file, ".ts") : failure.subject;
  return oneLine(`${subject} ${failure.mistake.summary}.`);
}
