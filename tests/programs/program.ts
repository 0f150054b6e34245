import path from "node:path";
import { pickStudentFiles, readWorkFolder, type StudentFiles } from "../../grader/engine/files.ts";
import { KIT } from "../../grader/here.ts";

/** Files to lay over a work folder, by path within it. `null` removes one. */
export type Changes = Record<string, string | null>;

/** A model-written variation on the solutions. */
export interface SampleProgram {
  /** Says what it is: `binaryRecursive`, `binaryDropsMidpoint`. */
  name: string;
  files: Changes;
}

/** A program with one believable mistake. */
export interface WrongProgram extends SampleProgram {
  /** The model-assigned labels whose hints are true of this mistake. The first is the one that fits it best. */
  labels: string[];
}

export async function withChanges(
  changes: Changes,
  base: "solutions" | "starter" = "solutions",
): Promise<StudentFiles> {
  const { contents } = await readWorkFolder(path.join(KIT, base));
  for (const [file, text] of Object.entries(changes)) {
    if (text === null) contents.delete(file);
    else contents.set(file, Buffer.from(text));
  }
  // The changes pass through the same rules as a real submission's files.
  return pickStudentFiles(
    [...contents].map(([path, bytes]) => ({ path, size: bytes.length, isLink: false, read: () => bytes })),
  );
}
