// Groups students into submissions: alone, or with those who share their team, their repo or an upload.
import { UsageError } from "../../engine/usage-error.ts";
import { some } from "../one-line.ts";
import type { Submission, Version } from "../records/submission.ts";
import type { Student } from "../records/types.ts";
import type { System } from "../systems/system.ts";
import type { Arrival, Download } from "./arrivals.ts";
import { accountOf, folderOwners, senderOf, uploadOwners } from "./owners.ts";
import type { Roster, RosterRow } from "./roster.ts";
import { teamsOf } from "./teams.ts";
import {
  oldestFirst,
  sharersOf,
  type Timed,
  versionOfArrivals,
  versionsOfRows,
  versionsOfUploads,
} from "./versions.ts";

/** Two groups that share a student are one. */
function joined(groups: Student[][]): Student[][] {
  const groupOf = new Map<Student, Student[]>();
  for (const group of groups) {
    const all = [...new Set(group.flatMap((student) => groupOf.get(student) ?? student))];
    for (const student of all) groupOf.set(student, all);
  }
  return [...new Set(groupOf.values())];
}

/** The roster's time is that of the newest version, unless the download gives one. A team's is its latest. */
function submissionOf(
  members: Submission["members"],
  rows: RosterRow[],
  versions: Version[],
  isDated: boolean,
): Submission {
  const times = rows.flatMap(({ submitted }) => submitted ?? []).sort((a, b) => Date.parse(b) - Date.parse(a));
  const newest = versions.at(-1);
  if (newest && isDated) newest.submitted ??= times[0] ?? null;
  const together = members.map(({ id }) => id).sort();
  const repo = members.find((member) => member.repo)?.repo;
  const team = rows.find((row) => row.team)?.team ?? repo ?? together.join(" + ");
  return {
    // A roster may list a team's repo in one row, but every member can read what is pushed there.
    members: members.map((member) => ({ ...member, repo: member.repo ?? repo })),
    versions,
    team: members.length > 1 ? team : undefined,
  };
}

export function fromRoster(rows: RosterRow[]): Submission[] {
  return joined([...sharersOf(rows), ...teamsOf(rows).all]).map((members) => {
    const own = rows.filter(({ student }) => members.includes(student));
    return submissionOf(members, own, versionsOfRows(own), true);
  });
}

/** No upload has a student's number, though some have a student's name. */
function isRenumbered(uploads: { upload: Timed }[], students: Student[], system: System): boolean {
  const [numbers, names] = [students.map((one) => accountOf(one, system)), students.map(({ name }) => name)];
  const namesakes = uploads.flatMap(({ upload }) => upload.people).filter(({ name }) => names.includes(name));
  return namesakes.length > 0 && !namesakes.some(({ account }) => numbers.includes(account));
}

export interface Students {
  roster?: Roster;
  /** Used when there is no roster. */
  onRecord?: (Student & { team?: string })[];
  /** From `--student`: the id of the one submission's owner. */
  owner?: string;
}

/** With a roster, its other students are listed too, with nothing handed in. */
export function fromArrivals(
  { arrivals, download }: { arrivals: Arrival[]; download?: Download & { uploads: Timed[] } },
  { roster, onRecord = [], owner }: Students,
  notices: string[] = [],
): Submission[] {
  const rows: RosterRow[] =
    roster?.rows ??
    onRecord.map(({ id, name, section, canvasId, accounts, repo, aliases, team }) => {
      // Teams change, so only work that staff grade again goes to the team on record.
      return { student: { id, name, section, canvasId, accounts, repo, aliases }, team: owner && team };
    });
  const known = { students: rows.map(({ student }) => student), teams: teamsOf(rows), isRoster: !!roster };
  const byId = new Map(known.students.map((student) => [student.id, student]));
  const once = (students: Student[]): Student[] => students.map((student) => byId.getOrInsert(student.id, student));

  const ofFolder = folderOwners(
    arrivals.map(({ name }) => name),
    known,
  );
  const folders = arrivals.map((arrival) => {
    return { arrival, owners: once(owner ? [{ id: owner }] : (ofFolder(arrival.name) ?? [{ id: arrival.name }])) };
  });
  const doubts = new Set<string>();
  const ofUpload = download && uploadOwners(download.system, download.uploads, known, doubts);
  const uploads = (download?.uploads.toSorted(oldestFirst) ?? []).map((upload) => {
    return { upload, owners: once(ofUpload?.(upload) ?? []) };
  });
  const system = download?.system;
  if (system?.renumbers && system === roster?.system && isRenumbered(uploads, known.students, system)) {
    throw new UsageError(
      `the roster has other numbers for these students; take both from the same ${system.title} assignment`,
    );
  }
  const strangers = [...byId.values()].slice(known.students.length).map(({ id }) => id);
  if (strangers.length > 0 && known.students.some(({ aliases }) => aliases)) {
    notices.push(`Not on the roster, so graded under the submission's name: ${some(strangers)}`);
  }
  notices.push(...doubts);

  const groups = [...folders, ...uploads].map(({ owners }) => owners);
  return joined([...groups, ...(roster ? sharersOf(rows) : []), ...known.teams.all]).map((members) => {
    const isTheirs = ({ owners }: { owners: Student[] }): boolean => members.includes(owners[0]);
    const [ownFolders, ownUploads] = [folders.filter(isTheirs), uploads.filter(isTheirs)];
    const versions = versionsOfUploads(ownUploads.map(({ upload }) => upload));
    if (ownFolders.length > 0) versions.push(versionOfArrivals(ownFolders.map(({ arrival }) => arrival)));
    const addressed = members.map((member) => {
      const upload = ownUploads.findLast((one) => one.upload.reply && one.owners.includes(member))?.upload;
      if (!system || !upload) return member;
      return {
        ...member,
        returnTo: {
          system: system.name,
          entry: upload.reply,
          sender: senderOf(upload, member),
          number: upload.people[0].account,
          account: accountOf(member, system),
        },
      };
    });
    const own = rows.filter(({ student }) => members.includes(student));
    return submissionOf(addressed, own, versions, !!roster && (roster.hasTimes || !download));
  });
}
