// For the commands that work on results that are there already.
import { UsageError } from "../../engine/usage-error.ts";
import { readCourse } from "../course/course.ts";
import { type ClassGrades, classGrades } from "../records/class-grades.ts";
import { takeOutFolder } from "../records/out-folder.ts";
import { hasResults, readResults, versionsOf } from "../records/results-file.ts";
import { shownPath, typedPath } from "../typed-path.ts";
import { DEFAULT_OUT, type FolderFlags } from "./flags.ts";

/** It takes no lock, so other commands can run meanwhile. Write only through `applyMarks`. */
export async function viewGrades({ out = DEFAULT_OUT, course }: FolderFlags): Promise<ClassGrades> {
  const outDir = typedPath(out);
  if (!hasResults(outDir))
    throw new UsageError(`${shownPath(outDir)} holds no results; grade first, or name their folder with --out`);
  const settings = await readCourse(course);
  const onDisk = { versions: versionsOf(outDir, settings.file), isWritten: false };
  return { ...classGrades(outDir, settings, readResults(outDir)), onDisk };
}

/** For a command that changes the records, and ends with `saveRun`. */
export async function takeGrades(flags: FolderFlags): Promise<ClassGrades & Disposable> {
  using taken = new DisposableStack();
  taken.use(await takeOutFolder(typedPath(flags.out ?? DEFAULT_OUT)));
  const grades = await viewGrades(flags);
  const kept = taken.move();
  return { ...grades, [Symbol.dispose]: () => kept.dispose() };
}
