// Blackboard names each file <title>_<username>_attempt_<time>_<file name>, and adds a receipt that ends at the time.
import { textOf } from "../../engine/files.ts";
import type { Item } from "../intake/entries.ts";
import { numberIn, type Row, type Table } from "../intake/table.ts";
import type { Export, System, Upload } from "./system.ts";

const NAME =
  /^(?<stem>(?<start>.+?_.+?)_\p{L}+_(?<day>\d{4}-\d\d-\d\d)-(?<clock>\d\d-\d\d-\d\d))(?:\.txt|_(?<given>.+))$/su;
const COLUMN = /^(?<title>.+?)(?: \[[^[\]]*: (?<most>[\d.,]+)(?: (?<shown>[^[\]]+))?\])? ?\|\d+$/s;
const COMMENTS = ["Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format"];

/** Only its first lines and its last list are Blackboard's. Between them is what the student typed. */
async function readReceipt(
  item?: Item,
): Promise<{ people: Upload["people"]; zone: string; names: Map<string, string> }> {
  const [entry] = item?.entries() ?? [];
  const text = entry && entry.size < 1e6 ? textOf(await entry.read()).replaceAll("\r", "") : "";
  const [head] = text.split("\n\n");
  const people = head.matchAll(/^(?:Name|Naam|Nom|Nombre|Nome) ?: (.*) \(([^()\s]+)\)$/gm);
  const names = text.matchAll(/^\t[^:\n]+: (.+)\n\t[^:\n]+: (.+)$/gm);
  return {
    people: Array.from(people, ([, name, id]) => ({ id, name, logins: [id] })),
    zone: /:\d\d(?: o'clock)?(?:\s[AP]M)? ((?![AP]M)[A-Z]{3,4}|GMT[+-][\d:]+)$/m.exec(head)?.[1] ?? "",
    names: new Map(names.map(([, given, saved]) => [saved.normalize("NFC"), given])),
  };
}

async function uploadsIn(items: Item[], used: Set<Item>): Promise<Upload[]> {
  const files = items.flatMap((item) => {
    const parts = item.kind === "file" && NAME.exec(item.name)?.groups;
    return parts ? { item, parts } : [];
  });
  // Titles and usernames can both hold "_", but the title is the same for everyone.
  const starts = [...new Set(files.map(({ parts }) => parts.start))];
  const cuts = [...(starts[0] ?? "").matchAll(/_/g)].map(({ index }) => starts[0].slice(0, index + 1));
  const title = cuts.findLast((cut) => starts.every((start) => start.startsWith(cut))) ?? "";
  const uploads: Upload[] = [];
  for (const [stem, own] of Map.groupBy(files, ({ parts }) => parts.stem)) {
    const receipt = own.find(({ parts }) => !parts.given)?.item;
    const { people, zone, names } = await readReceipt(receipt);
    const { start, day, clock } = own[0].parts;
    const id = start.slice(title.length);
    const common = { people: people.length > 0 ? people : [{ id, logins: [id] }], teams: [id], attempt: stem };
    const time = `${day} ${clock.replaceAll("-", ":")} ${zone}`;
    for (const { item, parts } of own)
      uploads.push({ ...common, item, time, given: names.get(item.name) ?? parts.given });
    // A file whose name Blackboard has mangled is known from the receipt alone.
    for (const item of items.filter(({ name }) => names.has(name) && !NAME.test(name))) {
      uploads.push({ ...common, item, time, given: names.get(item.name) });
    }
    if (receipt) used.add(receipt);
  }
  return uploads;
}

function readExport(table: Table): Export | undefined {
  const ids = [table.column("Username"), table.column("Student ID")];
  if (ids[0] < 0 || !table.header.cells.some((cell) => /\|\d+$/.test(cell))) return undefined;
  const students = table.rows.map((row) => {
    const name = ["First Name", "Last Name"].flatMap((one) => row.cells[table.column(one)] || []).join(" ");
    return [row, { logins: ids.flatMap((column) => row.cells[column] || []), name: name || undefined }] as const;
  });
  const assignments = table.header.cells.flatMap((whole, column) => {
    const { title, most = "", shown = "Score" } = COLUMN.exec(whole)?.groups ?? {};
    const takesPoints = title && !/: up to |Text|Letter|Percentage|Complete/.test(whole.slice(title.length) + shown);
    return takesPoints ? { column, title, outOf: numberIn(most) } : [];
  });
  return { students: new Map(students), assignments };
}

/** In plain ASCII, since nothing tells Blackboard the file's encoding. */
const asHtml = (text: string): string =>
  `<pre>${text.replace(/[&<>"\P{ASCII}]/gu, (sign) => `&#${sign.codePointAt(0)};`).replaceAll("\n", "<br>")}</pre>`;

/** The four columns of comments belong to the one assignment of an export. */
function writeFeedback(table: Table, texts: Map<Row, string>): string[] {
  if (table.column(COMMENTS[2]) < 0) {
    return [
      "No feedback is in the file. For that, download the Selected Column, with Include Comments for this Column.",
    ];
  }
  const [feedback, format] = COMMENTS.slice(2).map((name) => table.column(name));
  return [...texts].flatMap(([row, text]) => {
    if (!/^$|^<pre>Feedback for /.test(row.cells[feedback])) {
      return `${row.cells[table.column("Username")]} keeps the feedback that is in the gradebook already.`;
    }
    Object.assign(row.saved, { [feedback]: asHtml(text), [format]: "HTML" });
    return [];
  });
}

export const blackboard: System = {
  name: "blackboard",
  title: "Blackboard",
  uploadsIn,
  headings: ["Username"],
  readExport,
  gradebook: {
    source: "Full Grade Center, Work Offline, Download, with the Selected Column and its comments",
    ungraded: /^(Needs (Grading|Marking)|In Progress)/i,
    quoted: true,
    writeFeedback,
    clicks: {
      grades: "Full Grade Center, Work Offline, Upload (in Ultra: Gradebook, Upload): choose FILE, and Submit twice.",
    },
  },
};
