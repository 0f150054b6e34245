// The files that were graded, plot included, are kept as `work/<hash>` in the out folder: a line of JSON that lists
// them, then their bytes. Nothing there is ever changed, so earlier results stay whole, and no name that a student chose
// becomes a path.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { StudentFiles } from "../../engine/files.ts";

interface Listing {
  sizes: [string, number][];
  refused: [string, string][];
}

const fileOf = (outDir: string, work: string): string => path.join(outDir, "work", work);
const sorted = <T>(map: Map<string, T>): [string, T][] => [...map].sort(([a], [b]) => (a < b ? -1 : 1));

function piecesOf({ contents, refused }: StudentFiles): Uint8Array[] {
  const files = sorted(contents);
  const listing: Listing = { sizes: files.map(([name, bytes]) => [name, bytes.length]), refused: sorted(refused) };
  return [Buffer.from(`${JSON.stringify(listing)}\n`), ...files.map(([, bytes]) => bytes)];
}

function nameOf(pieces: Uint8Array[]): string {
  const hash = pieces.reduce((so, piece) => so.update(piece), createHash("sha256"));
  return hash.digest("hex").slice(0, 32);
}

/** The same for the same files, whatever their order. */
export const hashOf = (files: StudentFiles): string => nameOf(piecesOf(files));

/** Gives the name for a record's `work`. A kept file that has been damaged is written again. */
export function keepWork(outDir: string, files: StudentFiles): string {
  const work = hashOf(files);
  const [file, bytes] = [fileOf(outDir, work), Buffer.concat(piecesOf(files))];
  if (!statSync(file, { throwIfNoEntry: false })?.isFile() || !bytes.equals(readFileSync(file))) {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(`${file}.part`, bytes);
    rmSync(file, { recursive: true, force: true });
    renameSync(`${file}.part`, file);
  }
  return work;
}

/** `undefined` when the record has no work, or the file has been removed or damaged. */
export function readKeptWork(outDir: string, work: string | undefined): StudentFiles | undefined {
  if (!work || !statSync(fileOf(outDir, work), { throwIfNoEntry: false })?.isFile()) return undefined;
  const bytes = readFileSync(fileOf(outDir, work));
  if (nameOf([bytes]) !== work) return undefined;
  let end = bytes.indexOf("\n") + 1;
  const { sizes, refused } = JSON.parse(bytes.toString("utf8", 0, end)) as Listing;
  const contents = new Map(sizes.map(([name, size]) => [name, bytes.subarray(end, (end += size))]));
  return { contents, refused: new Map(refused) };
}

export const keptWorks = (outDir: string): string[] =>
  existsSync(fileOf(outDir, "")) ? readdirSync(fileOf(outDir, "")) : [];
