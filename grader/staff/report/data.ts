// What report.html holds. The page parses `Summary` when it opens, and a stored value only when it is looked at.
import type { CheckInfo, CheckResult } from "../../engine/results.ts";
import type { History } from "../history/index.ts";
import type { CheckpointRecord, Mark, StudentRecord } from "../records/types.ts";

/** The number of a value in the page's store. Equal values have the same number. */
export type Stored<T> = number & { readonly holds?: T };

export interface Summary {
  madeAt: string;
  timeZone?: string;
  /** The checkpoints, then the items that are marked by hand. */
  columns: { id: string; title: string }[];
  checks: CheckInfo[];
  questions: string[];
  students: Row[];
  leads: Lead[];
}

export interface Grade {
  score: number | null;
  maxScore: number;
}

export interface Row extends Pick<StudentRecord, "id" | "name" | "section" | "aliases" | "warnings"> {
  total: Grade;
  /** One for each column. */
  grades: (Grade | null)[];
  /** For each check, the first letter of its status, or "-" when this student was not graded on it. */
  statuses: string;
  mistakes: { check: number; label: string; remark: Stored<Remark> }[];
  figures: { check: number; figure: number }[];
  /** One for each question, and `null` where it is not answered. Absent when there is no write-up on record. */
  answers?: (Stored<string> | null)[];
  detail: Stored<Detail>;
}

export interface Detail {
  feedback: string;
  marks: Mark[];
  checkpoints: (Pick<
    CheckpointRecord,
    "id" | "status" | "score" | "maxScore" | "daysLate" | "penalty" | "source" | "commit" | "gradedAt" | "submitted"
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
};

export interface ShownFile {
  path: string;
  isPicture?: boolean;
  /** The student has not changed it. */
  isStub?: boolean;
  /** Text, or a picture in base64. */
  content?: Stored<string>;
  /** Why some or all of it is not shown. */
  note?: string;
}

/** Something for a person to look into. It never changes a grade. */
export interface Lead {
  kind: "solutions" | "identical" | "shared" | "not-theirs";
  text: string;
  /** Positions in `Summary.students`. */
  students: number[];
}
