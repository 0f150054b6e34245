// Moodle names each upload <name>_<number>_assignsubmission_file, where the number is a participant's or a group's.
import { looksLikeTime } from "../intake/dates.ts";
import type { Item } from "../intake/entries.ts";
import { numberIn, type Table } from "../intake/table.ts";
import type { Export, System, Upload } from "./system.ts";

const NAME = /^(?<id>(?<name>.*?)(?:_(?<account>\d+))?)_assignsubmission_[a-z]+(?:_(?<given>.*))?$/s;
const IDENTIFIER = ["Identifier", "ID", "Identifiant", "Identificador", "Identificativo", "Identificatie"];
const SUBMITTED = ["Last modified (submission)", "Zuletzt geändert (Abgabe)"];

function uploadsIn(items: Item[]): Upload[] {
  return items.flatMap((item) => {
    const { id, name, account, given } = NAME.exec(item.name)?.groups ?? {};
    const reply = account && `${name.replaceAll("_", " ")}_${account}_assignsubmission_file_feedback.txt`;
    return id ? { item, people: [{ id, account, name }], teams: [name], given, reply } : [];
  });
}

/** The headings are translated. In a language that is not known here, columns are found by what they hold. */
function columnsOf({ header, rows, column }: Table): Record<"grade" | "maximum" | "submitted" | "name", number> {
  const where = (test: (cell: string, at: number) => boolean): number[] =>
    [...header.cells.keys()].filter((at) => rows.every(({ cells }) => test(cells[at], at)));
  const times = where((cell) => cell === "-" || looksLikeTime(cell));
  const constants = where((cell, at) => numberIn(cell) === numberIn(rows[0].cells[at]));
  const or = (named: number, found = -1): number => (named >= 0 ? named : found);
  // The times of the submission and of the grade come after the maximum, and the grade just before it.
  const maximum = or(
    column("Maximum grade", "Bestwertung"),
    constants.findLast((at) => at < (times.at(-2) ?? 0)),
  );
  return {
    maximum,
    grade: or(column("Grade", "Bewertung"), maximum - 1),
    submitted: or(
      column(...SUBMITTED),
      times.find((at) => at > maximum),
    ),
    // Blind marking leaves the names out.
    name: or(column("Full name", "Vollständiger Name"), /^(stat|estado)/i.test(header.cells[1]) ? -1 : 1),
  };
}

function readExport(table: Table): Export | undefined {
  const { header, rows, column } = table;
  const identifier = column(...IDENTIFIER);
  const prefixes = new Set(rows.map(({ cells }) => /^(\D{2,})\d+$/.exec(cells[identifier] ?? "")?.[1]));
  if (prefixes.size !== 1 || prefixes.has(undefined)) return undefined;
  const { grade, maximum, submitted, name: named } = columnsOf(table);
  // An assignment that is graded on a scale has no maximum, and takes no points.
  const outOf = numberIn(rows[0].cells[maximum] ?? "");
  if (submitted < 0 || !(outOf >= 0 || column(...SUBMITTED) >= 0)) return undefined;

  const email = header.cells.findIndex((_, at) => rows.some(({ cells }) => /^\S+@\S+$/.test(cells[at])));
  const ids = [
    column("Username", "Anmeldename"),
    email,
    column("ID number", "ID-Nummer", "Matrikelnummer"),
    identifier,
  ];
  const group = column("Group", "Gruppe", "Groupe", "Grupo", "Gruppo", "Groep");
  const students = rows.map((row) => {
    const [number, name, time, team] = [identifier, named, submitted, group].map((at) => row.cells[at]);
    const account = number.replace(/^\D+/, "");
    const logins = [...ids.flatMap((at) => row.cells[at] || []), ...(name ? [`${name}_${account}`] : [])];
    // Those who can hand in nothing have "Not a member of any group" for a group's name.
    return [row, { account, name, logins, team: looksLikeTime(time) ? team : undefined, time }] as const;
  });
  const assignments = outOf >= 0 ? [{ column: grade, title: header.cells[grade], outOf }] : [];
  return { students: new Map(students), assignments };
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
