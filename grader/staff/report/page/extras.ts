import type { Marked } from "../../records/mark.ts";
import type { Row } from "../data.ts";
import type { Child } from "./dom.ts";

/** What the desk adds to the report. In report.html there is none of it. */
export const extras: {
  /** The marks as they are now. */
  marked?(student: Row): Marked | undefined;
  override?(student: Row, item: string): Child;
  replay?(student: Row, check: string): Child;
  /** Says whether the last change was saved. */
  status?(): Child;
} = {};
