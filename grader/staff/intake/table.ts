// The one reader of rosters, marks files and gradebooks, as spreadsheets save them.
import { readFileSync, statSync } from "node:fs";
import { UsageError } from "../../engine/usage-error.ts";
import { oneLine } from "../one-line.ts";
import { shownPath } from "../typed-path.ts";

export interface Row {
  line: number;
  /** Trimmed, and as many as the header has. */
  cells: string[];
  /** The same cells, exactly as they were saved. */
  saved: string[];
}

export interface Table {
  /** The rows over the header, as they were saved. */
  above: string[][];
  header: Row;
  /** Without the empty ones. */
  rows: Row[];
  delimiter: string;
  /** It began with UTF-8's byte-order mark. */
  bom: boolean;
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

/** Undoes what tools do to a cell: ="007" and '=x keep it as text, and 1201.0 is an id that was taken for a number. */
const plain = (cell: string): string =>
  cell
    .trim()
    .normalize("NFC")
    .replaceAll("\u00a0", " ")
    .replace(/^(\d{3,})\.0$/, "$1")
    .replace(/^="(.*)"$|^'([=+\-@].*)$/s, "$1$2");

const width = ({ cells }: Row): number => cells.filter(Boolean).length;

/** Reads a CSV file or an .xlsx. The header is the first row with one of the headings in `keys`, so a title may stand above it. */
export async function loadTable(file: string, keys: string[]): Promise<Table> {
  function refuse(row: Row | undefined, problem: string): never {
    throw new UsageError(oneLine(`${shownPath(file)}${row ? `, line ${row.line}` : ""}: ${problem}`));
  }
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) refuse(undefined, "there is no such file");
  if (stats.size > LARGEST) refuse(undefined, "a table may be 20 MB at most");
  const bytes = readFileSync(file);
  const sheets = await (await import("./sheets.ts")).sheetsOf(bytes);

  const wanted = new Set(keys.map(heading));
  const readings = sheets.flatMap((sheet) => {
    const rows = sheet.rows.map(({ line, cells }) => ({ line, cells: cells.map(plain), saved: cells }));
    const isHeader = ({ cells }: Row): boolean => cells.some((cell) => wanted.has(heading(cell)));
    const header = rows.find((row) => width(row) > 1 && isHeader(row)) ?? rows.find(isHeader);
    if (!header) return [];
    const at = rows.indexOf(header);
    return { ...sheet, header, above: rows.slice(0, at).map(({ saved }) => saved), rows: rows.slice(at + 1) };
  });
  const [best, next] = readings.sort((a, b) => width(b.header) - width(a.header));
  if (!best) {
    const problem = sheets.find((sheet) => sheet.problem)?.problem;
    refuse(undefined, problem ?? `no column has one of the headings ${keys.join(", ")}`);
  }
  if (next?.name)
    refuse(undefined, `the sheets "${best.name}" and "${next.name}" both list students; keep one in a file`);

  const { above, header, delimiter } = best;
  const headings = header.cells.map(heading);
  const rows = best.rows.filter(
    (row) => width(row) > 0 && row.cells.some((cell, at) => heading(cell) !== headings[at]),
  );
  for (const row of rows) {
    if (row.cells.slice(headings.length).some(Boolean)) {
      refuse(row, `there are more cells than headings; put quotes around a cell that holds "${delimiter}"`);
    }
    for (const form of ["cells", "saved"] as const) row[form] = headings.map((_, index) => row[form][index] ?? "");
  }
  function column(...names: string[]): number {
    const found = names.map(heading).find((name) => headings.includes(name)) ?? "?";
    const index = headings.indexOf(found);
    if (index !== headings.lastIndexOf(found)) refuse(header, `two columns have the heading ${header.cells[index]}`);
    return index;
  }
  return { above, header, rows, delimiter, bom: bytes.toString("hex", 0, 3) === "efbbbf", column, refuse };
}

/** A spreadsheet's last row may sum up the others. */
export function withoutTotal(table: Table): Table {
  const isTotal = /^(total|sum|average)s?:?$/i.test(table.rows.at(-1)?.cells.find(Boolean) ?? "");
  return isTotal ? { ...table, rows: table.rows.slice(0, -1) } : table;
}

/** With a point or a comma for decimals. Thousands are marked off only where decimals follow, as in 1,000.00. */
export function numberIn(cell: string): number {
  const text = cell.replace(/^(\d+)(?:,(\d{3}\.)|\.(\d{3},))/, "$1$2$3");
  return /^\+?\d*[.,]?\d+$/.test(text) ? Number(text.replace(",", ".")) : NaN;
}
