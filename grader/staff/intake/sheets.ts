// The ways in which a file can be read as rows of cells: each sheet of a workbook, or text split at each delimiter.
import { CsvError, type Info, parse } from "csv-parse/sync";
import { textOf } from "../../engine/files.ts";

export interface Sheet {
  /** A workbook's name for it. */
  name?: string;
  delimiter: string;
  rows: { line: number; cells: string[] }[];
  /** Why there are no rows. */
  problem?: string;
}

const isWorkbook = (bytes: Buffer): boolean => /^(504b0304|d0cf11e0)/.test(bytes.toString("hex", 0, 4));

/** A workbook's times have no zone, and it stores them and its decimals as fractions that are slightly off. */
function cellText(value: unknown): string {
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  if (!(value instanceof Date)) return String(value ?? "");
  return new Date(Math.round(value.getTime() / 1000) * 1000).toISOString().slice(0, 19).replace("T", " ");
}

async function workbookSheets(bytes: Buffer): Promise<Sheet[]> {
  const { default: readWorkbook } = await import("read-excel-file/node");
  try {
    return (await readWorkbook(bytes, { trim: false })).map(({ sheet, data }) => {
      const rows = data.map((cells, index) => ({ line: index + 1, cells: cells.map(cellText) }));
      return { name: sheet, delimiter: ",", rows };
    });
  } catch {
    return [{ delimiter: ",", rows: [], problem: "this workbook cannot be opened; save it as .xlsx or as CSV" }];
  }
}

function textSheets(bytes: Buffer): Sheet[] {
  const text = textOf(bytes);
  return [",", ";", "\t", "|"].map((delimiter) => {
    const options = { delimiter, record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true, relax_quotes: true };
    // Only spaces before a quoted cell call for trimming. Otherwise the cells stay as they are, to be written back.
    const trim = new RegExp(`(^|[${delimiter}]) +"[^"]*"\\s*([${delimiter}]|$)|[^"]" +[${delimiter}]`, "m").test(text);
    try {
      const records = parse(text, { ...options, trim, info: true }) as unknown as { record: string[]; info: Info }[];
      return { delimiter, rows: records.map(({ record, info }) => ({ line: info.lines, cells: record })) };
    } catch (error) {
      if (error instanceof CsvError) return { delimiter, rows: [], problem: error.message };
      throw error;
    }
  });
}

export const sheetsOf = async (bytes: Buffer): Promise<Sheet[]> =>
  (isWorkbook(bytes) ? workbookSheets : textSheets)(bytes);
