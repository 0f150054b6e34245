// Canvas's Late Assignments report has a row for each late upload of the whole course.
import { timeReader } from "../intake/dates.ts";
import { loadTable } from "../intake/table.ts";
import { some } from "../one-line.ts";
import { partsNamed } from "./titles.ts";

/** The times of one assignment, by Canvas id. It is the one that has all of `late`, or else that `checkpoints` name. */
export async function readLateReport(
  file: string,
  late: string[],
  checkpoints: string[],
  zone?: string,
): Promise<Map<string, string>> {
  const table = await loadTable(file, ["Submitted Date"]);
  const [id, title, time] = ["Student ID", "Assignment Name", "Submitted Date"].map((name) => {
    return table.column(name) >= 0
      ? table.column(name)
      : table.refuse(table.header, `no column has the heading ${name}`);
  });
  if (late.length === 0) return new Map();
  const assignments = [...Map.groupBy(table.rows, ({ cells }) => cells[title])];
  const named = assignments.filter(([name]) => partsNamed(name, checkpoints).parts.length > 0);
  const fitting = (named.length > 0 ? named : assignments).filter(([, rows], _, all) => {
    return all.length === 1 || late.every((user) => rows.some(({ cells }) => cells[id] === user));
  });
  if (fitting.length !== 1) {
    const titles = some(assignments.map(([name]) => name));
    table.refuse(table.header, `nothing shows which assignment is meant (${titles}); delete the others' rows`);
  }
  const [[, rows]] = fitting;
  const read = timeReader(
    table.rows.map(({ cells }) => cells[time]),
    zone,
  );
  return new Map(
    rows.map((row) => {
      const at = read(row.cells[time]);
      return [row.cells[id], typeof at === "string" ? at : table.refuse(row, `"${row.cells[time]}" ${at.problem}`)];
    }),
  );
}
