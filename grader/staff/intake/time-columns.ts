// Finds the column of a roster that says when work was handed in.
import { looksLikeTime } from "./dates.ts";
import { heading, type Row, type Table } from "./table.ts";

const SUBMITTED = "submitted|submission|submit|handedin|handin|turnedin|uploaded|upload|received";
const HEADING = new RegExp(`^(date|time|datetime|last)?(of)?(${SUBMITTED})(at|on|date|time|and|stamp|utc)*$`);

export interface TimeColumns {
  /** There is such a column, so an empty cell says that there is no time. */
  found: boolean;
  /** The date and the time of day, which may have a column each. */
  cellsOf(row: Row): string[];
  /** The zone, if the heading names one. */
  zone?: string;
  /** About other columns that hold times. */
  notices: string[];
}

export function timeColumns({ header, rows, refuse }: Table): TimeColumns {
  const columns = header.cells.map((title, at) => {
    return { title, at, name: heading(title), hasDates: rows.some(({ cells }) => looksLikeTime(cells[at])) };
  });
  // Under "Submission" there may be a link instead.
  const used = columns.filter(
    ({ name, hasDates }) => HEADING.test(name) && (hasDates || /(submitted|at|date|time)$/.test(name)),
  );
  const [dates, second] = used.filter(({ hasDates }) => hasDates);
  if (second) refuse(header, `${dates.title} and ${second.title} both hold dates; keep one`);
  const datesFirst = used.toSorted((a, b) => Number(b.hasDates) - Number(a.hasDates));
  const unused = columns.filter(
    (one) => one.hasDates && !used.includes(one) && !/\bid|id$|number|due|deadline|birth/i.test(one.title),
  );
  return {
    found: used.length > 0,
    cellsOf: ({ cells }) => datesFirst.map(({ at }) => cells[at]),
    zone: used.some(({ name }) => name.endsWith("utc")) ? "UTC" : undefined,
    notices: unused.map(
      ({ title }) =>
        `The roster's times under "${title}" were not used. If the work came then, call that column "submitted".`,
    ),
  };
}
