import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { codeOf } from "../../engine/files.ts";
import { isTestFile } from "../../engine/project.ts";
import { folders, workFolderName, type WorkOptions } from "../../here.ts";
import { allowUserCode, finishAwaits, forgetStudentFiles } from "../../user-code.ts";
import { attemptOrThrow } from "./attempt.ts";
import { type CodeError, explainCrash, explainThrown } from "./code-error.ts";

const require = createRequire(import.meta.url);

// Loading may have to start the compiler, which takes a while on a slow machine.
const SECONDS_TO_LOAD = 15;

function exportsOf<Exports>(place: string, names: (keyof Exports & string)[]): Exports {
  const file = folders.locate(place);
  if (!file) throw explainCrash(place, { cause: "no-file", file: place });
  const exported = attemptOrThrow(place, () => require(file) as Exports, SECONDS_TO_LOAD);
  const name = names.find((name) => exported[name] === undefined);
  if (name) throw explainCrash(place, { cause: "no-export", file: place, name });
  return exported;
}

/** A fresh copy of a student's file, such as "guessing/binary.ts", which must export each of `names`. */
export async function importWork<Exports>(
  file: string,
  names: (keyof Exports & string)[],
  options?: WorkOptions,
): Promise<Exports | CodeError> {
  const place = `${workFolderName(options)}/${file}`;
  const onDisk = folders.locate(place);
  forgetStudentFiles();
  try {
    if (onDisk) await finishAwaits(onDisk, (load) => attemptOrThrow(place, load, SECONDS_TO_LOAD));
    return exportsOf(place, names);
  } catch (thrown) {
    return explainThrown(place, thrown);
  }
}

/** The same, for a caller that cannot wait. It refuses a file with a top-level `await`. */
export function loadWork<Exports>(
  file: string,
  names: (keyof Exports & string)[],
  options?: WorkOptions,
): Exports | CodeError {
  const place = `${workFolderName(options)}/${file}`;
  allowUserCode();
  forgetStudentFiles();
  try {
    return exportsOf(place, names);
  } catch (thrown) {
    return explainThrown(place, thrown);
  }
}

/** The student's code, by its path in the work folder. */
export function workFiles(options?: WorkOptions): Map<string, string> {
  const code = [...folders.filesIn(workFolderName(options))].filter(([file]) => {
    return file.endsWith(".ts") && !isTestFile(file) && !file.startsWith("provided/");
  });
  return new Map(code.map(([file, onDisk]) => [file, codeOf(readFileSync(onDisk))]));
}
