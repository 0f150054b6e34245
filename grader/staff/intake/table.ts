// The one reader of rosters, marks files and gradebooks, as spreadsheets save them.
import { readFileSync, statSync } from "node:fs";
import { CsvError, type Info, parse } from "csv-parse/sync";
import { UsageError } from "../../engine/usage-error.ts";
import { oneLine } from "../one-line.ts";
import { shownPath } from "../typed-path.ts";

export interface Row {
  line: number;
  /** Trimmed, and as many as the header has. */
  cells: string[];
}

export interface Table {
  header: Row;
  /** Without the empty ones. */
  rows: Row[];
  delimiter: string;
  /** The column with the first of these headings that is there, or -1. */
  column(...headings: string[]): number;
  refuse(row: Row, problem: string): never;
}

const LARGEST = 20 * 1024 * 1024;

/** "SIS Login ID", "sis_login_id" and "sisLoginId" are one heading. */
export const heading = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "");

/** Undoes the two ways of keeping a cell as text: ="007" and '=x. */
const plain = (cell: string): string => cell.trim().replace(/^="(.*)"$|^'([=+\-@].*)$/s, "$1$2");

function parseRows(bytes: Buffer, delimiter: string): Row[] {
  const lenient = { bom: true, trim: true, relax_column_count: true, relax_quotes: true };
  const options = { ...lenient, delimiter, record_delimiter: ["\r\n", "\n", "\r"], info: true };
  const records = parse(bytes, options) as unknown as { record: string[]; info: Info }[];
  return records.map(({ record, info }) => ({ line: info.lines, cells: record.map(plain) }));
}

/** The header is the first row that has one of the headings in `keys`, so a title may stand above it. */
export function readTable(file: string, keys: string[]): Table {
  function refuse(row: Pick<Row, "line"> | undefined, problem: string): never {
    throw new UsageError(oneLine(`${shownPath(file)}${row ? `, line ${row.line}` : ""}: ${problem}`));
  }
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) refuse(undefined, "there is no such file");
  if (/\.(xls[xm]?|ods|numbers)$/i.test(file)) refuse(undefined, 'this is a workbook; save it as "CSV UTF-8"');
  if (stats.size > LARGEST) refuse(undefined, "a table may be 20 MB at most");
  const bytes = readFileSync(file);

  const width = ({ cells }: Row): number => cells.filter(Boolean).length;
  let broken: CsvError | undefined;
  const readings = [",", ";", "\t", "|"].flatMap((delimiter) => {
    try {
      const rows = parseRows(bytes, delimiter);
      const headers = rows.filter(({ cells }) => cells.some((cell) => keys.map(heading).includes(heading(cell))));
      const header = headers.find((row) => width(row) > 1) ?? headers[0];
      return header ? { delimiter, header, rows } : [];
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      broken ??= error;
      return [];
    }
  });
  const [best] = readings.sort((a, b) => width(b.header) - width(a.header));
  if (!best) refuse(undefined, broken?.message ?? `no column has one of the headings ${keys.join(", ")}`);

  const { header, delimiter } = best;
  const headings = header.cells.map(heading);
  const rows = best.rows.slice(best.rows.indexOf(header) + 1).filter((row) => {
    return width(row) > 0 && row.cells.some((cell, index) => heading(cell) !== headings[index]);
  });
  for (const row of [header, ...rows]) {
    if (row.cells.some((cell) => /[\uFFFD\0]/.test(cell))) refuse(row, 'this is not UTF-8; save it as "CSV UTF-8"');
    if (row.cells.slice(headings.length).some(Boolean)) {
      refuse(row, `there are more cells than headings; put quotes around a cell that holds "${delimiter}"`);
    }
    row.cells = headings.map((_, index) => row.cells[index] ?? "");
  }
  function column(...wanted: string[]): number {
    const found = wanted.map(heading).find((name) => headings.includes(name)) ?? "?";
    const index = headings.indexOf(found);
    if (index !== headings.lastIndexOf(found)) refuse(header, `two columns have the heading ${header.cells[index]}`);
    return index;
  }
  return { header, rows, delimiter, column, refuse };
}

/** With a point or a comma for decimals. No mark is large enough to need a separator for thousands. */
export const numberIn = (cell: string): number =>
  /^\+?\d*[.,]?\d+$/.test(cell) ? Number(cell.replace(",", ".")) : NaN;
