// Brightspace names each upload "<user>-<assignment> - <name> - Feb 8, 2030 1141 PM", and older ones add " - <file>".
import type { Item } from "../intake/entries.ts";
import { numberIn, type Table } from "../intake/table.ts";
import type { Export, System, Upload } from "./system.ts";

const NAME =
  /^(?<stem>(?<account>\d+)-\d+ ?- (?<who>.+?) ?- (?<date>(?:(?! - ).)*?\d{4}(?:(?! - ).)*?),? (?<hour>\d\d?)(?<minute>\d\d)(?<half>\s?[AP]\.?\s?M\.?)?)(?: ?- (?<given>.+))?$/isu;
const POINTS = /^(?<title>.+) Points Grade(?: <(?:.*MaxPoints:(?<most>[\d.,]+))?.*>)?$/i;
const NAMES = ["First Name", "Last Name"];

function uploadsIn(items: Item[], used: Set<Item>): Upload[] {
  const uploads = items.flatMap((item) => {
    const { stem, account, who, date, hour, minute, half = "", given } = NAME.exec(item.name)?.groups ?? {};
    if (!stem) return [];
    // A group's name or a student number may stand beside the name, and a number or a username at its start.
    const parts = who.split(" - ");
    const name = parts.findLast((part) => !/\d/.test(part)) ?? parts[0];
    const logins = parts.flatMap((part) => /^\S*\d\S*|^\p{Ll}\S*(?= \p{Lu})/u.exec(part)?.[0] ?? []);
    const person = { id: `${name}_${account}`, account, name, logins };
    const reply = `${stem}${given ? " - " : "/"}feedback.txt`;
    return {
      item,
      people: [person],
      teams: parts,
      given,
      attempt: stem,
      time: `${date} ${hour}:${minute}${half}`,
      reply,
    };
  });
  for (const item of items) if (uploads.length > 0 && item.name === "index.html") used.add(item);
  return uploads;
}

function readExport(table: Table): Export | undefined {
  const ids = [table.column("Username"), table.column("OrgDefinedId")];
  if (table.column("End-of-Line Indicator") < 0) return undefined;
  const students = table.rows.map((row) => {
    const logins = [...ids, table.column("Email")].flatMap((column) => row.cells[column]?.replace(/^#/, "") || []);
    const name = NAMES.flatMap((one) => row.cells[table.column(one)] || []).join(" ");
    return [row, { logins, name: name || undefined }] as const;
  });
  const assignments = table.header.cells.flatMap((whole, column) => {
    const { title, most = "" } = POINTS.exec(whole)?.groups ?? {};
    return title ? { column, title, outOf: numberIn(most) } : [];
  });
  return { students: new Map(students), assignments };
}

export const brightspace: System = {
  name: "brightspace",
  title: "Brightspace",
  uploadsIn,
  headings: ["OrgDefinedId", "Username"],
  readExport,
  gradebook: {
    source: "Grades, Enter Grades, Export, with Points grade and both names",
    imported:
      /^(Org.?Defined.?Id|Username|End.?of.?Line.?Indicator)$| (Points Grade|Grade Symbol|Text Grade)( <.*>)?$/i,
    clicks: {
      grades:
        "Grades, Enter Grades, Import: choose FILE, Continue, and Import. Students see a linked assignment's grades at once.",
      feedback: "Assignments, this assignment, Add Feedback Files: choose FILE, Add, and then Publish Feedback.",
    },
  },
};
