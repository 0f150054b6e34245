import path from "node:path";
import type { CheckFlags } from "./commands";
import { runJest } from "./checks/run-jest";
import { requirePackages } from "./doctor/require-packages";
import { readWorkFolder, TooLarge } from "./files";
import { workFolder } from "./paths";
import { published } from "./published";
import { type CheckInfo, type CheckResult, checkpointOf, sum } from "./results";
import { checkpoints } from "./unit";
import { UsageError } from "./usage-error";

/** Prints one report, and says whether all is well. */
async function checkOnce(folder: string, filter = ""): Promise<boolean> {
  const course = published();
  const set = course.checkpoints ?? checkpoints().map(({ id }) => id);
  const named = set.filter((id) => `${filter}/`.startsWith(`${id}/`));
  const selection = { checkpoints: named.length > 0 ? named : set, filter, points: course.points };
  const files = await readWorkFolder(folder).catch((error: unknown) => {
    throw error instanceof TooLarge ? new UsageError(error.message) : error;
  });

  let declared: CheckInfo[] = [];
  let results: CheckResult[] = [];
  await runJest({
    ...selection,
    size: 1,
    next: async () => files,
    folder: path.basename(folder),
    onDeclared: (checks) => (declared = checks),
    onGraded: (graded) => (results = graded.checks),
  });
  if (results.length === 0) {
    throw new UsageError(`no public check has "${filter}" in its id. The checkpoints are ${set.join(", ")}.`);
  }

  const hidden = (course.hidden ?? declared.filter((check) => check.hidden)).filter((check) => {
    return check.id.includes(filter) && selection.checkpoints.includes(checkpointOf(check));
  });
  const { checkReport } = await import("./check-report");
  console.log(checkReport(results, sum(hidden.map((check) => check.maxScore))));
  return results.every((check) => check.status === "passed" || check.bonus);
}

async function watch(folder: string, filter: string | undefined): Promise<never> {
  let saved = (): void => {};
  const watcher = (await import("chokidar")).watch(folder, { ignoreInitial: true }).on("all", () => saved());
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

export async function checkWork(filter: string | undefined, flags: CheckFlags): Promise<void> {
  requirePackages();
  // Only a finished, clean report turns this into success.
  process.exitCode = 1;
  const passed = await (flags.watch ? watch : checkOnce)(workFolder(flags), filter);
  process.exitCode = passed ? 0 : 1;
}
