import path from "node:path";
import { some } from "../one-line.ts";
import { MARKS } from "../records/out-folder.ts";
import { applyMarks } from "../records/write.ts";
import { shownPath } from "../typed-path.ts";
import type { FolderFlags } from "./flags.ts";
import { viewGrades } from "./open.ts";
import { showClass } from "./run.ts";

export async function marks(flags: FolderFlags & { sheet?: string }): Promise<void> {
  const grades = await viewGrades(flags);
  if (flags.sheet !== undefined) {
    const { writeSheet } = await import("../records/marks-file.ts");
    const file = writeSheet(path.join(grades.outDir, MARKS), flags.sheet, grades.results.submissions, grades.course);
    console.log(`Wrote ${shownPath(file)}. A number under a checkpoint overrides its grade. Then run: guesswork marks`);
    return;
  }
  const notices: string[] = [];
  await applyMarks(grades, notices);
  const records = grades.results.submissions;
  for (const item of Object.keys(grades.course.byHand)) {
    const waiting = records.filter((record) => !record.marks.some((mark) => mark.item === item));
    if (waiting.length > 0) notices.push(`No mark for ${item} yet: ${some(waiting.map(({ id }) => id))}`);
  }
  await showClass(grades, records, notices);
}
