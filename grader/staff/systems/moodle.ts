// Moodle names each upload <name>_<number>_assignsubmission_file, where the number is a participant's or a group's.
import { looksLikeTime } from "../intake/dates.ts";
import type { Item } from "../intake/entries.ts";
import { numberIn, type Table } from "../intake/table.ts";
import type { Export, System, Upload } from "./system.ts";

const NAME = /^(?<id>(?<name>.*?)(?:_(?<account>\d+))?)_assignsubmission_[a-z]+(?:_(?<given>.*))?$/s;
const IDENTIFIER = ["Identifier", "ID", "Identifiant", "Identificador", "Identificativo", "Identificatie"];

function uploadsIn(items: Item[]): Upload[] {
  return items.flatMap((item) => {
    const { id, name, account, given } = NAME.exec(item.name)?.groups ?? {};
    const reply = account && `${name.replaceAll("_", " ")}_${account}_assignsubmission_file_feedback.txt`;
    return id ? { item, people: [{ id, account, name }], teams: [name], given, reply } : [];
  });
}

/** The worksheet's headings are translated, so its columns are known by their order and by what they hold. */
function readExport(table: Table): Export | undefined {
  const { header, rows } = table;
  const prefixes = new Set(rows.map(({ cells }) => /^(\D{2,})\d+$/.exec(cells[0])?.[1]));
  if (table.column(...IDENTIFIER) !== 0 || prefixes.size !== 1 || prefixes.has(undefined)) return undefined;
  const where = (test: (cell: string, column: number) => boolean): number[] =>
    [...header.cells.keys()].filter((column) => rows.every(({ cells }) => test(cells[column], column)));
  const times = where((cell) => cell === "-" || looksLikeTime(cell));
  const maximum = where((cell, column) => numberIn(cell) === numberIn(rows[0].cells[column])).findLast(
    (column) => times.filter((time) => time > column).length >= 2,
  );
  const submitted = times.find((time) => maximum && time > maximum);
  if (!maximum || !submitted) return undefined;

  const email = header.cells.findIndex((_, at) => at < maximum && rows.some(({ cells }) => cells[at].includes("@")));
  const logins = [
    table.column("Username", "Anmeldename"),
    email,
    table.column("ID number", "ID-Nummer", "Matrikelnummer"),
  ];
  const team = table.column("Group", "Gruppe", "Groupe", "Grupo", "Gruppo", "Groep");
  // Blind marking leaves the names out.
  const isBlind = /^(status|statut|estado|stato)$/i.test(header.cells[1]);
  const students = rows.map((row) => {
    const { cells } = row;
    const [account, name] = [cells[0].replace(/^\D+/, ""), isBlind ? undefined : cells[1]];
    const own = [...logins.flatMap((column) => cells[column] || []), cells[0], ...(name ? [`${name}_${account}`] : [])];
    // Those who can hand in nothing have "Not a member of any group" for a group's name.
    const time = cells[submitted];
    return [row, { account, name, logins: own, team: time === "-" ? undefined : cells[team], time }] as const;
  });
  const grade = { column: maximum - 1, title: header.cells[maximum - 1], outOf: numberIn(rows[0].cells[maximum]) };
  return { students: new Map(students), assignments: [grade] };
}

export const moodle: System = {
  name: "moodle",
  title: "Moodle",
  renumbers: true,
  uploadsIn,
  headings: IDENTIFIER,
  readExport,
  gradebook: {
    source: "the assignment's Submissions, Actions, Download grading worksheet",
    capped: true,
    clicks: {
      grades:
        "In the assignment's Submissions, Actions, Upload grading worksheet: choose FILE, with UTF-8 and commas. " +
        "If Moodle is not in English, tick the box that allows updating newer records. Confirm.",
      feedback: "Only then Actions, Upload multiple feedback files in a zip: choose FILE, and Confirm.",
    },
  },
};
