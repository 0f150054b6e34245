import path from "node:path";
import type { Course } from "../course/index.ts";
import { folded } from "../course/students.ts";
import type { Student } from "../records/index.ts";
import { SYSTEMS } from "../systems/index.ts";
import type { Enrolment, System } from "../systems/system.ts";
import { looksLikeTime, timeReader } from "./dates.ts";
import { heading, loadTable, type Row, type Table } from "./table.ts";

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
const TIME_HEADING =
  /^(date|time|datetime|last)?(of)?(submitted|submission|submit|handedin|handin|turnedin|uploaded|upload|received)(at|on|date|time|dateand|stamp|utc)*$/;
/** What people type where a student has no team, repo or time. */
const NOTHING = /^(|-+|–|n\/?a|none|tbd|solo|individual|not submitted|missing)$/i;

export const withoutPassword = (text: string): string => text.replace(/(https?:\/\/)[^/\s]*@/gi, "$1");
export const NO_ZONE =
  "The times of the uploads were not used, as no timeZone is set. Set it with the deadlines, and grade again.";

/** What the rows of a roster of the instructor's own say, and which columns that leaves unread. */
function ownColumns(table: Table): { students: Map<Row, Enrolment>; times: number; notices: string[] } {
  const { header, rows } = table;
  const holdsTimes = (column: number): boolean => rows.some(({ cells }) => looksLikeTime(cells[column]));
  const headed = header.cells.flatMap((cell, column) => (TIME_HEADING.test(heading(cell)) ? column : []));
  // "Submission" may be the heading of a link, but "submitted" is the documented one, and a date may have a column apart.
  const times = headed.filter(
    (column) => holdsTimes(column) || /^submitted(at)?$|time$/.test(heading(header.cells[column])),
  );
  const dated = times.filter(holdsTimes);
  if (dated.length > 1)
    table.refuse(header, `${dated.map((at) => header.cells[at]).join(" and ")} both hold times; keep one`);
  const notices = header.cells
    .filter(
      (cell, column) => !times.includes(column) && !/id|number|due|deadline|birth/i.test(cell) && holdsTimes(column),
    )
    .map(
      (cell) =>
        `The roster's times under "${cell}" were not used. If the work came then, call that column "submitted".`,
    );
  const students = rows.map((row): [Row, Enrolment] => {
    const cell = (...names: string[]): string => row.cells[table.column(...names)] ?? "";
    const name =
      cell("name", "full name", "student name", "student") || `${cell("first name")} ${cell("last name", "surname")}`;
    const time = [...dated, ...times.filter((column) => !dated.includes(column))].map((column) => row.cells[column]);
    const logins = [cell(...ID_HEADINGS), ...ID_HEADINGS.map((one) => cell(one)).filter(Boolean)];
    // "group" is often a whole lab, so it counts only in Canvas's export of a group set.
    const team = cell("team", "team name", "team id", ...(cell("canvas user id") ? ["group name"] : []));
    const written = time.filter((part) => !NOTHING.test(part)).join(" ");
    return [row, { account: cell("canvas id", "canvas user id"), logins, name: name.trim(), team, time: written }];
  });
  return { students: new Map(students), times: times.length, notices };
}

export async function readRoster(file: string, { timeZone, deadlines }: Course): Promise<Roster> {
  const table = await loadTable(file, [...new Set([...ID_HEADINGS, ...SYSTEMS.flatMap(({ headings }) => headings)])]);
  const exports = SYSTEMS.values().map((system) => ({ system, students: system.readExport(table)?.students }));
  const { system, students: exported } = exports.find(({ students }) => students) ?? {};
  const own = ownColumns(table);
  const students = exported ?? own.students;
  const notices = exported ? [] : own.notices;
  const timeOf = (row: Row): string =>
    (students.get(row)?.time ?? (system?.name === "gradescope" ? "" : own.students.get(row)?.time) ?? "").replace(
      NOTHING,
      "",
    );
  const readTime = timeReader([...students.keys()].map(timeOf), timeZone);
  const isZoneless = system && !timeZone && Object.keys(deadlines).length === 0;
  const repos = table.header.cells.filter((cell) => REPO_HEADING.test(heading(cell)));
  const repoColumn = table.column(...repos.toSorted((a, b) => Number(/repo/i.test(b)) - Number(/repo/i.test(a))));

  const lines = new Map<string, number>();
  const rows = [...students].map(([row, { account, logins = [], name, team }]): RosterRow => {
    const cell = (column: number): string | undefined => row.cells[column]?.replace(NOTHING, "") || undefined;
    const [id, ...others] = [system?.name === "canvas" && account ? account : [], logins].flat();
    if (!/[\p{L}\d]/u.test(id ?? "")) table.refuse(row, "this row has no id");
    if (/^\d[.,]\d+E\+\d+$/i.test(id)) table.refuse(row, `a spreadsheet has rounded the id ${id}; format it as text`);
    if (lines.has(folded(id))) table.refuse(row, `the id ${id} is on line ${lines.get(folded(id))} too`);
    lines.set(folded(id), row.line);

    const [commit, given] = [cell(table.column("commit"))?.toLowerCase(), cell(repoColumn)];
    if (commit && !/^[\da-f]{7,64}$/.test(commit))
      table.refuse(row, `the commit "${commit}" is not 7 or more hexadecimal digits`);
    const repo = given && (/^[^/\\]{2,}:/.test(given) ? given : path.resolve(path.dirname(file), given));
    const time = timeOf(row) && !isZoneless ? readTime(timeOf(row)) : undefined;
    if (typeof time === "object") return table.refuse(row, `the time "${timeOf(row)}" ${time.problem}`);

    // An instructor may add columns of their own to a system's export.
    const added = own.students.get(row);
    const aliases = new Set([...others, ...(added?.logins ?? []).map((login) => login.replace(/^#/, ""))]);
    const student: Student = {
      id,
      name: name || undefined,
      section: cell(table.column("section", "sections", "section name")),
      canvasId: (system?.name === "canvas" ? account : added?.account) || undefined,
      accounts: system?.renumbers && account ? { [system.name]: account } : undefined,
      repo: repo && withoutPassword(repo),
      aliases: [...aliases].filter((alias) => alias && alias !== id),
    };
    return { student, team: (team || added?.team)?.replace(NOTHING, "") || undefined, repo, commit, submitted: time };
  });
  if (rows.length === 0) table.refuse(table.header, "there are no students below the headings");
  if (isZoneless && [...students.keys()].some(timeOf)) notices.push(NO_ZONE);
  return { rows, system, hasTimes: own.times > 0 || [...students.keys()].some(timeOf), notices };
}
