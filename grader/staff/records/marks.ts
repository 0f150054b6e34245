// Marks given by hand: CSV files in the out folder's marks/, which are read again on every run and never changed.
import { readdirSync } from "node:fs";
import path from "node:path";
import { checkpointOf, sum } from "../../engine/results.ts";
import type { Course } from "../course/index.ts";
import { finder } from "../course/students.ts";
import { listChecks } from "../grade-all.ts";
import { ID_HEADINGS } from "../intake/roster.ts";
import { heading, numberIn, readTable, type Table } from "../intake/table.ts";
import type { Mark, StudentRecord } from "./types.ts";

const COMMENT = ["comment", "comments", "feedback"];

/** Other columns are the marker's own, but numbers under an unknown heading are likely marks that would be lost. */
function refuseStrayNumbers(table: Table, items: string[]): void {
  const known = [...ID_HEADINGS, ...COMMENT, ...items, "section", "canvas id", "notes"].map(heading);
  for (const row of table.rows) {
    const stray = row.cells.findIndex(
      (cell, index) => numberIn(cell) >= 0 && !known.includes(heading(table.header.cells[index])),
    );
    if (stray < 0) continue;
    table.refuse(row, `there is a number under "${table.header.cells[stray]}", but marks go under ${items.join(", ")}`);
  }
}

async function maximumOf(checkpoint: string, records: StudentRecord[], { points }: Course): Promise<number> {
  const graded = records.flatMap((record) => record.checkpoints).find(({ id }) => id === checkpoint);
  if (graded) return graded.maxScore;
  const checks = await listChecks({ checkpoints: [checkpoint], points });
  return sum(checks.filter((check) => checkpointOf(check) === checkpoint).map(({ maxScore }) => maxScore));
}

export async function readMarks(
  folder: string,
  records: StudentRecord[],
  course: Course,
): Promise<Map<StudentRecord, Mark[]>> {
  const find = finder(records);
  const marks = new Map<StudentRecord, Mark[]>();
  const maxima = new Map(Object.entries(course.byHand));
  const items = [...maxima.keys(), ...course.checkpoints];
  // Excel and LibreOffice keep a lock file beside one that is open.
  for (const file of readdirSync(folder)
    .filter((name) => !/^[.~]|^(thumbs\.db|desktop\.ini)$/i.test(name))
    .sort()) {
    const table = readTable(path.join(folder, file), ID_HEADINGS);
    const [id, comment] = [table.column(...ID_HEADINGS), table.column(...COMMENT)];
    const columns = items.map((item) => ({ item, column: table.column(item) })).filter(({ column }) => column >= 0);
    if (columns.length === 0) table.refuse(table.header, `no column has one of the headings ${items.join(", ")}`);
    refuseStrayNumbers(table, items);
    for (const row of table.rows) {
      for (const [index, { item, column }] of columns.filter(({ column }) => row.cells[column]).entries()) {
        const record =
          find(row.cells[id]) ?? table.refuse(row, `"${row.cells[id]}" is not the id of one student in the results`);
        if (!maxima.has(item)) maxima.set(item, await maximumOf(item, records, course));
        const checkpoint = record.checkpoints.find((graded) => graded.id === item);
        const maxScore = maxima.get(item) as number;
        const score = numberIn(row.cells[column]);
        // Extra credit can put a checkpoint above its maximum.
        if (!(score <= Math.max(maxScore, checkpoint?.score ?? 0))) {
          table.refuse(row, `${item} is "${row.cells[column]}", which is not a number from 0 to ${maxScore}`);
        }
        const own = marks.get(record) ?? [];
        const twin = own.find((mark) => mark.item === item);
        if (twin && twin.score !== score)
          table.refuse(row, `${item} for ${record.id} is ${score}, but ${twin.file} has ${twin.score}`);
        const said = (index === 0 && row.cells[comment]) || undefined;
        if (twin) twin.comment ??= said;
        else
          marks.set(record, [
            ...own,
            { item, override: course.checkpoints.includes(item), score, maxScore, comment: said, file },
          ]);
      }
    }
  }
  return marks;
}
