import { UsageError } from "../../student/usage-error";
import { readCourse } from "../course/course";
import { type Book, bookOf } from "../records/book";
import { openOutFolder } from "../records/out-folder";
import { shownPath, typedPath } from "../typed-path";
import { DEFAULT_OUT, type FolderFlags } from "./commands";

/** For the commands that work on results that are there already. */
export async function openBook({ out = DEFAULT_OUT, course }: FolderFlags): Promise<Book> {
  const outDir = typedPath(out);
  const earlier = openOutFolder(outDir);
  if (!earlier)
    throw new UsageError(`${shownPath(outDir)} holds no results; grade first, or name their folder with --out`);
  return bookOf(outDir, await readCourse(course), earlier);
}
