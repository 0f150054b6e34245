// Things that should be one student's alone, such as a dungeon key.
import { folded, groupBy, namesOf } from "../course/students.ts";
import { oneLine } from "../one-line.ts";
import type { StudentRecord } from "../records/types.ts";
import type { Lead } from "../report/data.ts";

const ownNames = (record: StudentRecord): string[] => {
  return namesOf(record).flatMap((name) => [folded(name), folded(name).split("@")[0]]);
};

/** With no roster, an id is a folder's name, such as "project1-ada". */
const words = (name: string): string => ` ${name.replace(/[^\p{L}\p{N}]+/gu, " ")} `;

/** A team may share one, and it may be any member's. `teams` has a number for each record. */
export function personalLeads(records: StudentRecord[], teams: number[]): Lead[] {
  const owners = groupBy(records, ownNames);
  const members = Map.groupBy(records, (_, student) => teams[student]);
  const uses = records.flatMap((record, student) => {
    const notes = record.checkpoints.flatMap(({ notes }) => Object.entries(notes.personal ?? {}));
    return notes.map(([what, value]) => ({ what, value: folded(value), student }));
  });
  const leads: Lead[] = [];
  for (const group of groupBy(uses, ({ what, value }) => (value ? [`${what}\n${value}`] : [])).values()) {
    const { what, value } = group[0];
    const students = [...new Set(group.map(({ student }) => student))];
    const named = `The ${what} "${oneLine(value).slice(0, 80)}"`;
    const [team, owner] = [teams[students[0]], owners.get(value)];
    const isOwner = (user: StudentRecord): boolean =>
      owner?.includes(user) ?? ownNames(user).some((name) => words(name).includes(words(value)));
    const whose = `the user name of ${oneLine(owner?.[0].name || owner?.[0].id || "")}`;
    if (students.some((student) => teams[student] !== team)) {
      leads.push({ kind: "shared", text: `${named} is shared${owner ? `, and is ${whose}` : ""}`, students });
    } else if (!members.get(team)?.some(isOwner)) {
      leads.push({ kind: "not-theirs", text: `${named} is ${owner ? whose : "not their user name"}`, students });
    }
  }
  return leads;
}
