// A marks file is a table with a row for each student. "writeup" heads a mark, and "writeup comment" its comment.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import writeFile from "write-file-atomic";
import { UsageError } from "../../engine/usage-error.ts";
import type { Course } from "../course/course.ts";
import { finder, folded } from "../course/students.ts";
import { ID_HEADINGS } from "../intake/roster.ts";
import { heading, loadTable, numberIn, type Table, withoutTotal } from "../intake/table.ts";
import { shownPath } from "../typed-path.ts";
import { csvOf } from "./csv.ts";
import type { Entry } from "./mark.ts";
import type { Student, StudentRecord } from "./types.ts";

const IDS = [...ID_HEADINGS, "team"];
/** Lists the headings under which this row's marks replace another marker's. */
const OVERRULES = "overrules";
/** Columns that are for staff, and so need no word about being left out. */
const FOR_STAFF = [...IDS, OVERRULES, "name", "section", "canvas id", "notes"].map(heading);

export interface MarksFile {
  table: Table;
  /** By the name that the file gives the student. */
  rows: { name: string; line: number; entries: Entry[] }[];
  /** The headings of the columns that hold something, and mean nothing to us. */
  unread: string[];
}

/** The items and checkpoints that can be given a mark whole. */
const itemsOf = ({ byHand, checkpoints }: Course): string[] => [...Object.keys(byHand), ...checkpoints];

const keysOf = (course: Course): string[] => [
  ...itemsOf(course),
  ...Object.values(course.rubrics).flatMap((rubric) => rubric.map(({ key }) => key)),
];

/** What each column holds. "Comment", "Comments 2" and "Feedback on review" are all comments. */
function columnsOf(headings: string[], course: Course): ({ key: string; isComment: boolean } | undefined)[] {
  const keys = new Map(["", ...keysOf(course)].map((key) => [heading(key), key]));
  return headings.map(heading).map((name) => {
    if (name && keys.has(name)) return { key: keys.get(name) as string, isComment: false };
    const about = name.match(/^(.*?)(?:comments?|feedback)\d*$|^(?:comments?|feedback)(?:on|for)?(.*)$/);
    const key = about ? keys.get(about[1] ?? about[2]) : undefined;
    return key === undefined ? undefined : { key, isComment: true };
  });
}

const listed = (cell = ""): string[] => cell.split(/[\s,;]+/).filter(Boolean);

export async function readMarksFile(file: string, course: Course): Promise<MarksFile> {
  const table = await loadTable(file, IDS);
  const headings = table.header.cells;
  const columns = columnsOf(headings, course);
  const [id, overrules] = [table.column(...IDS), table.column(OVERRULES)];
  const expected = itemsOf(course).join(", ");
  if (!columns.some(Boolean)) table.refuse(table.header, `no column has one of the headings ${expected}`);
  const strays = [...headings.keys()].filter((at) => !columns[at] && !FOR_STAFF.includes(heading(headings[at])));

  const rows = withoutTotal(table).rows.map((row) => {
    const { cells, line } = row;
    const stray = strays.find((at) => numberIn(cells[at]) >= 0);
    if (stray !== undefined) {
      table.refuse(row, `there is a number under "${headings[stray]}", but marks go under ${expected}`);
    }
    const entries = columns.flatMap((column, at): Entry[] => {
      if (!column || !cells[at]) return [];
      const entry = { key: column.key, file: path.basename(file), line };
      if (column.isComment) return [{ ...entry, comment: cells[at] }];
      const score = numberIn(cells[at]);
      if (Number.isNaN(score)) table.refuse(row, `${column.key} is "${cells[at]}", which is not a number of 0 or more`);
      return [{ ...entry, score, overrules: listed(cells[overrules]).includes(column.key) }];
    });
    // A plain "comment" is about the row's one whole mark, if that has none of its own, and otherwise about all the work.
    const whole = entries.filter(({ key, score }) => score !== undefined && !key.includes("/"));
    const isSole = whole.length === 1 && !entries.some(({ key, comment }) => comment && key === whole[0].key);
    const about = isSole ? whole[0].key : "";
    return { name: cells[id], line, entries: entries.map((entry) => ({ ...entry, key: entry.key || about })) };
  });
  const unread = strays.filter((at) => table.rows.some(({ cells }) => cells[at])).map((at) => headings[at]);
  return { table, rows, unread };
}

export function sheetFile(folder: string, name: string): string {
  if (/^[\p{L}\d][\p{L}\p{M}\d ._'’-]*$/u.test(name)) return path.join(folder, `${name.replace(/\.csv$/i, "")}.csv`);
  throw new UsageError("a marks file takes a plain name, such as its marker's");
}

function emptySheet(students: Student[], course: Course): string[][] {
  const empty = [...itemsOf(course).flatMap((item) => [item, `${item} comment`]), "comment"];
  const rows = students.map(({ id, name = "", section = "" }) => [id, name, section, ...empty.map(() => "")]);
  return [["id", "name", "section", ...empty], ...rows];
}

/** Writes an empty marks file, and gives its path. */
export function writeSheet(folder: string, name: string, students: Student[], course: Course): string {
  const file = sheetFile(folder, name);
  if (existsSync(file)) throw new UsageError(`${shownPath(file)} is there already`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, csvOf(emptySheet(students, course)));
  return file;
}

/** What is `undefined` stays as it is. A `null` score, or an empty comment, is taken back. */
export interface Change {
  student: StudentRecord;
  key: string;
  score?: number | null;
  comment?: string;
  overrules?: boolean;
}

/** Changes these cells, and keeps all else in `table`, the file as just read. When it returns, the marks are on the disk. */
export async function changeMarks(
  { file, table }: { file: string; table?: Table },
  changes: Change[],
  students: StudentRecord[],
  course: Course,
): Promise<void> {
  const body = table ? withoutTotal(table).rows : [];
  const [headings, ...found] = table
    ? [table.header, ...body].map(({ cells }) => [...cells])
    : emptySheet(students, course);
  const [find, id, delimiter] = [finder(students), table?.column(...IDS) ?? 0, table?.delimiter ?? ","];
  // A row under a team's name becomes one for each member, or its old mark would clash with their new one.
  const changed = new Set(changes.map(({ student }) => student.team && folded(student.team)));
  const rows = found.flatMap((cells) => {
    const name = folded(cells[id]);
    if (!name || !changed.has(name) || find(cells[id])) return [cells];
    return students.filter(({ team = "" }) => folded(team) === name).map((member) => cells.with(id, member.id));
  });
  const rowsOf = Map.groupBy(rows, (cells) => find(cells[id]));
  const columns = columnsOf(headings, course);
  const columnsFor = (key: string, isComment: boolean): number[] => {
    const found = columns.flatMap((column, at) => (column?.key === key && column.isComment === isComment ? at : []));
    if (found.length > 0) return found;
    columns[headings.length] = { key, isComment };
    return [headings.push(isComment ? `${key} comment`.trim() : key) - 1];
  };

  for (const { student, key, score, comment, overrules } of changes) {
    const own = rowsOf.getOrInsertComputed(student, () => [
      (rows[rows.length] = Object.assign([], { [id]: student.id })),
    ]);
    /** The student may have several rows, and the heading several columns. The first of each takes the text. */
    const set = (places: number[], text: string): void => {
      for (const cells of own) for (const at of places) cells[at] = "";
      own[0][places[0]] = text;
    };
    // A spreadsheet that separates with semicolons writes a half as 0,5.
    const typed = String(score ?? "").replace(".", delimiter === ";" ? "," : ".");
    if (score !== undefined) set(columnsFor(key, false), typed);
    // The mark's column comes before its comment's, whichever is given first.
    else if (key) columnsFor(key, false);
    if (comment !== undefined) set(columnsFor(key, true), comment);
    let at = headings.map(heading).indexOf(OVERRULES);
    if (overrules && at < 0) at = headings.push(OVERRULES) - 1;
    if (score === undefined || at < 0) continue;
    const others = own.flatMap((cells) => listed(cells[at])).filter((other) => other !== key);
    set([at], [...others, ...(overrules ? [key] : [])].join(" "));
  }
  const total = table?.rows.slice(body.length).map(({ cells }) => cells) ?? [];
  const whole = [...rows, ...total].map((cells) => headings.map((_, at) => cells[at] ?? ""));
  mkdirSync(path.dirname(file), { recursive: true });
  await writeFile(file, csvOf([...(table?.above ?? []), headings, ...whole], delimiter));
}
