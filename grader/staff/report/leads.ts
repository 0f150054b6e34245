// Things for a person to look into. Short programs can be alike by chance, so only exact matches count.
import { count } from "../../engine/text.ts";
import { folded, groupBy, namesOf } from "../course/students.ts";
import { oneLine } from "../one-line.ts";
import type { StudentRecord } from "../records/index.ts";
import type { Lead } from "./data.ts";
import { digest } from "./store.ts";

/** Two students can well write the same one or two small files. */
const FEWEST_IN_A_FOLDER = 3;

/** A text file that differs from its stub. */
export interface Written {
  path: string;
  hash: string;
  isSolution: boolean;
}

/** Work that is compared: a whole submission, or one folder of it. */
export interface Fingerprint {
  folder?: string;
  /** `undefined` when every file is the solutions'. */
  hash?: string;
  files: number;
}

/** A folder is compared too, since whoever copies the code still sets their own key and name. */
export function fingerprintsOf(written: Written[]): Fingerprint[] {
  const print = (files: Written[], folder?: string): Fingerprint => {
    const hash = digest(JSON.stringify(files.map(({ path, hash }) => [path, hash])));
    return { folder, hash: files.every(({ isSolution }) => isSolution) ? undefined : hash, files: files.length };
  };
  const folders = [...groupBy(written, ({ path }) => path.match(/^[^/]+\//) ?? [])];
  const large = folders.filter(([, files]) => files.length >= FEWEST_IN_A_FOLDER);
  return written.length === 0 ? [] : [print(written), ...large.map(([folder, files]) => print(files, folder))];
}

/** `prints` has an entry for each student. */
export function copyLeads(prints: Fingerprint[][]): Lead[] {
  const all = prints.flatMap((theirs, student) => theirs.map((print) => ({ ...print, student })));
  const groups = [...groupBy(all, ({ folder, hash }) => [`${folder} ${hash}`]).values()]
    .map((group) => ({ ...group[0], students: [...new Set(group.map(({ student }) => student))] }))
    .filter(({ hash, students }) => !hash || students.length > 1);
  const wholes = groupBy(groups, ({ folder, students }) => (folder ? [] : students));
  return groups.flatMap(({ folder, hash, files, students }): Lead[] => {
    const covers = (whole: (typeof groups)[0]): boolean =>
      (!whole.hash || !!hash) && students.every((one) => whole.students.includes(one));
    if (folder && wholes.get(students[0])?.some(covers)) return [];
    const what = folder ? `Every file written in ${oneLine(folder)}` : "The whole submission";
    if (!hash) return [{ kind: "solutions", text: `${what} is the same as in the solutions`, students }];
    return [{ kind: "identical", text: `${what} is the same (${count(files, "file")})`, students }];
  });
}

const ownNames = (record: StudentRecord): string[] => {
  return namesOf(record).flatMap((name) => [folded(name), folded(name).split("@")[0]]);
};

/** With no roster, an id is a folder's name, such as "project1-ada". */
const words = (name: string): string => ` ${name.replace(/[^\p{L}\p{N}]+/gu, " ")} `;

export function personalLeads(records: StudentRecord[]): Lead[] {
  const owners = groupBy(records, ownNames);
  const uses = records.flatMap((record, student) => {
    const notes = record.checkpoints.flatMap(({ notes }) => Object.entries(notes.personal ?? {}));
    return notes.map(([what, value]) => ({ what, value: folded(value), student }));
  });
  const leads: Lead[] = [];
  for (const group of groupBy(uses, ({ what, value }) => (value ? [`${what}\n${value}`] : [])).values()) {
    const { what, value } = group[0];
    const students = [...new Set(group.map(({ student }) => student))];
    const named = `The ${what} "${oneLine(value).slice(0, 80)}"`;
    const [user, owner] = [records[students[0]], owners.get(value)];
    const whose = `the user name of ${oneLine(owner?.[0].name || owner?.[0].id || "")}`;
    if (students.length > 1) {
      leads.push({ kind: "shared", text: `${named} is shared${owner ? `, and is ${whose}` : ""}`, students });
    } else if (!(owner?.includes(user) ?? ownNames(user).some((name) => words(name).includes(words(value))))) {
      leads.push({ kind: "not-theirs", text: `${named} is ${owner ? whose : "not their user name"}`, students });
    }
  }
  return leads;
}
