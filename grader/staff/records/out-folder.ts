import { existsSync, lstatSync, mkdirSync, readdirSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../engine/usage-error.ts";
import { shownPath } from "../typed-path.ts";
import { lock } from "./lock.ts";
import { hasResults } from "./results-file.ts";

export const MARKS = "marks";
/** Where repos lie while they are read. */
export const CLONES = ".clones";
const LOCK = ".lock";
/** Shows that a folder is ours, even when its first run was cut short. */
const MARKER = ".guesswork-grades";

export const isOutFolder = (folder: string): boolean => existsSync(path.join(folder, MARKER));

/** A real folder that holds nothing but this run's lock. */
export const isFresh = (folder: string): boolean =>
  lstatSync(folder).isDirectory() && readdirSync(folder).join() === LOCK;

/** For a run that collects, checks or removes work: two at once would each write the results without the other's. */
export async function takeOutFolder(outDir: string): Promise<Disposable> {
  if (existsSync(outDir) && !isOutFolder(outDir) && !hasResults(outDir)) {
    if (
      !statSync(outDir).isDirectory() ||
      readdirSync(outDir).some((name) => name !== MARKS && !name.startsWith("."))
    ) {
      throw new UsageError(
        `${shownPath(outDir)} holds other things than grades; choose a new or empty folder with --out`,
      );
    }
  }
  const made = mkdirSync(outDir, { recursive: true });
  const taken = new DisposableStack();
  taken.defer(() => made && readdirSync(outDir).length === 0 && rmdirSync(outDir));
  taken.use(await lock(path.join(outDir, LOCK)));
  taken.defer(() => rmSync(path.join(outDir, CLONES), { recursive: true, force: true, maxRetries: 3 }));
  return taken;
}

/** Called before anything else is written there. */
export function markOutFolder(outDir: string): void {
  writeFileSync(path.join(outDir, MARKER), "");
  if (!existsSync(path.join(outDir, ".gitignore"))) writeFileSync(path.join(outDir, ".gitignore"), "*\n");
}
