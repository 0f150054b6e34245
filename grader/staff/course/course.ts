import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { type CheckInfo, checkpointOf } from "../../engine/results.ts";
import { project } from "../../project.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { shownPath, typedPath } from "../typed-path.ts";
import { listChecks } from "./list-checks.ts";
import { type Course, defaultCourse } from "./settings.ts";
import { folded } from "./students.ts";

export { type Course, defaultCourse, type LatePolicy } from "./settings.ts";

export const COURSE_FILE = "course.yaml";

export const newSeed = (): string => randomBytes(16).toString("hex");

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
  if (checkpoints.length > 0) refuseUnknownChecks(course, await listChecks({ checkpoints }));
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
