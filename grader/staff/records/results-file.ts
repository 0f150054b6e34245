// results.json. A class has few different verdicts, so those of the attempts stand once, in the list `shared`.
import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import path from "node:path";
import type { CheckResult, Notes } from "../../engine/results.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { replaceFile } from "../replace-file.ts";
import { shownPath } from "../typed-path.ts";
import { fromFormat1 } from "./format-1.ts";
import type { Checked, Results, StudentRecord } from "./types.ts";

const fileIn = (outDir: string): string => path.join(outDir, "results.json");

export const hasResults = (outDir: string): boolean => existsSync(fileIn(outDir));

/** Changes whenever the file is written. */
export function versionOf(file: string | undefined): string {
  const stats = file === undefined ? undefined : statSync(file, { throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
}

/** Changes whenever the results or the course file are written. */
export const versionsOf = (outDir: string, courseFile?: string): string =>
  `${versionOf(fileIn(outDir))} ${versionOf(courseFile)}`;

/** It stands at the start, so the rest need not be read. */
export function revisionIn(outDir: string): number {
  if (!hasResults(outDir)) return 0;
  const [start, file] = [Buffer.alloc(100), openSync(fileIn(outDir), "r")];
  readSync(file, start);
  closeSync(file);
  return Number(/"revision":\s*(\d+)/.exec(start.toString())?.[1] ?? readResults(outDir)?.revision);
}

const isCheck = ({ id, score, maxScore }: CheckResult): boolean =>
  typeof id === "string" && [score, maxScore].every(Number.isFinite);

const isRecord = ({ id, feedback, marks, checkpoints }: StudentRecord): boolean =>
  typeof id === "string" &&
  /^feedback\/[^/\\]+\.txt$/.test(feedback) &&
  Array.isArray(marks) &&
  checkpoints.every(
    ({ seen, checked }) =>
      seen.length > 0 &&
      seen.every(({ at, work = "" }) => Date.parse(at) > 0 && /^\w*$/.test(work)) &&
      Object.values(checked).every((result) => result?.checks.every(isCheck)),
  );

function unpack({ shared, ...results }: Results & { shared: unknown[] }): Results {
  for (const { checked } of results.submissions.flatMap(({ checkpoints }) => checkpoints)) {
    for (const result of Object.values(checked) as Checked[]) {
      const places = result as unknown as { checks: number[]; notes: number; reads: number };
      result.checks = places.checks.map((place) => shared[place] as CheckResult);
      result.notes = shared[places.notes] as Notes;
      result.reads = shared[places.reads] as string[];
    }
  }
  return results;
}

/** What was seen and checked. `classGrades` works out the rest again. */
export function readResults(outDir: string): Results | undefined {
  if (!hasResults(outDir)) return undefined;
  const text = readFileSync(fileIn(outDir), "utf8");
  let why = "is not a results file of format 1 or 2";
  try {
    const stored = JSON.parse(text.trimStart());
    const results = stored.format === 1 ? fromFormat1(stored) : unpack(stored);
    if (results.format === 2 && typeof results.seed === "string" && results.submissions.every(isRecord)) return results;
  } catch (error) {
    if (error instanceof SyntaxError) why = "is not valid JSON";
  }
  throw new UsageError(
    `${shownPath(fileIn(outDir))} ${why}, so it is left as it is; restore it, or choose another folder with --out`,
  );
}

const texts = new WeakMap<object, string>();
const textOf = (value: object): string => texts.getOrInsertComputed(value, () => JSON.stringify(value));
const shortTexts = new WeakMap<CheckResult, string>();
const shortTextOf = (check: CheckResult): string =>
  shortTexts.getOrInsertComputed(check, () => JSON.stringify({ ...check, failure: undefined }));

/** A line for each student, so that a large class is never one string. */
export function writeResults(outDir: string, { submissions, ...rest }: Results): Promise<void> {
  const shared = new Map<string, number>();
  const place = (value: object): number => shared.getOrInsert(textOf(value), shared.size);
  const pack = (result: Checked): object => {
    return { ...result, reads: place(result.reads), checks: result.checks.map(place), notes: place(result.notes) };
  };
  function lineOf({ checks, ...record }: StudentRecord): string {
    const checkpoints = record.checkpoints.map((checkpoint) => {
      const checked = Object.entries(checkpoint.checked).map(([work, result]) => [work, result && pack(result)]);
      return { ...checkpoint, notes: undefined, checked: Object.fromEntries(checked) };
    });
    return `${JSON.stringify({ ...record, checkpoints }).slice(0, -1)},"checks":[${checks.map(shortTextOf).join()}]}`;
  }
  return replaceFile(fileIn(outDir), (write) => {
    write(`${JSON.stringify(rest).slice(0, -1)},"submissions":[`);
    submissions.forEach((record, index) => write(`${index > 0 ? "," : ""}\n${lineOf(record)}`));
    write(`\n],"shared":[\n${[...shared.keys()].join(",\n")}\n]}\n`);
  });
}
