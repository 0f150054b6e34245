import { watch } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { isLitter } from "../engine/files.ts";
import { UsageError } from "../engine/usage-error.ts";
import { folders, workFolderName, type WorkOptions } from "../here.ts";
import { checkReport } from "./check-report.ts";
import { runPublicChecks } from "./public-checks.ts";

/** Prints one report, and says whether all is well. */
async function checkOnce(folder: string, filter?: string): Promise<boolean> {
  const checked = await runPublicChecks(folder, filter);
  console.log(checkReport(checked));
  return checked.results.every((check) => check.status === "passed" || check.bonus);
}

async function checkAfterEverySave(folder: string, filter?: string): Promise<never> {
  for (;;) {
    // The watchers start before the checks, so that a save in the middle of those is not lost. They are new each time,
    // since one loses sight of a folder that git has deleted and made again.
    using watchers = new DisposableStack();
    const saved = Promise.withResolvers<void>();
    for (const place of folders.all(folder)) {
      // An editor's swap file changes with every key.
      const changed = (_: string, file: string | null): unknown =>
        file?.split(/[\\/]/).some(isLitter) || saved.resolve();
      const watcher = watch(place, { recursive: true }, changed).on("error", () => saved.resolve());
      watchers.defer(() => watcher.close());
    }
    console.clear();
    await checkOnce(folder, filter);
    if (folders.all(folder).length === 0) throw new UsageError(`there is no ${folder}/ to watch.`);
    console.log("\nWatching for changes. Press Ctrl+C to stop.");
    await saved.promise;
    // An editor may write a file in several steps.
    await setTimeout(60);
  }
}

export async function checkWork(filter: string | undefined, flags: WorkOptions & { watch?: boolean }): Promise<void> {
  // Only a finished, clean report turns this into success.
  process.exitCode = 1;
  const passed = await (flags.watch ? checkAfterEverySave : checkOnce)(workFolderName(flags), filter);
  process.exitCode = passed ? 0 : 1;
}
