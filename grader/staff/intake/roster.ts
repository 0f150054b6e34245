import type { Course } from "../course/index.ts";
import { folded } from "../course/students.ts";
import type { Student } from "../records/index.ts";
import { loadTable, type Row } from "./table.ts";

export interface RosterRow {
  student: Student;
  /** A URL, or a path from the roster's folder. */
  repo?: string;
  /** The commit to grade, in place of the latest. */
  commit?: string;
  /** When the work was handed in, by a server's clock. */
  submitted?: string;
}

/** The first of these that a table has is the student's id, and the others are their aliases. */
export const ID_HEADINGS = [
  "id",
  "identifier",
  "student id",
  "username",
  "login",
  "netid",
  "user id",
  "SIS Login ID",
  "SIS User ID",
  "email",
  "email address",
  "github username",
  "github",
];
const REPO_HEADINGS = [
  "repo",
  "repo url",
  "repository",
  "repository url",
  "student repository url",
  "git url",
  "github url",
  "github repo",
  "clone url",
  "url",
];

export async function readRoster(file: string, { timeZone }: Course): Promise<RosterRow[]> {
  const table = await loadTable(file, ID_HEADINGS);
  const reader = (...headings: string[]): ((row: Row) => string | undefined) => {
    const index = table.column(...headings);
    return (row) => row.cells[index]?.normalize("NFC") || undefined;
  };
  const isGradebook = table.column("SIS Login ID") >= 0 && table.column("student") >= 0;
  const [id, names] = [reader(...ID_HEADINGS), ID_HEADINGS.map((name) => reader(name))];
  const [name, first, last] = [
    reader("name", "full name", "student name", "student"),
    reader("first name"),
    reader("last name"),
  ];
  const [section, canvasId] = [reader("section"), reader("canvas id", ...(isGradebook ? ["id"] : []))];
  const [commit, submitted] = [reader("commit"), reader("submitted", "submitted at", "submission time")];
  const repo = table.column(...REPO_HEADINGS);
  const times = table.rows.some(submitted) ? await import("../course/time.ts") : undefined;

  const lines = new Map<string, number>();
  const roster = table.rows.flatMap((row): RosterRow | [] => {
    const given = id(row);
    if (!given && isGradebook) return [];
    if (!given || !/[\p{L}\d]/u.test(given)) return table.refuse(row, "this row has no id");
    if (/^\d[.,]\d+E\+\d+$/i.test(given))
      table.refuse(row, `a spreadsheet has rounded the id ${given}; format it as text`);
    if (lines.has(folded(given))) table.refuse(row, `the id ${given} is on line ${lines.get(folded(given))} too`);
    lines.set(folded(given), row.line);
    if (!/^[\da-f]{7,64}$/i.test(commit(row) ?? "0000000")) {
      table.refuse(row, `the commit "${commit(row)}" is not 7 or more hexadecimal digits`);
    }
    const written = submitted(row);
    const time = written && times?.readTime(written, timeZone, "startOf");
    if (typeof time === "object")
      return table.refuse(row, `the time "${written}" ${time.problem} (in Excel, the format is yyyy-mm-dd hh:mm)`);
    const student = {
      id: given,
      name: name(row) ?? ([first(row), last(row)].join(" ").trim() || undefined),
      section: section(row),
      canvasId: canvasId(row),
      aliases: [...new Set(names.flatMap((alias) => alias(row) ?? []))].filter((alias) => alias !== given),
    };
    return { student, repo: row.cells[repo] || undefined, commit: commit(row)?.toLowerCase(), submitted: time };
  });
  return roster.length > 0 ? roster : table.refuse(table.header, "there are no students below the headings");
}
