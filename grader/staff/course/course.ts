import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { type CheckInfo, checkpointOf } from "../../engine/results.ts";
import { project } from "../../project.ts";
import { UsageError } from "../../engine/usage-error.ts";
import type { Rubric } from "../records/mark.ts";
import { shownPath, typedPath } from "../typed-path.ts";
import { folded } from "./students.ts";

export const COURSE_FILE = "course.yaml";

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

export const newSeed = (): string => randomBytes(16).toString("hex");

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

/** Reads the value of `--course`, or else `course.yaml` where the user typed the command, if there is one. */
export async function readCourse(given?: string): Promise<Course> {
  const file = typedPath(given ?? COURSE_FILE);
  if (existsSync(file)) return (await import("./course-file.ts")).readCourseFile(file);
  if (given === undefined) return (await import("./rubrics.ts")).withRubrics(defaultCourse());
  throw new UsageError(`there is no course file ${shownPath(file)}; "guesswork init" writes one`);
}

export function pointsFor({ points }: Course, checkpoint: string): Record<string, number> {
  return Object.fromEntries(Object.entries(points).filter(([id]) => checkpointOf({ id }) === checkpoint));
}

/** Looks only at the checkpoints that `checks` come from. */
export function refuseUnknownChecks({ file = "", points }: Course, checks: CheckInfo[]): void {
  const unknown = Object.keys(points)
    .filter((id) => checks.some((check) => checkpointOf(check) === checkpointOf({ id })))
    .find((id) => !checks.some((check) => check.id === id));
  if (unknown === undefined) return;
  throw new UsageError(`${shownPath(file)}: points: no check has the id ${unknown}; "guesswork checks" lists them`);
}

/** `readCourse` and `refuseUnknownChecks`. Listing the checks takes loading their files, which grading does anyway. */
export async function loadCourse(given?: string): Promise<Course> {
  const course = await readCourse(given);
  const checkpoints = [...new Set(Object.keys(course.points).map((id) => checkpointOf({ id })))];
  if (checkpoints.length > 0)
    refuseUnknownChecks(course, await (await import("../grade-all.ts")).listChecks({ checkpoints }));
  return course;
}

/**
 * The checkpoints that `--only` names, or else all that the course sets. With no course file any may be named, and
 * `usual` are the default.
 */
export function chooseCheckpoints(course: Course, only?: string, usual = course.checkpoints): string[] {
  const known = course.file ? course.checkpoints : project.checkpoints.map(({ id }) => id);
  if (only === undefined) return course.file ? known : known.filter((id) => usual.includes(id));
  const named = only.match(/[^,\s]+/g) ?? [""];
  const found = named.map((name) => known.find((id) => id === name) ?? known.find((id) => folded(id) === folded(name)));
  const unknown = named.find((_, index) => !found[index]);
  if (unknown === undefined) return known.filter((id) => found.includes(id));
  const whose = course.file ? `that ${shownPath(course.file)} sets` : "here";
  throw new UsageError(`--only: "${unknown}" is not one of the checkpoints ${whose}: ${known.join(", ")}`);
}
