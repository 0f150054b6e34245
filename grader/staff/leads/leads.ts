// Things for a person to look into. None changes a grade.
import { project } from "../../project.ts";
import { oneLine } from "../one-line.ts";
import { csvOf } from "../records/csv.ts";
import type { StudentRecord } from "../records/types.ts";
import type { Lead, Side } from "../report/data.ts";
import type { Store } from "../report/store.ts";
import type { Works, WrittenFile } from "../report/works.ts";
import { copiesAmong } from "./copies.ts";
import type { PastWork } from "./past.ts";
import { personalLeads } from "./personal.ts";

const topOf = (path: string): string => path.split("/")[0];

/** By folder or file at the top of the work folder, the checkpoints that grade it. */
const OWNERS = new Map<string, string[]>();
for (const { id, files } of project.checkpoints) for (const file of files) OWNERS.getOrInsert(topOf(file), []).push(id);

/** A number for each record, which is the same for all who handed anything in together. */
function teamsOf(records: StudentRecord[]): number[] {
  const joined = [...records.keys()];
  const top = (student: number): number => (joined[student] === student ? student : top(joined[student]));
  const firsts = new Map<string, number>();
  for (const [student, record] of records.entries()) {
    for (const { team } of [record, ...record.checkpoints]) {
      if (team) joined[top(student)] = top(firsts.getOrInsert(team, student));
    }
  }
  return joined.map((_, student) => top(student));
}

/** When the last of these files got its last commit, by the student's own clock. */
function committed(record: StudentRecord | undefined, files: WrittenFile[]): string | undefined {
  const paths = new Set(files.map(({ path }) => path));
  const commits = record?.checkpoints.flatMap(({ history }) =>
    history?.status === "available" ? history.commits : [],
  );
  const times = commits?.flatMap(
    ({ date, files }) => (files.some((file) => paths.has(file)) && Date.parse(date)) || [],
  );
  return times?.length ? new Date(Math.max(...times)).toISOString() : undefined;
}

/** Strongest first. */
export function leadsOn(records: StudentRecord[], past: PastWork[], works: Works, store: Store): Lead[] {
  const teams = teamsOf(records);
  const writtenIn = (work?: string): WrittenFile[] => works.open(work)?.written ?? [];
  // Work that earned nothing is no lead: stubs that were not touched, of whichever release, are all alike.
  const earning = records.map(({ checkpoints }) => checkpoints.filter(({ score }) => score > 0));
  const gradedFiles = (student: number): WrittenFile[] =>
    earning[student].flatMap(({ id, work }) =>
      writtenIn(work).filter(({ path }) => OWNERS.get(topOf(path))?.includes(id) ?? true),
    );
  // A team's one submission is compared once, and its leads name every member.
  const groups = Map.groupBy(
    records.keys(),
    (student) => `${teams[student]} ${earning[student].map(({ work }) => work)}`,
  );
  const authors = [
    ...groups
      .values()
      .map((students) => ({ students, name: "", team: teams[students[0]], files: gradedFiles(students[0]) })),
    { students: [], name: "the solutions", team: -1, files: works.solutions },
    ...past.map(({ name, works }, at) => ({
      students: [],
      name: oneLine(name),
      team: -2 - at,
      files: works.flatMap(writtenIn),
    })),
  ].map((author) => ({ ...author, files: [...new Set(author.files)], isSource: author.team < 0 }));

  const copies = copiesAmong(authors, works.given).map(({ authors: pair, strength, parts }): Lead => {
    const sides = pair.map((author, side): Side => {
      const { students, name } = authors[author];
      const files = [...new Set(parts.flatMap((part) => part.files[side]))];
      const shown = files.map(({ path, show }) => ({ path, ...show() }));
      return {
        students,
        source: name || undefined,
        committed: committed(records[students[0]], files),
        files: store.put(shown),
      };
    });
    const alike = parts.map(({ name, share }) => `${oneLine(name)} is ${Math.floor(share * 100 + 1e-6)}% alike`);
    const students = sides.flatMap((side) => side.students);
    return { kind: "copy", text: alike.join(", and "), students, strength: Math.round(strength), sides };
  });
  return [...copies, ...personalLeads(records, teams)];
}

/** A row for each pair of students. A source stands where the second id would. */
export function leadsCsv(leads: Lead[], records: StudentRecord[]): string {
  const ids = (students: number[]): string[] => students.map((student) => records[student].id);
  const rows = leads.flatMap(({ kind, text, students, strength, sides }) => {
    if (!sides) {
      const [first, ...rest] = ids(students);
      return (kind === "shared" ? rest : [""]).map((other) => [first, other, "", kind, text, ""]);
    }
    const [ours, theirs] = sides.map(({ students, source }) => (source ? [source] : ids(students)));
    const [a, b] = sides.map((side) => side.committed);
    const first = (id: string, other: string): string => (!a || !b || a === b ? "" : a < b ? id : other);
    return ours.flatMap((id) => theirs.map((other) => [id, other, strength, kind, text, first(id, other)]));
  });
  return csvOf([["id", "other id", "strength", "kind", "what", "committed first"], ...rows]);
}
