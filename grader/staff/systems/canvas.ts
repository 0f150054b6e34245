// Canvas names each upload <name>[_LATE]_<user id>_<attachment id>_<file name>. A group's has the group's name.
import type { Item } from "../intake/entries.ts";
import { withoutCopyNumber } from "../intake/loose.ts";
import { heading, numberIn, type Table } from "../intake/table.ts";
import type { Export, System, Upload } from "./system.ts";
import { zipOf } from "./zip-of.ts";

export interface CanvasName {
  /** Last name first, in small letters and without spaces. "anon" under anonymous grading. */
  name: string;
  userId: string;
  late: boolean;
  /** Grows with each upload. 0 for a link or a text that was handed in instead of a file. */
  attachment: number;
  given: string;
}

const END = String.raw`(?:(?<attachment>[1-9]\d*)_(?<given>.+)|(?:link|text)\.html)$`;
const FORMS = [
  String.raw`^(?:(?<late>LATE|late)_)?(?<name>anon)_(?<userId>[\da-zA-Z]{5})_`,
  // A group's name may end in a number, which is then told from the user's by its being small.
  String.raw`^(?<name>(?:(?!_\d)[^\p{Lu}\s.-])*_\d\d?)_(?:(?<late>LATE|late)_)?(?<userId>[1-9]\d\d+)_(?=\d{3,}_.|link\.|text\.)`,
  String.raw`^(?<name>[^\p{Lu}\s.-]*?)_(?:(?<late>LATE|late)_)?(?<userId>[1-9]\d*)_`,
].map((start) => new RegExp(start + END, "su"));

export function parseName(file: string): CanvasName | undefined {
  const parts = FORMS.map((form) => form.exec(file)?.groups).find(Boolean);
  if (!parts) return undefined;
  const { name, userId, late, attachment = 0, given = file } = parts;
  const isDate = /^20\d\d$/.test(userId) && Number(attachment) >= 1 && Number(attachment) <= 12;
  return isDate ? undefined : { name, userId, late: late !== undefined, attachment: Number(attachment), given };
}

/** A file that comes again, as project-1.zip does after project.zip, begins the next attempt. */
function attemptsOf(files: (CanvasName & { item: Item })[]): Upload[] {
  let [first, seen] = [files[0], new Set<string>()];
  return files.map((file) => {
    const { item, name, userId, late, attachment, given } = file;
    const series = withoutCopyNumber(given).toLowerCase();
    if (seen.has(series) || late !== first.late) [first, seen] = [file, new Set()];
    seen.add(series);
    const id = `${name}_${userId}`;
    const person = name === "anon" ? { id } : { id, account: userId, name };
    // Canvas takes the first two numbers for the ids, so no number of a group's name may stand alone.
    const reply = attachment
      ? `${heading(name).replace(/^\d*$/, "x$&")}_${userId}_${attachment}_feedback.zip`
      : undefined;
    return { item, people: [person], teams: [name], given, attempt: String(first.attachment), late, reply };
  });
}

function uploadsIn(items: Item[]): Upload[] {
  const files = items.flatMap((item) => {
    const parsed = item.kind === "file" && parseName(item.name);
    return parsed ? { ...parsed, item } : [];
  });
  files.sort((a, b) => a.attachment - b.attachment);
  const students = [...Map.groupBy(files, ({ userId }) => userId).values()];
  // Names such as cs_210_2_ada.zip and cs_210_2_bob.zip only look like Canvas's.
  const fits = (own: CanvasName[]): boolean =>
    own.every(({ name, attachment }, at) => name === own[0].name && attachment !== own[at - 1]?.attachment);
  return students.every(fits) ? students.flatMap(attemptsOf) : [];
}

const TOTAL = /(Current|Final|Override) (Score|Points|Grade|Status)( \(.*\))?$/i;

function readExport(table: Table): Export | undefined {
  const [id, ...logins] = ["ID", "SIS Login ID", "SIS User ID"].map((name) => table.column(name));
  const names = [["Student"], ["LastName", "FirstName"]].find((all) => all.every((name) => table.column(name) >= 0));
  const possible = table.rows.find(({ cells }) => cells.some((cell) => heading(cell) === "pointspossible"));
  if (id < 1 || !names || !(possible || logins[0] >= 0 || table.header.cells.some((cell) => /\(\d+\)$/.test(cell)))) {
    return undefined;
  }
  const students = table.rows.flatMap((row) => {
    const name = names.map((one) => row.cells[table.column(one)]).join(", ");
    const person = {
      account: row.cells[id],
      logins: [id, ...logins].flatMap((column) => row.cells[column] || []),
      name,
    };
    const isStudent = person.logins.length > 0 && !/^(Student, Test|Test Student)$/.test(name);
    return isStudent ? [[row, person] as const] : [];
  });
  const assignments = table.header.cells.flatMap((whole, column) => {
    const [title, points] = [whole.replace(/\s\(\d+\)$/, ""), possible?.cells[column] ?? ""];
    const isOpen = !TOTAL.test(whole) && !/read only/i.test(points) && (title !== whole || numberIn(points) >= 0);
    return isOpen ? { column, title, outOf: numberIn(points) } : [];
  });
  return { students: new Map(students), assignments };
}

export const canvas: System = {
  name: "canvas",
  title: "Canvas",
  uploadsIn,
  headings: ["ID"],
  readExport,
  gradebook: {
    source: "Grades, Export, Export Entire Gradebook",
    hasLatePolicy: true,
    // The student sees it under the name of their own upload, which is mostly a zip's.
    feedbackFile: (text) => zipOf([["feedback.txt", text]]),
    clicks: {
      grades: "Grades, Import: choose FILE, Upload Data, look over the changes, and Save Changes.",
      feedback:
        "On the assignment's page, Re-Upload Submissions: choose FILE. Do it once, as each upload adds a comment.",
    },
  },
};
