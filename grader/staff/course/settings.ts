import { project } from "../../project.ts";
import type { Rubric } from "../records/mark.ts";

export interface LatePolicy {
  /** Of the checkpoint's score, for each day that has been started. */
  percentPerDay: number;
  graceMinutes: number;
  /** Work that is later than this earns nothing. */
  mostDays?: number;
}

export interface Extension {
  /** An id, or another name that the roster gives. */
  student: string;
  checkpoint: string;
  until: string;
}

/** Plain data, which survives JSON. Times are ISO 8601 with an offset, and are the last instant that is on time. */
export interface Course {
  /** Where it was read from. Absent when there is no course file. */
  file?: string;
  seed?: string;
  /** The checkpoints that are set, in the project's order. */
  checkpoints: string[];
  /** By check id, where the course differs from the kit. */
  points: Record<string, number>;
  timeZone?: string;
  /** By checkpoint. */
  deadlines: Record<string, string | undefined>;
  late: LatePolicy;
  extensions: Extension[];
  /** The items that people mark, each with its maximum. */
  byHand: Record<string, number>;
  /** For those of the items that have one. */
  rubrics: Record<string, Rubric>;
}

/** What holds without a course file, and wherever one is silent. `withRubrics` adds the items that people mark. */
export function defaultCourse(): Course {
  return {
    checkpoints: project.usual,
    points: {},
    deadlines: {},
    late: { percentPerDay: 0, graceMinutes: 0 },
    extensions: [],
    byHand: {},
    rubrics: {},
  };
}
