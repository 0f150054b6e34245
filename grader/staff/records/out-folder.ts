import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { textOf } from "../../engine/files.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { replaceFile } from "../replace-file.ts";
import { shownPath } from "../typed-path.ts";
import type { Results, StudentRecord } from "./types.ts";

export const RESULTS = "results.json";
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

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Two runs at once would each write the results without the other's. */
function lock(outDir: string): void {
  const file = path.join(outDir, LOCK);
  const made = mkdirSync(outDir, { recursive: true });
  if (existsSync(file)) {
    if (isRunning(Number(readFileSync(file, "utf8")))) {
      throw new UsageError(
        `another run is using ${shownPath(outDir)}; wait for it, or delete ${shownPath(file)} if there is none`,
      );
    }
    rmSync(file);
  }
  writeFileSync(file, String(process.pid), { flag: "wx" });
  process.on("exit", () => {
    for (const litter of [path.join(outDir, CLONES), file]) rmSync(litter, { recursive: true, force: true });
    if (made && existsSync(outDir) && readdirSync(outDir).length === 0) rmdirSync(outDir);
  });
}

const isRecord = (record: StudentRecord): boolean =>
  typeof record.id === "string" &&
  /^feedback\/[^/\\]+\.txt$/.test(record.feedback) &&
  [...record.checks, ...record.checkpoints].every(
    ({ id, score, maxScore }) => typeof id === "string" && [score, maxScore].every(Number.isFinite),
  );

export function readResults(file: string): Results {
  let why = "is not a results file of format 1";
  try {
    const results = JSON.parse(textOf(readFileSync(file))) as Results;
    if (results.format === 1 && typeof results.seed === "string" && results.submissions.every(isRecord)) return results;
  } catch (error) {
    if (error instanceof SyntaxError) why = "is not valid JSON";
  }
  throw new UsageError(
    `${shownPath(file)} ${why}, so it is left as it is; restore it, or choose another folder with --out`,
  );
}

/** Takes the out folder for this process, and gives the results that it holds. */
export function openOutFolder(outDir: string): Results | undefined {
  if (existsSync(outDir) && !isOutFolder(outDir) && !existsSync(path.join(outDir, RESULTS))) {
    if (
      !statSync(outDir).isDirectory() ||
      readdirSync(outDir).some((name) => name !== MARKS && !name.startsWith("."))
    ) {
      throw new UsageError(
        `${shownPath(outDir)} holds other things than grades; choose a new or empty folder with --out`,
      );
    }
  }
  lock(outDir);
  return existsSync(path.join(outDir, RESULTS)) ? readResults(path.join(outDir, RESULTS)) : undefined;
}

/** Called before anything else is written there. */
export function markOutFolder(outDir: string): void {
  writeFileSync(path.join(outDir, MARKER), "");
  if (!existsSync(path.join(outDir, ".gitignore"))) writeFileSync(path.join(outDir, ".gitignore"), "*\n");
}

/** A line for each student, so that a large class is never one string. */
export function saveResults(outDir: string, { submissions, ...rest }: Results): Promise<void> {
  return replaceFile(path.join(outDir, RESULTS), (write) => {
    write(`${JSON.stringify(rest).slice(0, -1)},"submissions":[`);
    submissions.forEach((record, index) => write(`${index > 0 ? "," : ""}\n${JSON.stringify(record)}`));
    write("\n]}\n");
  });
}
