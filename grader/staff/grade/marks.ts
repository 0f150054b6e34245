import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../engine/usage-error.ts";
import { some } from "../one-line.ts";
import { type Book, marksOf } from "../records/book.ts";
import { csvOf } from "../records/csv.ts";
import { MARKS } from "../records/out-folder.ts";
import { shownPath } from "../typed-path.ts";
import type { FolderFlags } from "./commands.ts";
import { openBook } from "./open.ts";
import { finish } from "./run.ts";

function writeSheet({ outDir, course, results }: Book, name: string): void {
  if (!/^[\p{L}\d][\p{L}\d ._-]*$/u.test(name)) throw new UsageError("--sheet takes a plain name, such as a marker's");
  const file = path.join(outDir, MARKS, `${name.replace(/\.csv$/i, "")}.csv`);
  if (existsSync(file)) throw new UsageError(`${shownPath(file)} is there already`);
  const empty = [...Object.keys(course.byHand), ...course.checkpoints, "comment"];
  const rows = results.submissions.map(({ id, name, section }) => [id, name, section, ...empty.map(() => "")]);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, csvOf([["id", "name", "section", ...empty], ...rows]));
  console.log(`Wrote ${shownPath(file)}. A number under a checkpoint overrides its grade. Then run: guesswork marks`);
}

export async function applyMarks(flags: FolderFlags & { sheet?: string }): Promise<void> {
  const book = await openBook(flags);
  if (flags.sheet !== undefined) return writeSheet(book, flags.sheet);
  const marks = await marksOf(book);
  const records = book.results.submissions;
  const notices = Object.keys(book.course.byHand).flatMap((item) => {
    const waiting = records.filter((record) => !marks.get(record)?.some((mark) => mark.item === item));
    return waiting.length > 0 ? `No mark for ${item} yet: ${some(waiting.map(({ id }) => id))}` : [];
  });
  await finish(book, marks, records, notices);
}
