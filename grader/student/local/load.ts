import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { workFolder, type WorkOptions } from "../paths";
import { attempt } from "./attempt";
import { isStudentFile, pathInRepo, Setback } from "./setback";

const load = createRequire(__filename);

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
): Exports | Setback {
  const full = path.join(workFolder(options), file);
  const subject = pathInRepo(full);
  if (!existsSync(full)) return new Setback(`${subject} is missing. Was it renamed or moved?`);
  forgetStudentFiles();
  const exported = attempt(subject, () => load(full) as Exports, SECONDS_TO_LOAD);
  if (exported instanceof Setback) return exported;
  const absent = names.find((name) => exported[name] === undefined);
  return absent ? new Setback(`${subject} does not export ${absent}. Was it renamed, or is "export" gone?`) : exported;
}
