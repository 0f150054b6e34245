import { readWorkFolder, TooLarge } from "../engine/files.ts";
import { Grader } from "../engine/grader.ts";
import { checkpointOf, sum } from "../engine/results.ts";
import { UsageError } from "../engine/usage-error.ts";
import { folders, workFolderName, type WorkOptions } from "../here.ts";
import { loadSuite } from "../jest/suite.ts";
import { project } from "../project.ts";
import { requirePackages } from "./doctor/require-packages.ts";
import { published } from "./published.ts";

/** Prints one report, and says whether all is well. */
async function checkOnce(folder: string, filter = ""): Promise<boolean> {
  const course = published();
  const set = course.checkpoints ?? project.usual;
  const named = (course.checkpoints ?? project.checkpoints.map(({ id }) => id)).filter((id) =>
    `${filter}/`.startsWith(`${id}/`),
  );
  const selection = { checkpoints: named.length > 0 ? named : set, filter, points: course.points };
  const files = await readWorkFolder(...folders.all(folder)).catch((error: unknown) => {
    throw error instanceof TooLarge ? new UsageError(error.message) : error;
  });

  const suite = await loadSuite(project, selection);
  await using grader = new Grader(suite);
  const { checks: results } = await grader.grade(files, folder);
  if (results.length === 0) {
    throw new UsageError(`no public check has "${filter}" in its id. The checkpoints are ${set.join(", ")}.`);
  }

  const hidden = (course.hidden ?? suite.listed.filter((check) => check.hidden)).filter((check) => {
    return check.id.includes(filter) && selection.checkpoints.includes(checkpointOf(check));
  });
  const { checkReport } = await import("./check-report.ts");
  console.log(checkReport(results, sum(hidden.map((check) => check.maxScore))));
  return results.every((check) => check.status === "passed" || check.bonus);
}

async function watch(folder: string, filter: string | undefined): Promise<never> {
  let saved = (): void => {};
  const watcher = (await import("chokidar"))
    .watch(folders.all(folder), { ignoreInitial: true })
    .on("all", () => saved());
  try {
    // Until then, a save would pass for a file that was already there.
    await new Promise<void>((resolve) => watcher.once("ready", resolve));
    for (;;) {
      // Made before checking, so that a save in the middle of a run is not lost.
      const nextSave = new Promise<void>((resolve) => (saved = resolve));
      console.clear();
      await checkOnce(folder, filter);
      console.log("\nWatching for changes. Press Ctrl+C to stop.");
      await nextSave;
      // An editor may write a file in several steps.
      await new Promise((resolve) => setTimeout(resolve, 60));
    }
  } finally {
    await watcher.close();
  }
}

export async function checkWork(filter: string | undefined, flags: WorkOptions & { watch?: boolean }): Promise<void> {
  requirePackages();
  // Only a finished, clean report turns this into success.
  process.exitCode = 1;
  const passed = await (flags.watch ? watch : checkOnce)(workFolderName(flags), filter);
  process.exitCode = passed ? 0 : 1;
}
