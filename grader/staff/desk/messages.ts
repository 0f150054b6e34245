// What the desk's page and its server say to each other.
import type { Entry, Marked } from "../records/mark.ts";
import type { Row } from "../report/data.ts";

/** What is left out stays as it is. A `null` score, or an empty comment, is taken back. */
export interface Change {
  id: string;
  key: string;
  score?: number | null;
  comment?: string;
  overrules?: boolean;
}

/** All that marking can change about a student. */
export interface Update extends Pick<Row, "id" | "total" | "grades" | "warnings">, Marked {
  entries: Entry[];
}

export interface News {
  /** This marker's file. */
  file: string;
  /** Given back as `since`, it leaves out the students who have not changed. */
  version: number;
  /** It changes when other work has been graded, and the page is out of date. */
  work: string;
  /** What each update's `grades` are of. */
  columns: string[];
  updates: Update[];
  notices: string[];
}

export interface Reply {
  news?: News;
  /** Why nothing was saved. */
  problem?: string;
  /** The cause is another marker's different mark, which this marker may overrule. */
  canOverrule?: boolean;
}
