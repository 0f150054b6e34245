import { createRequire } from "node:module";
import { folders, workFolderName, type WorkOptions } from "../../here.ts";
import { allowUserCode, isStudentFile } from "../../user-code.ts";
import { attempt } from "./attempt.ts";
import { CodeError } from "./code-error.ts";

const load = createRequire(import.meta.url);

// Loading may have to start the compiler, which takes a while on a slow machine.
const SECONDS_TO_LOAD = 15;

/** The next import of any student's file reads it again. `provided/` stays, so that its classes stay the same. */
export function forgetStudentFiles(): void {
  for (const file of Object.keys(load.cache)) if (isStudentFile(file)) delete load.cache[file];
}

/** A fresh copy of a student's file, such as "guessing/binary.ts", which must export each of `names`. */
export function loadWork<Exports>(
  file: string,
  names: (keyof Exports & string)[],
  options?: WorkOptions,
): Exports | CodeError {
  const subject = `${workFolderName(options)}/${file}`;
  const full = folders.locate(subject);
  if (!full) return new CodeError(`${subject} is missing. Was it renamed or moved?`);
  allowUserCode();
  forgetStudentFiles();
  const exported = attempt(subject, () => load(full) as Exports, SECONDS_TO_LOAD);
  if (exported instanceof CodeError) return exported;
  const absent = names.find((name) => exported[name] === undefined);
  return absent
    ? new CodeError(`${subject} does not export ${absent}. Was it renamed, or is "export" gone?`)
    : exported;
}
