// Gradescope's export has a folder for each submission, and one file that says whose each is and when it came.
import { UsageError } from "../../engine/usage-error.ts";
import type { Item } from "../intake/entries.ts";
import type { Table } from "../intake/table.ts";
import type { Export, System, Upload } from "./system.ts";

const METADATA = "submission_metadata.yml";
/** Nearly all of the file is earlier results, which would take seconds to parse. */
const NEEDED = /^submission_\d+:\r?\n|^ {2}:submitters:\r?\n(?: {2}[- ] .*\r?\n)*|^ {2}:created_at:.*\r?\n?/gm;

interface Metadata {
  ":submitters"?: Partial<Record<":name" | ":sid" | ":email", string>>[];
  ":created_at"?: string;
}

async function uploadsIn(items: Item[], used: Set<Item>): Promise<Upload[]> {
  const file = items.find(({ name, kind }) => name === METADATA && kind === "file");
  if (!file) return [];
  used.add(file);
  const text = Buffer.from(await file.entries()[0].read()).toString();
  const parsed = (await import("yaml")).parseDocument(text.match(NEEDED)?.join("") ?? "", { schema: "failsafe" });
  if (parsed.errors.length > 0) throw new UsageError(`${METADATA} is damaged; export the submissions again`);
  const all: Record<string, Metadata | undefined> = parsed.toJS() ?? {};
  return items.flatMap((item) => {
    const people = (all[item.name]?.[":submitters"] ?? []).map((one) => {
      const logins = [one[":sid"], one[":email"]].flatMap((login) => login || []);
      return { id: logins[0] ?? item.name, logins, name: one[":name"] };
    });
    return people.length > 0 ? { item, people, attempt: item.name, time: all[item.name]?.[":created_at"] } : [];
  });
}

/** Its times and groups are left to the download, which has them too. */
function readExport(table: Table): Export | undefined {
  if (table.column("SID") < 0 || table.column("Submission ID") < 0) return undefined;
  const students = table.rows.map((row) => {
    const cells = (...names: string[]): string[] => names.flatMap((name) => row.cells[table.column(name)] || []);
    return [
      row,
      { logins: cells("SID", "Email"), name: cells("Name", "First Name", "Last Name").join(" "), time: "" },
    ] as const;
  });
  return { students: new Map(students), assignments: [] };
}

export const gradescope: System = { name: "gradescope", title: "Gradescope", uploadsIn, headings: ["SID"], readExport };
