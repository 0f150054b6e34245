import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import chalk from "chalk";
import writeFileAtomic from "write-file-atomic";
import { ZipFile } from "yazl";
import { type CheckResult, checkpointOf, totals } from "../../../engine/results.ts";
import { count } from "../../../engine/text.ts";
import { UsageError } from "../../../engine/usage-error.ts";
import { chooseCheckpoints, type Course, loadCourse } from "../../course/course.ts";
import { shownPath, typedPath } from "../../typed-path.ts";
import type { Files } from "../kit-files.ts";
import { proveChecks } from "../proof.ts";
import { autograder, SCRIPTS } from "./autograder.ts";
import { leaderboardOf } from "./results.ts";

/** A zip ends with its comment, by which ours are known. */
const COMMENT = "A Guesswork autograder. Keep it from students.";

function zip(files: Files): Promise<Buffer> {
  const archive = new ZipFile();
  for (const [file, bytes] of files)
    archive.addBuffer(bytes, file, { mode: SCRIPTS.includes(file) ? 0o100755 : 0o100644 });
  archive.end({ comment: COMMENT, forceZip64Format: false });
  return buffer(archive.outputStream);
}

function destination(checkpoint: string, out = "."): string {
  const given = typedPath(out);
  const isFolder = /[/\\]$/.test(out) || (existsSync(given) && statSync(given).isDirectory());
  const file = isFolder ? path.join(given, `gradescope-${checkpoint}.zip`) : given;
  if (existsSync(file) && !(statSync(file).isFile() && readFileSync(file).includes(COMMENT))) {
    throw new UsageError(`${shownPath(file)} exists and is not an autograder zip, so it was left alone.`);
  }
  return file;
}

function settings(checks: CheckResult[]): string {
  const [all, held] = [checks, checks.filter((check) => check.hidden)].map((some) => totals(some).maxScore);
  const ranked = leaderboardOf(checks).length > 0;
  return `set Autograder Points to ${all} (${held} hidden)${ranked ? ", and enable the leaderboard" : ""}`;
}

function lateNote({ late, extensions }: Course): string {
  if (late.percentPerDay === 0 && late.mostDays === undefined) return "The course has no late penalty.";
  const note = `Late work loses ${late.percentPerDay}% a day, from the due date that you set in Gradescope.`;
  const unsure = extensions.filter(({ student }) => !student.includes("@")).length;
  if (unsure === 0) return note;
  const given = `The course file gives ${count(unsure, "extension")} by something other than an email address`;
  return `${note}\n${given}; unless that is their Student ID in Gradescope, set it there too.`;
}

export interface GradescopeFlags {
  only?: string;
  out?: string;
  course?: string;
  stubsPass?: boolean;
}

export async function buildAutograders({ only, out, course: courseFile, stubsPass }: GradescopeFlags): Promise<void> {
  const course = await loadCourse(courseFile);
  const checkpoints = chooseCheckpoints(course, only);
  const zips = checkpoints.map((id) => destination(id, out));
  if (new Set(zips).size < zips.length) {
    throw new UsageError("each checkpoint has its own zip: name one with --only, or give --out a folder, like zips/.");
  }
  const { points, seed = randomUUID() } = course;
  const { checks, plans } = await proveChecks({ checkpoints, points, seed }, { stubsPass });

  for (const [index, id] of checkpoints.entries()) {
    const file = zips[index];
    const extensions = course.extensions.filter(({ checkpoint }) => checkpoint === id);
    const bytes = await zip(autograder({ ...course, seed, extensions, checkpoints: [id] }, plans));
    try {
      mkdirSync(path.dirname(file), { recursive: true });
      await writeFileAtomic(file, bytes);
    } catch (error) {
      throw new UsageError(`cannot write ${shownPath(file)} (${(error as NodeJS.ErrnoException).code}).`);
    }
    const own = checks.filter((check) => checkpointOf(check) === id);
    console.log(`${chalk.green("✓")} Wrote ${shownPath(file)}. In Gradescope, ${settings(own)}.`);
  }
  console.log(lateNote(course));
  if (!course.seed) console.log('The course has no seed, so a random one was drawn. "guesswork init" fixes one.');
  console.log("A zip holds the hidden checks and the seed: keep it from students.");
}
