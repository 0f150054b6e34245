import type { CheckResult, Graded, Notes } from "../../engine/results.ts";
import type { History } from "../history/index.ts";

/** `results.json`. Everything else that `grade` writes is made from this and from the kept files. */
export interface Results {
  format: 1;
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

/** One state of the files that a checkpoint's checks read. */
export interface Attempt {
  /** When it counts as made. Absent when nothing says, and it is then on time. */
  madeAt?: string;
  /** Where that time comes from, in words: "the commit's date". */
  evidence: string;
  /** When it was first collected. */
  collectedAt: string;
  source: string;
  /** For `readKeptWork`. */
  work: string;
  commit?: string;
  /** What the checks gave. `null` when they could not be run. */
  score: number | null;
  daysLate: number;
  penalty: number;
  /** The score less the penalty. `null` without a score, or while nothing says how late it is. */
  final: number | null;
  counted: boolean;
}

/** One student, across the checkpoints. */
export interface StudentRecord extends Student {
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
  marks: Mark[];
  /** In the kit's order. */
  checkpoints: CheckpointRecord[];
  /** The checks of all those checkpoints. */
  checks: CheckResult[];
}

/** What was handed in, and when. Times are ISO 8601. */
export interface Handed {
  /** The path or URL, without any password. */
  source: string;
  /** Why it could not be read. */
  problem?: string;
  /** For `readKeptWork`. It is a hash, so equal names mean equal files. */
  work?: string;
  commit?: string;
  /** Absent, like "unavailable", costs nothing. */
  history?: History;
  /** When this work was last collected. */
  collectedAt: string;
  /** What decides lateness. The roster gives the time itself; a collection gives the earliest that it can have been. */
  submitted?: { from: "roster" | "collection"; at: string } | { from: "canvas-late" };
}

export interface CheckpointRecord extends Handed {
  id: string;
  status: Graded["status"];
  score: number;
  maxScore: number;
  daysLate: number;
  /** The points that lateness cost. */
  penalty: number;
  /** The score less the penalty, or the override. `null` when there is no grade. */
  final: number | null;
  gradedAt: string;
  /** The course's own points for this checkpoint's checks, as they were then. */
  points: Record<string, number>;
  /** Noted by the run that graded it, so checkpoints that were graded together share their notes. */
  notes: Notes;
  /** Oldest first. */
  attempts?: Attempt[];
  /** This student's due date, with any extension. */
  due?: string;
  /** The class's deadline, when an extension has moved `due` past it. */
  extendedFrom?: string;
  /** A sentence, fit for the student, that says why that attempt counted or why none does. */
  reason?: string;
  /** Records with the same value here handed this checkpoint in together. */
  team?: string;
  /** From the latest download that gave one. */
  returnTo?: ReturnAddress;
  /** Why the latest run left this earlier result in place. */
  keptBecause?: string;
  /** Results for other work that this one replaced, oldest first. */
  replaced?: Pick<CheckpointRecord, "source" | "work" | "commit" | "gradedAt" | "score">[];
}

/** From a marks file. */
export interface Mark {
  /** An item that is marked by hand, or a checkpoint whose grade this overrides. */
  item: string;
  override: boolean;
  score: number;
  maxScore: number;
  /** For the student. */
  comment?: string;
  /** The marks file's name. */
  file: string;
}
