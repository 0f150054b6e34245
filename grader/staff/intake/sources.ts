// Decides whose each submission is.
import { existsSync } from "node:fs";
import path from "node:path";
import pLimit from "p-limit";
import { finder, groupBy } from "../course/students.ts";
import { oneLine } from "../one-line.ts";
import type { Handed, Student } from "../records/index.ts";
import { hashOf } from "../records/kept-work.ts";
import { type Arrival, fromDisk } from "./arrivals.ts";
import { sortableNames } from "./bulk-download.ts";
import { NO_WORK } from "./find-work.ts";
import type { RosterRow } from "./roster.ts";
import type { Submission } from "./submission.ts";

/** One student's submission, not read yet. */
export interface Source extends Pick<Handed, "source" | "submitted"> {
  student: Student;
  /** "latest" is the head of a repo, so a change since the last collection is the student's doing. */
  kind: "files" | "latest" | "commit" | "absent";
  read(): Promise<Submission>;
}

/** Few at once, since each may be a large zip in memory. */
const reading = pLimit(4);
const cloning = pLimit(12);

const timeOf = (row?: RosterRow): Handed["submitted"] =>
  row?.submitted ? { from: "roster", at: row.submitted } : undefined;

export function absent({ student }: RosterRow): Source {
  return { student, kind: "absent", source: "", read: async () => ({ problem: "nothing was handed in" }) };
}

export async function fromRoster(
  rows: RosterRow[],
  file: string,
  clones: { scratch: string; seconds: number },
): Promise<Source[]> {
  const { readRepo, withoutPassword } = await import("./repo.ts");
  return rows.map((row) => {
    if (!row.repo) return absent(row);
    const { student, commit } = row;
    const isUrl = /^[^/\\]{2,}:/.test(row.repo);
    const repo = isUrl ? row.repo : path.resolve(path.dirname(file), row.repo);
    const common = { student, submitted: timeOf(row), source: withoutPassword(repo) + (commit ? `#${commit}` : "") };
    if (isUrl || commit || [".git", "HEAD"].some((name) => existsSync(path.join(repo, name)))) {
      return {
        ...common,
        kind: commit ? "commit" : "latest",
        read: () => cloning(() => readRepo({ repo, commit, ...clones })),
      };
    }
    return { ...common, kind: "files", read: () => reading(() => fromDisk(repo)) };
  });
}

/** Classroom tools call a repo <class>-<assignment>-<login>. Logins have hyphens too, so one prefix serves for all. */
function sharedPrefix(names: string[], isKnown: (name: string) => boolean): string {
  const prefixes = groupBy(names, (name) =>
    [...name.matchAll(/[-_]/g)].flatMap(({ index = 0 }) =>
      isKnown(name.slice(index + 1)) ? name.slice(0, index + 1) : [],
    ),
  );
  const [best] = [...prefixes].sort(([a, many], [b, more]) => more.length - many.length || a.length - b.length);
  return best && best[1].length * 2 > names.length ? best[0] : "";
}

/** Finds an arrival's owner among a roster's students, or among those on record. */
function owners(arrivals: Arrival[], students: Student[]): (arrival: Arrival) => Student | undefined {
  const byName = finder(students);
  // Only a roster gives aliases. Without one, folders called Ada and ada are two students.
  const find = (name: string): Student | undefined =>
    [byName(name)].find((found) => found && (found.aliases || found.id === name));
  const byCanvasId = groupBy(students, ({ canvasId }) => [canvasId]);
  const bySortable = groupBy(students, ({ name, canvasId }) => (name && !canvasId ? sortableNames(name) : []));
  const prefix = sharedPrefix(
    arrivals.map(({ name }) => name),
    (name) => byName(name)?.aliases !== undefined,
  );
  return ({ name, upload }) => {
    if (!upload) return find(name) ?? (name.startsWith(prefix) ? find(name.slice(prefix.length)) : undefined);
    const [only, second] = byCanvasId.get(upload.userId) ?? bySortable.get(upload.name.normalize("NFC")) ?? [];
    return only && !second ? only : find(name);
  };
}

/** Copies, such as a zip beside its unpacked folder, count as one. So does a project beside a zip of something else. */
async function readAll(arrivals: Arrival[]): Promise<Submission> {
  if (arrivals.length === 1) return arrivals[0].read();
  const read: Submission[] = [];
  for (const arrival of arrivals) read.push(await arrival.read());
  const projects = read.filter((one) => "files" in one || one.problem !== NO_WORK);
  if (new Set(projects.map((one) => ("files" in one ? hashOf(one.files) : one.problem))).size <= 1)
    return projects[0] ?? read[0];
  const names = oneLine(
    arrivals
      .map(({ source }) => path.basename(source))
      .sort()
      .join(", "),
  );
  return { problem: `there are several that differ (${names}), and the grader does not guess which one to grade` };
}

export function fromArrivals(arrivals: Arrival[], students: Student[], roster: RosterRow[] = []): Source[] {
  const ownerOf = owners(arrivals, students);
  const rows = new Map(roster.map((row) => [row.student, row]));
  const owned = arrivals.map((arrival) => ({
    arrival,
    student: arrival.owner ?? ownerOf(arrival) ?? { id: arrival.name },
  }));
  return [...groupBy(owned, ({ student }) => [student.id]).values()].map((group) => {
    const [{ arrival, student }] = group;
    const { upload, source } = arrival;
    return {
      student: upload && upload.name !== "anon" ? { ...student, canvasId: upload.userId } : student,
      kind: "files",
      source,
      submitted:
        timeOf(rows.get(student)) ??
        (group.some((one) => one.arrival.upload?.late) ? { from: "canvas-late" } : undefined),
      read: () => reading(() => readAll(group.map((one) => one.arrival))),
    };
  });
}
