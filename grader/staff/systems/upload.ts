// `canvas`, `moodle`, `brightspace` and `blackboard`: from a system's export to the files that go back to it.
import { rmSync } from "node:fs";
import path from "node:path";
import { stringify } from "csv-stringify/sync";
import writeFile from "write-file-atomic";
import { count } from "../../engine/text.ts";
import { UsageError } from "../../engine/usage-error.ts";
import type { FolderFlags } from "../grade/flags.ts";
import { viewGrades } from "../grade/open.ts";
import { loadTable, type Table, withoutTotal } from "../intake/table.ts";
import { some } from "../one-line.ts";
import { feedbackFor } from "../records/feedback.ts";
import type { ClassGrades } from "../records/class-grades.ts";
import { applyMarks } from "../records/write.ts";
import { shownPath, typedPath } from "../typed-path.ts";
import { askedFills, type Fill, fillsByTitle } from "./columns.ts";
import { feedbackEntries } from "./feedback-zip.ts";
import { type FillChoices, fillColumn, listed, type Match, matchRows } from "./fill.ts";
import { SYSTEMS } from "./index.ts";
import type { Assignment, Gradebook, System } from "./system.ts";
import { zipOf } from "./zip-of.ts";

type UploadFlags = FolderFlags & FillChoices;

/** Moodle's worksheet has no title, but its numbers show what was graded from this assignment's download. */
function fillByNumbers([assignment]: Assignment[], matches: Match[]): Fill[] {
  const parts = matches.flatMap(({ record, person }) =>
    record.checkpoints.flatMap(({ id, returnTo }) => (returnTo && returnTo.account === person.account ? id : [])),
  );
  if (parts.length > 0) return [{ ...assignment, parts: [...new Set(parts)] }];
  throw new UsageError(
    "nothing was graded from this assignment's download; say what goes in with --fill cp2 or --fill total",
  );
}

/** Every cell that is not ours goes back as it came. Canvas compares its first heading with the byte-order mark in it. */
function csvOf({ header, rows, bom, delimiter }: Table, system: System): string {
  const { imported, quoted = false } = system.gradebook as Gradebook;
  const cells = [header, ...rows].map(({ saved }) =>
    saved.filter((_, index) => imported?.test(header.cells[index]) ?? true),
  );
  return stringify(cells, {
    bom,
    quoted,
    quoted_empty: quoted,
    delimiter: delimiter === ";" && system.name === "canvas" ? ";" : ",",
  });
}

/** Gives the text to print. Nothing is written unless all of it can be. */
async function prepareUploads(system: System, file: string, grades: ClassGrades, flags: UploadFlags): Promise<string> {
  const gradebook = system.gradebook as Gradebook;
  const [sheet, zip] = [".csv", "-feedback.zip"].map((ending) => path.join(grades.outDir, system.name + ending));
  if (file === sheet)
    throw new UsageError(`${shownPath(file)} is the file that this writes; give it the export from ${system.title}`);
  const table = withoutTotal(await loadTable(file, system.headings));
  const exported = system.readExport(table);
  if (!exported)
    throw new UsageError(`${shownPath(file)} is not what ${system.title} exports under ${gradebook.source}`);
  const { students, assignments } = exported;
  if (assignments.length === 0) throw new UsageError(`${shownPath(file)} has no assignment that takes points`);
  const records = grades.results.submissions;
  const matches = matchRows(system, students, records);
  if (matches.length === 0) {
    throw new UsageError(`no id in the results is in ${shownPath(file)}; grade again with that file as --roster`);
  }
  const { fills, offers = [] } = flags.fill
    ? { fills: askedFills(flags.fill, assignments, table, grades) }
    : system.renumbers
      ? { fills: fillByNumbers(assignments, matches) }
      : fillsByTitle(assignments, table, grades);

  const said = fills.flatMap((fill) => fillColumn(system, table, fill, matches, flags));
  const parts = fills.flatMap((fill) => fill.parts);
  const isMatched = new Set(matches.flatMap(({ row, record }) => [row, record]));
  const strangers = [...students].filter(([row]) => !isMatched.has(row));
  said.push(
    ...listed(
      "Not filled, as the title may mean other work. To fill one, pass its --fill, and one for each other column that you want",
      offers,
    ),
    ...listed(
      "In the results, but matching no row of the gradebook, or several",
      records.filter((record) => !isMatched.has(record)).map(({ id }) => id),
    ),
    ...listed(
      "In the gradebook, but matching no student in the results, or several",
      strangers.map(([, { name = "", account, logins }]) => `${name} (${account || logins?.[0]})`),
    ),
  );
  const graded = matches.filter(({ record }) =>
    record.checkpoints.some(({ id, work, returnTo }) => parts.includes(id) && (work || returnTo)),
  );
  if (gradebook.writeFeedback) {
    const texts = new Map(graded.map(({ row, record }) => [row, feedbackFor(record, grades.course)]));
    said.push(...listed("Feedback left out", gradebook.writeFeedback(table, texts)));
  }
  const { entries, left, unreached } = feedbackEntries(system, [...students.values()], graded, parts, grades);
  said.push(...listed("No feedback in the zip for", left));
  if (gradebook.clicks.feedback && unreached.length > 0)
    said.push(`No upload of their own to put feedback on, so send their files yourself: ${some(unreached)}`);
  const files: [string, Buffer][] = [];
  for (const [entry, text] of entries) files.push([entry, await (gradebook.feedbackFile?.(text) ?? Buffer.from(text))]);

  writeFile.sync(sheet, csvOf(table, system));
  // One from an earlier run would hold other work's feedback.
  if (files.length > 0) writeFile.sync(zip, await zipOf(files));
  else rmSync(zip, { force: true });
  const clicks = [gradebook.clicks.grades.replace("FILE", () => shownPath(sheet))];
  if (files.length > 0) clicks.push(gradebook.clicks.feedback?.replace("FILE", () => shownPath(zip)) ?? "");
  const written =
    shownPath(sheet) + (files.length > 0 ? ` and ${shownPath(zip)} (${count(files.length, "file")})` : "");
  return [
    ...said,
    "",
    `Wrote ${written}. In ${system.title}:`,
    ...clicks.map((click, at) => `  ${at + 1}. ${click}`),
  ].join("\n");
}

export async function writeUploads(name: string, given: string, flags: UploadFlags): Promise<void> {
  const grades = await viewGrades(flags);
  // The marks and the course file may have changed since the last run.
  await applyMarks(grades);
  console.log(
    await prepareUploads(SYSTEMS.find((system) => system.name === name) as System, typedPath(given), grades, flags),
  );
}
