// Runs a student's kept code again, in the sandbox. `play` and `npx jest` would run it in plain Node, as the marker.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import chalk from "chalk";
import { readWorkFolder, type StudentFiles } from "../../engine/files.ts";
import { fullMessage } from "../../engine/marking/failure.ts";
import { checkpointOf, type CheckResult } from "../../engine/results.ts";
import { indent, printable } from "../../engine/text.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { finder } from "../course/students.ts";
import { Lanes } from "../lanes/lanes.ts";
import type { FolderFlags } from "../grade/flags.ts";
import { viewGrades } from "../grade/open.ts";
import { oneLine } from "../one-line.ts";
import { readKeptWork } from "../records/kept-work.ts";
import { shownPath, typedPath } from "../typed-path.ts";

/** The files in `folder`, which is made from the student's if it is not there yet. */
function copyIn(folder: string, files: StudentFiles): Promise<StudentFiles> {
  if (existsSync(folder))
    console.log(`Running the files in ${shownPath(folder)}. Delete it to start again from the student's.\n`);
  else {
    for (const [name, bytes] of files.contents) {
      const file = path.join(folder, name);
      if (!file.startsWith(folder + path.sep)) continue;
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, bytes);
    }
    console.log(`Copied the files to ${shownPath(folder)}. Edit them, and run this again. Never run them with node.\n`);
  }
  return readWorkFolder(folder);
}

function told({ id, title, status, score, maxScore, message, failure, detail }: CheckResult): string {
  const head = `${(status === "passed" ? chalk.green : chalk.red)(status)}  ${title} (${id}, ${score}/${maxScore})`;
  const story = detail ?? (failure ? fullMessage({ ...failure, replay: undefined }) : message);
  return story ? `${head}\n\n${indent(printable(story))}\n` : head;
}

export async function replay(
  name: string,
  filter: string,
  flags: FolderFlags & { copy?: string; attempt?: number },
): Promise<void> {
  const { outDir, course, results } = await viewGrades(flags);
  const record = finder(results.submissions)(name);
  if (!record) throw new UsageError(`"${oneLine(name)}" is not the id of one student here`);
  const checkpoint = record.checkpoints.find(({ id }) => id === checkpointOf({ id: filter }));
  if (!checkpoint || !record.checks.some(({ id }) => id.startsWith(filter))) {
    const example = record.checks.find(({ status }) => status === "failed") ?? record.checks.at(0);
    throw new UsageError(
      oneLine(`${record.id} has no check whose id starts with "${filter}"${example ? `; try ${example.id}` : ""}`),
    );
  }
  const attempt = flags.attempt === undefined ? checkpoint : checkpoint.attempts?.[flags.attempt - 1];
  if (!attempt)
    throw new UsageError(`--attempt: ${oneLine(record.id)} has no attempt ${flags.attempt} at ${checkpoint.id}`);
  const kept = readKeptWork(outDir, attempt.work);
  if (!kept) throw new UsageError(`no files of ${oneLine(record.id)} are kept for ${checkpoint.id}`);
  const files = flags.copy ? await copyIn(typedPath(flags.copy), kept) : kept;
  using lanes = new Lanes({ checkpoints: [checkpoint.id], filter, seed: results.seed, points: course.points });
  const { checks } = await lanes.grade(files);
  console.log(checks.map(told).join("\n"));
}
