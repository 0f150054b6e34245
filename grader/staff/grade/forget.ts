import { UsageError } from "../../engine/usage-error.ts";
import { oneLine } from "../one-line.ts";
import { marksOf, saveReport, saveRun } from "../records/write.ts";
import type { FolderFlags } from "./flags.ts";
import { takeGrades } from "./open.ts";

export async function forget(id: string, flags: FolderFlags): Promise<void> {
  using grades = await takeGrades(flags);
  const record = grades.results.submissions.find((other) => other.id === id.normalize("NFC"));
  if (!record) throw new UsageError(`no record has the id "${oneLine(id)}"`);
  grades.results.submissions = grades.results.submissions.filter((other) => other !== record);
  // Marks that were given to this id must be moved or removed first.
  await marksOf(grades);
  await saveRun(grades, [], [record.feedback]);
  await saveReport(grades);
  console.log(`Removed the record and the feedback of ${oneLine(id)}.`);
}
