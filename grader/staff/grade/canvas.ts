// Fills in the instructor's own export of the Canvas gradebook. A cell with no grade to put in it stays as it is.
import path from "node:path";
import writeFile from "write-file-atomic";
import { sum } from "../../engine/results.ts";
import { count } from "../../engine/text.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { finder, groupBy } from "../course/students.ts";
import { heading, numberIn, loadTable, type Row, type Table } from "../intake/table.ts";
import { oneLine } from "../one-line.ts";
import type { StudentRecord } from "../records/index.ts";
import { marksOf } from "../records/book.ts";
import { csvOf } from "../records/csv.ts";
import { gradeIn } from "../records/tally.ts";
import { writeBook } from "../records/write.ts";
import { shownPath, typedPath } from "../typed-path.ts";
import { type Fill, fillsFor } from "./canvas-columns.ts";
import type { CanvasFlags } from "./commands.ts";
import { openBook } from "./open.ts";

/** A roster's own numbers can be other students' numbers in Canvas. */
function isSomeoneElse(name = "", other = ""): boolean {
  const [words, others] = [name, other].map((text) =>
    text
      .split(/[\s,]+/)
      .map(heading)
      .filter(Boolean),
  );
  return words.length > 0 && others.length > 0 && !words.some((word) => others.includes(word));
}

/** By id alone, since students share names. A row that fits two records, or a record two rows, matches nothing. */
function match(table: Table, rows: Row[], records: StudentRecord[]): Map<Row, StudentRecord> {
  const [id, ...others] = ["ID", "SIS User ID", "SIS Login ID"].map((name) => table.column(name));
  const byCanvasId = groupBy(records, ({ canvasId }) => [canvasId]);
  const find = finder(records.filter(({ canvasId }) => !canvasId));
  const pairs = rows.flatMap((row) => {
    const [byNumber, ...bySis] = [id, ...others].map((column) => find(row.cells[column] ?? ""));
    const doubtful = isSomeoneElse(byNumber?.name, row.cells[table.column("Student")]);
    const named = [doubtful ? undefined : byNumber, ...bySis].flatMap((record) => record ?? []);
    const found = new Set([...(byCanvasId.get(row.cells[id]) ?? []), ...named]);
    return found.size === 1 ? { row, record: [...found][0] } : [];
  });
  const unique = [...groupBy(pairs, ({ record }) => [record]).values()].filter((same) => same.length === 1);
  return new Map(unique.map(([{ row, record }]) => [row, record]));
}

function gradeFor(record: StudentRecord, { parts }: Fill): { score: number; maxScore: number } | undefined {
  const grades = parts.map((part) => gradeIn(record, part));
  if (grades.some((grade) => typeof grade?.score !== "number")) return undefined;
  return {
    score: sum(grades.map((grade) => grade?.score ?? 0)),
    maxScore: sum(grades.map((grade) => grade?.maxScore ?? 0)),
  };
}

export async function exportToCanvas(given: string, flags: CanvasFlags): Promise<void> {
  const book = await openBook(flags);
  const [file, target] = [typedPath(given), path.join(book.outDir, "canvas.csv")];
  if (file === target)
    throw new UsageError(`${shownPath(file)} is the file that this writes; give it the export from Canvas`);
  const table = await loadTable(file, ["ID"]);
  const [name, id] = [Math.max(0, table.column("Student")), table.column("ID")];
  // The marks and the course file may have changed since the last run.
  await writeBook(book, await marksOf(book));
  const fills = fillsFor(table, book, flags.fill);
  const records = book.results.submissions;
  const possible = table.rows.find(({ cells }) => heading(cells[name]) === "pointspossible");
  const students = table.rows.filter((row) => row !== possible && (row.cells[name] || row.cells[id]));
  const matched = match(table, students, records);
  const comma = table.rows.some(({ cells }) => cells.some((cell) => /^\d+,\d+$/.test(cell)));

  const said: string[] = [];
  const list = (title: string, names: string[]): unknown =>
    names.length > 0 && said.push(`${title}:`, ...names.map((one) => `  ${oneLine(one)}`));
  for (const fill of fills) {
    const { column, parts, title } = fill;
    const outOf = numberIn(possible?.cells[column] ?? "");
    const left: string[] = [];
    for (const [row, record] of matched) {
      const grade = gradeFor(record, fill);
      if (!grade || /^ex$/i.test(row.cells[column])) {
        left.push(
          `${record.id} (${grade ? "excused" : `no grade in ${parts.filter((part) => typeof gradeIn(record, part)?.score !== "number").join(", ")}`})`,
        );
        continue;
      }
      if (outOf >= 0 && outOf !== grade.maxScore && !flags.points) {
        const choice = 'pass "--points scaled" to scale the grades, or "--points raw" to write them as they are';
        throw new UsageError(
          oneLine(`"${title}" is out of ${outOf}, and ${parts.join("+")} out of ${grade.maxScore}; ${choice}`),
        );
      }
      const score =
        flags.points === "scaled" && outOf >= 0 && grade.maxScore > 0
          ? (grade.score * outOf) / grade.maxScore
          : grade.score;
      row.cells[column] = String(Math.round(sum([score * 100])) / 100).replace(".", comma ? "," : ".");
    }
    said.push(oneLine(`"${title}": ${count(matched.size - left.length, "grade")} from ${parts.join("+")}`));
    list("Left as they were", left);
  }
  const found = new Set(matched.values());
  list(
    "In the results, but matching no one row of the gradebook",
    records.filter((record) => !found.has(record)).map((record) => record.id),
  );
  list(
    "In the gradebook, but matching no one student in the results",
    students.filter((row) => !matched.has(row)).map(({ cells }) => `${cells[name]} (${cells[id]})`),
  );
  if (matched.size === 0)
    throw new UsageError(
      `no id in the results is under ID, SIS User ID or SIS Login ID in ${shownPath(file)}; grade with a roster that has one of those`,
    );
  writeFile.sync(
    target,
    csvOf(
      [table.header, ...table.rows].map(({ cells }) => cells),
      table.delimiter === ";" ? ";" : ",",
    ),
  );
  console.log(`${said.join("\n")}\n\nWrote ${shownPath(target)}. Upload it in Canvas under Grades, Import.`);
}
