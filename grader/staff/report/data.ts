// What report.html holds. The page parses `Summary` when it opens, and a stored value only when it is looked at.
import type { CheckInfo, CheckResult } from "../../engine/results.ts";
import type { History } from "../history/history.ts";
import type { Marked, Rubric } from "../records/mark.ts";
import type { CheckpointRecord, StudentRecord } from "../records/types.ts";

/** The number of a value in the page's store. Equal values have the same number. */
export type Stored<T> = number & { readonly holds?: T };

export interface Summary {
  madeAt: string;
  timeZone?: string;
  /** The checkpoints, then the items that are marked by hand. */
  columns: { id: string; title: string }[];
  checks: CheckInfo[];
  questions: string[];
  /** What people mark. */
  items: { id: string; maxScore: number; rubric: Rubric }[];
  /** The stubs and the provided code, which are never marked as a match. */
  given: (Content & { path: string })[];
  students: Row[];
  leads: Lead[];
}

export interface Grade {
  score: number | null;
  maxScore: number;
}

export interface Row extends Pick<StudentRecord, "id" | "name" | "section" | "aliases" | "team" | "warnings"> {
  total: Grade;
  /** One for each column. */
  grades: (Grade | null)[];
  /** For each check, the first letter of its status, or "-" when this student was not graded on it. */
  statuses: string;
  /** A label here is a sentence for a teacher. */
  mistakes: { check: number; label: string }[];
  figures: { check: number; figure: number }[];
  /** The questions that were put to this student. One that is not answered has "". */
  answers: { question: number; text: Stored<string> }[];
  detail: Stored<Detail>;
}

export interface Detail extends Marked {
  feedback: string;
  /** The command that runs their code again, less the check's id. */
  replay: string;
  checkpoints: (Pick<
    CheckpointRecord,
    | "id"
    | "status"
    | "score"
    | "maxScore"
    | "source"
    | "commit"
    | "attempts"
    | "due"
    | "extendedFrom"
    | "reason"
    | "team"
  > & {
    history: Stored<History>;
    /** Absent when the files could not be read, or are no longer kept. */
    files?: Stored<ShownFile[]>;
  })[];
  /** The checks that have something to say. */
  remarks: Stored<Remark>[];
}

export type Remark = Pick<CheckResult, "status" | "score" | "maxScore" | "label" | "message" | "detail"> & {
  check: number;
  /** The file at fault. */
  file?: string;
};

export interface Content {
  /** Text, or a picture's address. */
  content?: Stored<string>;
  /** Why some or all of it is not shown. */
  note?: string;
}

export interface ShownFile extends Content {
  path: string;
  isPicture?: boolean;
  /** The student has not changed it. */
  isStub?: boolean;
}

/** Something for a person to look into. It never changes a grade. */
export interface Lead {
  kind: "copy" | "shared" | "not-theirs";
  text: string;
  /** Positions in `Summary.students`. */
  students: number[];
  /** A copy has these. */
  strength?: number;
  sides?: Side[];
}

/** A student, a team, or else a source such as the solutions. */
export interface Side {
  students: number[];
  source?: string;
  /** The date of the last commit to these files, in UTC. */
  committed?: string;
  files: Stored<ShownFile[]>;
}
