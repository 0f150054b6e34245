import { rmSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../engine/usage-error.ts";
import { oneLine } from "../one-line.ts";
import { marksOf } from "../records/book.ts";
import { writeBook } from "../records/write.ts";
import type { FolderFlags } from "./commands.ts";
import { openBook } from "./open.ts";

export async function forget(id: string, flags: FolderFlags): Promise<void> {
  const book = await openBook(flags);
  const record = book.results.submissions.find((other) => other.id === id.normalize("NFC"));
  if (!record) throw new UsageError(`no record has the id "${oneLine(id)}"`);
  book.results.submissions = book.results.submissions.filter((other) => other !== record);
  await writeBook(book, await marksOf(book));
  rmSync(path.join(book.outDir, record.feedback), { force: true });
  console.log(`Removed the record and the feedback of ${oneLine(id)}.`);
}
