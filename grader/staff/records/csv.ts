import { stringify } from "csv-stringify/sync";
import { printable } from "../../engine/text.ts";

export type Cell = string | number | null | undefined;

/** A spreadsheet would run text that starts like a formula. A negative number is none. */
const asText = (text: string): string => printable(text).replace(/^(?!-\d+([.,]\d+)?$)(?=\s*[=+\-@＝＋－＠])/, "'");

/** With a byte-order mark, without which Excel garbles accents. */
export function csvOf(rows: Cell[][], delimiter = ","): string {
  // Where Excel expects semicolons, it would start a new cell at one that is not in quotes.
  return stringify(rows, { bom: true, delimiter, quoted_match: /[;\t]/, cast: { string: asText } });
}
