// Grades one submission in Gradescope's container, where the kit is /autograder/source.
import { readFileSync } from "node:fs";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { StudentFiles } from "../../../engine/files.ts";
import { KIT } from "../../../here.ts";
import type { Graded } from "../../../engine/results.ts";
import { indent } from "../../../engine/text.ts";
import type { Course } from "../../course/course.ts";
import { Lanes } from "../../lanes/lanes.ts";
import { readSubmission } from "../../intake/submission.ts";
import { readTimes, type Times } from "./metadata.ts";
import { asText, graded, notGraded, type Results, unreadable } from "./results.ts";

/** The course, with only the one checkpoint that this autograder grades. */
const course: Course = JSON.parse(readFileSync(path.join(KIT, "course.json"), "utf8"));
const inContainer = (file: string): string => path.join(KIT, "..", file);

async function grade(files: StudentFiles): Promise<Graded> {
  const { checkpoints, seed, points } = course;
  using lanes = new Lanes({ checkpoints, seed, points });
  const result = await lanes.grade(files);
  for (const { id, detail } of result.checks) if (detail) console.log(`${id}\n${indent(detail)}\n`);
  return result;
}

function times(): Times | undefined {
  try {
    return readTimes(inContainer("submission_metadata.json"), course, course.checkpoints[0]);
  } catch (error) {
    console.log(`submission_metadata.json could not be read: ${(error as Error).message}`);
    return undefined;
  }
}

async function resultsOfSubmission(): Promise<Results> {
  const submission = await readSubmission(inContainer("submission"));
  if ("problem" in submission) return unreadable(submission.problem);
  const { status, checks } = await grade(submission.files);
  return status === "graded" ? graded(checks, course, times()) : notGraded(checks);
}

async function main(): Promise<void> {
  if (!process.argv.includes("--rehearse")) {
    return writeFileAtomic(inContainer("results/results.json"), asText(await resultsOfSubmission()));
  }
  const { status, checks } = await grade({ contents: new Map(), refused: new Map() });
  if (status !== "graded") throw new Error("The grader does not work in this image.");
  console.log(`Ready to run the ${checks.length} checks of ${course.checkpoints[0]}.`);
}

void main();
