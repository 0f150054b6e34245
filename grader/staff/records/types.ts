import type { CheckResult, Graded, Notes } from "../../engine/results.ts";
import type { History } from "../history/history.ts";
import type { Marked } from "./mark.ts";

/** `results.json`. Everything else that `grade` writes is made from this and from the kept files. */
export interface Results {
  format: 2;
  /** Counts the runs that changed what was seen or checked, so that none overwrites another's. */
  revision: number;
  /** The seed of the hidden checks. For staff only. */
  seed: string;
  /** The course file that was used, relative to the out folder. */
  course?: string;
  /** The course's time zone, in which to show times. */
  timeZone?: string;
  /** Sorted by id. */
  submissions: StudentRecord[];
}

export interface Student {
  /** Any text at all, so never a file name or an object's key. */
  id: string;
  name?: string;
  section?: string;
  canvasId?: string;
  /** By course system, its id for this student. */
  accounts?: Record<string, string>;
  /** The roster's repo: a URL without any password, or a full path. */
  repo?: string;
  /** What else a roster calls them: a login, an email address. Absent for a student who is on no roster. */
  aliases?: string[];
  /** The ids of the records that this one has taken over. */
  formerIds?: string[];
}

/** What a course system needs to take feedback back, such as `{ system: "canvas", attachment: "9001" }`. */
export type ReturnAddress = { system: string } & Record<string, string | undefined>;

/** What a course system or a roster says of one upload. */
export interface ServerWord {
  /** Tells it from the student's other uploads, and is the same in every download. */
  upload?: string;
  /** When the server received it. `null` when a roster was read and gives no time, which withdraws an earlier one. */
  submitted?: string | null;
  /** From a system that marks late work: whether it has the mark. */
  late?: boolean;
}

/** What one collection saw of one upload, folder or commit. Times are ISO 8601. */
export interface Sighting extends ServerWord {
  /** When it was collected. */
  at: string;
  /** The last collection that saw the very same. */
  until?: string;
  /** When the newest download that held it was saved. A download says nothing about what was handed in after that. */
  asOf?: string;
  /** The path or URL, without any password. */
  source: string;
  /** Files as they lay; a commit of a roster's repo, or of a clone in a folder; or the commit that the roster names. */
  kind: "files" | "repo" | "clone" | "named";
  /** For `readKeptWork`. It is a hash, so equal names mean equal files. */
  work?: string;
  /** Why there is no work. */
  problem?: string;
  /** There was no work to find, as opposed to work that could not be reached or read. */
  empty?: boolean;
  commit?: string;
  /** The date of the last commit that changed a file which this checkpoint's checks read. */
  committed?: string;
  /** An earlier collection, known in some other way than from this record's sightings, that did not find this work. */
  after?: string;
  /** Staff named the files and the student. */
  byStaff?: boolean;
  /** From results of format 1, whose time is kept as it was worked out then. */
  migrated?: boolean;
  /** All that format 1 kept of a result that it had replaced. */
  formerScore?: number;
  /** What staff and the student should know of it. */
  notices?: string[];
}

/** What one checkpoint's checks made of one piece of kept work. */
export interface Checked {
  status: Graded["status"];
  /** A hash of the files that the checks read. Work with the same state is the same attempt. */
  state: string;
  /** Those files. */
  reads: string[];
  /** A hash of the kit, the checks, the seed and the points. */
  setup: string;
  /** The course's own points for these checks, as they were then. */
  points: Record<string, number>;
  gradedAt: string;
  checks: CheckResult[];
  /** Noted by the run that graded it, so checkpoints that were graded together share their notes. */
  notes: Notes;
}

/** All that is known of one student's checkpoint. The rest of its record is worked out from this. */
export interface Observed {
  id: string;
  /** Oldest first. */
  seen: Sighting[];
  /** By `work`. The key "" has the list of checks for when nothing could be read. */
  checked: Record<string, Checked | undefined>;
  /** The dates of the commits that changed the checkpoint's files, newest first, and whether each has been looked at. */
  changes?: Record<string, boolean>;
  /** From the latest collection that had a repository. Absent, like "unavailable", costs nothing. */
  history?: History;
  /** Records with the same value here handed this checkpoint in together. */
  team?: string;
  /** Every id of the others in that team, who share their extensions. */
  teammates?: string[];
  /** From the latest download that gave one. */
  returnTo?: ReturnAddress;
}

/** One state of the files that a checkpoint's checks read. */
export interface Attempt {
  /** When it counts as made. Absent when nothing says, and it is then on time. */
  madeAt?: string;
  /** Where that time comes from, in words: "dated by its commit". */
  evidence: string;
  /** When it was first collected. */
  collectedAt: string;
  source: string;
  work: string;
  commit?: string;
  /** What the checks gave. `null` when they could not be run. */
  score: number | null;
  daysLate: number;
  penalty: number;
  /** The score less the penalty. `null` without a score, or while nothing says how late it is. */
  final: number | null;
  /** It cannot count: staff graded other files in its place, or format 1 kept only its score. */
  replaced?: boolean;
  counted: boolean;
}

/** Its status, work, scores and notes are those of the attempt that counts. */
export interface CheckpointRecord extends Observed, Pick<Checked, "status" | "gradedAt" | "notes"> {
  source: string;
  work?: string;
  commit?: string;
  collectedAt: string;
  score: number;
  maxScore: number;
  daysLate: number;
  /** The points that lateness cost. */
  penalty: number;
  /** The score less the penalty, or the override. `null` when there is no grade. */
  final: number | null;
  /** Why the latest submission could not be read. */
  problem?: string;
  /** Oldest first. */
  attempts: Attempt[];
  /** This student's due date, with any extension. */
  due?: string;
  /** The class's deadline, when an extension has moved `due` past it. */
  extendedFrom?: string;
  /** Says to the student why that attempt counts, or why none does. */
  reason: string;
}

/** One student, across the checkpoints. */
export interface StudentRecord extends Student, Marked {
  /** Records with the same value are one team, which is marked once. It is that of the latest collection. */
  team?: string;
  /** "graded" when every checkpoint on the record is. */
  status: Graded["status"];
  /** The sum over `checks`, before penalties and marks. */
  score: number;
  maxScore: number;
  /** After penalties, marks and overrides. `null` while a checkpoint on the record has no grade. */
  total: number | null;
  /** `maxScore`, and the maximum of each item that has been marked. */
  maxTotal: number;
  /** The feedback file, relative to the out folder, with "/". */
  feedback: string;
  /** Whatever staff should look at, a line for each. */
  warnings: string[];
  /** In the project's order. */
  checkpoints: CheckpointRecord[];
  /** The checks of the attempts that count. */
  checks: CheckResult[];
}
