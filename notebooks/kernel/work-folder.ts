import { existsSync, realpathSync } from "node:fs";
import Module from "node:module";
import path from "node:path";
import { isStudentFile } from "../../grader/user-code.ts";
import { KIT, workFolder } from "../../grader/here.ts";

const STARTER = path.join(KIT, "starter");

/** Cells import "../starter/..." literally. This makes that mean the work folder, whichever it is. */
export function redirectToWorkFolder(): void {
  const loader = Module as unknown as { _resolveFilename(...args: unknown[]): string };
  const resolve = loader._resolveFilename;
  loader._resolveFilename = (...args) => {
    const file = resolve.apply(loader, args);
    const redirect = file.startsWith(STARTER + path.sep) && isStudentFile(file);
    return redirect ? path.join(workFolder(), path.relative(STARTER, file)) : file;
  };
}

/** A registered kernel can be picked for a notebook of another copy of the course, and would run the wrong files. */
export function belongsToAnotherCopy(notebookFolder: string): boolean {
  const launcher = path.join(notebookFolder, "kernel", "launch.js");
  return (
    existsSync(launcher) && realpathSync.native(path.dirname(launcher)) !== realpathSync.native(import.meta.dirname)
  );
}
