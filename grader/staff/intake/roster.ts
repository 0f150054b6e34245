import path from "node:path";
import type { Course } from "../course/course.ts";
import { folded } from "../course/students.ts";
import type { Student } from "../records/types.ts";
import { SYSTEMS } from "../systems/index.ts";
import type { Enrolment, System } from "../systems/system.ts";
import { timeReader } from "./dates.ts";
import { setAccount } from "./owners.ts";
import { heading, loadTable, type Row, type Table, withoutTotal } from "./table.ts";
import { timeColumns } from "./time-columns.ts";

export interface RosterRow {
  student: Student;
  team?: string;
  /** A URL or a full path. */
  repo?: string;
  /** The commit to grade, in place of the latest. */
  commit?: string;
  /** When the work was handed in, by a server's clock. */
  submitted?: string;
}

export interface Roster {
  rows: RosterRow[];
  /** Whose export it is. */
  system?: System;
  /** It has a column of times, so an empty cell says that there is none. */
  hasTimes: boolean;
  notices: string[];
}

/** The first of these that a table has is the student's id, and the others are their aliases. */
// prettier-ignore
export const ID_HEADINGS = [
  "id", "identifier", "student id", "username", "login", "netid", "user id", "SIS Login ID", "SIS User ID", "email",
  "email address", "github username", "github", "student number", "id number", "sid", "login id", "OrgDefinedId",
  "other id", "old id", "former id", "previous id",
];
const REPO_HEADING = /^(student)?(git|github|clone)?(repo|repository|url|repo(sitory)?(url|link))$/;
/** What people type where a student has no team, repo or time. */
const NOTHING = /^(|-+|–|n\/?a|none|tbd|solo|individual|not submitted|missing)$/i;

export const withoutPassword = (text: string): string => text.replace(/(https?:\/\/)[^/\s]*@/gi, "$1");
export const NO_ZONE =
  "The times of the uploads were not used, as no timeZone is set. Set it with the deadlines, and grade again.";

const said = (cell = ""): string | undefined => (NOTHING.test(cell) ? undefined : cell);

/** What a row says under the documented headings, which may also be added to a system's export. */
function rowOf(table: Table, row: Row, exported: Enrolment | undefined, folder: string): RosterRow {
  const cell = (...names: string[]): string | undefined => row.cells[table.column(...names)] || undefined;
  const own = [cell(...ID_HEADINGS), ...ID_HEADINGS.map((name) => cell(name))];
  const [id = "", ...aliases] = new Set([
    ...(exported?.logins ?? []),
    ...own.filter((id) => !exported || !id?.startsWith("#")),
  ]);
  if (!/[\p{L}\d]/u.test(id)) table.refuse(row, "this row has no id");
  if (/^\d[.,]\d+E\+\d+$/i.test(id)) table.refuse(row, `a spreadsheet has rounded the id ${id}; format it as text`);
  const commit = said(cell("commit"))?.toLowerCase();
  if (commit && !/^[\da-f]{7,64}$/.test(commit))
    table.refuse(row, `the commit "${commit}" is not 7 or more hexadecimal digits`);

  const repos = table.header.cells.filter((title) => REPO_HEADING.test(heading(title)));
  const given = said(cell(...repos.filter((title) => /repo/i.test(title)), ...repos));
  const repo = given && (/^[^/\\]{2,}:/.test(given) ? given : path.resolve(folder, given));
  const names = [cell("first name"), cell("last name", "surname")].join(" ").trim();
  const student: Student = {
    id,
    name: exported?.name || cell("name", "full name", "student name", "student") || names || undefined,
    section: cell("section", "sections", "section name"),
    canvasId: cell("canvas id", "canvas user id"),
    repo: repo && withoutPassword(repo),
    aliases: aliases.flatMap((alias) => alias ?? []),
  };
  // "group" is often a whole lab, so it counts only in Canvas's export of a group set.
  const team =
    exported?.team || cell("team", "team name", "team id", ...(cell("canvas user id") ? ["group name"] : []));
  return { student, team: said(team), repo, commit };
}

export async function readRoster(file: string, { timeZone, deadlines }: Course): Promise<Roster> {
  const keys = new Set([...ID_HEADINGS, ...SYSTEMS.flatMap(({ headings }) => headings)]);
  const table = withoutTotal(await loadTable(file, [...keys]));
  const system = SYSTEMS.find((one) => one.readExport(table));
  const exported = system?.readExport(table)?.students;
  const listed = exported ? [...exported.keys()] : table.rows;
  if (listed.length === 0) table.refuse(table.header, "there are no students below the headings");

  const columns = timeColumns(table);
  const written = listed.map((row) => [exported?.get(row)?.time ?? columns.cellsOf(row)].flat().filter(said).join(" "));
  const readTime = timeReader(written, columns.zone ?? timeZone);
  // A system's export has times whether or not the course needs them.
  const skipsTimes = system && !timeZone && Object.keys(deadlines).length === 0;
  const lines = new Map<string, number>();
  const rows = listed.map((row, index) => {
    const enrolment = exported?.get(row);
    const read = rowOf(table, row, enrolment, path.dirname(file));
    const { id } = read.student;
    const first = lines.getOrInsert(folded(id), row.line);
    if (first !== row.line) table.refuse(row, `the id ${id} is on line ${first} too`);
    if (system && enrolment?.account) setAccount(read.student, system, enrolment.account);
    const submitted = written[index] && !skipsTimes ? readTime(written[index]) : undefined;
    if (typeof submitted === "object") return table.refuse(row, `the time "${written[index]}" ${submitted.problem}`);
    return { ...read, submitted };
  });
  const hasTimes = written.some(Boolean);
  const notices = system ? (skipsTimes && hasTimes ? [NO_ZONE] : []) : columns.notices;
  return { rows, system, hasTimes: hasTimes || (columns.found && !system), notices };
}
