import { existsSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../engine/usage-error.ts";
import { readCourse } from "../course/course.ts";
import { type Book, bookOf } from "../records/book.ts";
import { openOutFolder, readResults, RESULTS } from "../records/out-folder.ts";
import { shownPath, typedPath } from "../typed-path.ts";
import { DEFAULT_OUT, type FolderFlags } from "./flags.ts";

/** For the commands that work on results that are there already. */
export async function openBook({ out = DEFAULT_OUT, course }: FolderFlags): Promise<Book> {
  const outDir = typedPath(out);
  const earlier = openOutFolder(outDir);
  if (!earlier)
    throw new UsageError(`${shownPath(outDir)} holds no results; grade first, or name their folder with --out`);
  return bookOf(outDir, await readCourse(course), earlier);
}

export const openGrades = openBook;

/** Like `openGrades`, but it takes no lock, so other commands can run meanwhile. Write only through `applyMarks`. */
export async function viewGrades({ out = DEFAULT_OUT, course }: FolderFlags): Promise<Book> {
  const outDir = typedPath(out);
  if (!existsSync(path.join(outDir, RESULTS)))
    throw new UsageError(`${shownPath(outDir)} holds no results; grade first, or name their folder with --out`);
  return bookOf(outDir, await readCourse(course), readResults(path.join(outDir, RESULTS)));
}
