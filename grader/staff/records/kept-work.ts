// The files that were graded, plot included, are kept as `work/<hash>.json` in the out folder. Nothing there is ever
// changed, so earlier results stay whole, and no name that a student chose becomes a path.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { StudentFiles } from "../../student/files";

interface Kept {
  /** In base64. */
  contents: [string, string][];
  refused: [string, string][];
}

const fileOf = (outDir: string, work: string): string => path.join(outDir, "work", `${work}.json`);
const sorted = <T>(map: Map<string, T>): [string, T][] => [...map].sort(([a], [b]) => (a < b ? -1 : 1));

/** The same text for the same files, whatever their order. */
export function packWork({ contents, refused }: StudentFiles): string {
  const kept: Kept = {
    contents: sorted(contents).map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")]),
    refused: sorted(refused),
  };
  return JSON.stringify(kept);
}

/** Gives the name for a record's `work`. */
export function keepWork(outDir: string, files: StudentFiles): string {
  const text = packWork(files);
  const work = createHash("sha256").update(text).digest("hex").slice(0, 32);
  const file = fileOf(outDir, work);
  if (!existsSync(file)) {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(`${file}.part`, text);
    renameSync(`${file}.part`, file);
  }
  return work;
}

/** `undefined` when the record has no work, or the file has been removed. */
export function readKeptWork(outDir: string, work: string | undefined): StudentFiles | undefined {
  if (!work || !existsSync(fileOf(outDir, work))) return undefined;
  const { contents, refused } = JSON.parse(readFileSync(fileOf(outDir, work), "utf8")) as Kept;
  return {
    contents: new Map(contents.map(([name, text]) => [name, Buffer.from(text, "base64")])),
    refused: new Map(refused),
  };
}
