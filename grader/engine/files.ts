import { lstatSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { analyse } from "chardet";

/** All that the grader takes from a submission. Paths are relative to the work folder, with "/". */
export interface StudentFiles {
  contents: Map<string, Uint8Array>;
  /** Files and folders that were there but not read, each with the rest of a sentence that says why. */
  refused: Map<string, string>;
}

/** A file in a folder, a zip or a commit. */
export interface Entry {
  path: string;
  size: number;
  isLink: boolean;
  read(): Uint8Array | Promise<Uint8Array>;
}

/** The whole submission is past a limit. */
export class TooLarge extends Error {}

const KB = 1024;
const LARGEST: Record<string, number> = { ".ts": 64 * KB, ".md": 256 * KB, ".txt": 4096 * KB, ".png": 4096 * KB };
const MOST_FILES = 200;
const MOST_BYTES = 16 * KB * KB;
const MOST_ENTRIES = 20_000;

export const isLitter = (name: string): boolean =>
  name.startsWith(".") || name === "node_modules" || name === "__MACOSX";

/** Why a file is not read, if it is of a kind that could be. */
function refusalOf({ path: name, size, isLink }: Entry, room: number): string | undefined {
  const largest = LARGEST[path.extname(name).toLowerCase()];
  if (isLink) return "is a symbolic link, and the grader does not follow links";
  if (size > largest) return `is ${Math.ceil(size / KB)} KB, and the limit is ${largest / KB} KB`;
  return size > room ? `takes the work past its limit of ${MOST_BYTES / KB / KB} MB` : undefined;
}

export const isWorkFile = (name: string): boolean => path.extname(name).toLowerCase() in LARGEST;

export async function pickStudentFiles(entries: Iterable<Entry>): Promise<StudentFiles> {
  const own = [...entries].filter(({ path: name, isLink }) => {
    return (isLink || isWorkFile(name)) && !/^provided\//i.test(name) && !name.split("/").some(isLitter);
  });
  const refused = new Map<string, string>();
  let room = MOST_BYTES;
  // Smallest first, so that large pictures never crowd out the code.
  for (const entry of own.toSorted((a, b) => a.size - b.size)) {
    const refusal = refusalOf(entry, room);
    if (refusal) refused.set(entry.path, refusal);
    else room -= entry.size;
  }
  const taken = own.filter((entry) => !refused.has(entry.path));
  if (new Set(taken.map((entry) => entry.path)).size > MOST_FILES) {
    throw new TooLarge(`starter/ holds more than ${MOST_FILES} files of work`);
  }
  const contents = new Map<string, Uint8Array>();
  for (const entry of taken) contents.set(entry.path, await entry.read());
  return { contents, refused };
}

/**
 * Windows and macOS do not tell Guessing/Binary.ts from guessing/binary.ts. This gives a path the spelling that
 * `expected` has for it, or for its folders, unless another of `paths` differs from it only in case.
 */
export function respeller(paths: Iterable<string>, expected: string[]): (name: string) => string {
  const withFolders = (name: string): string[] => name.split("/").map((_, at, all) => all.slice(0, at + 1).join("/"));
  const spellings = new Map(expected.flatMap(withFolders).map((name) => [name.toLowerCase(), name]));
  const alike = Map.groupBy(new Set(paths), (name) => name.toLowerCase());
  return (name) => {
    const known = withFolders(name).findLast((start) => spellings.has(start.toLowerCase()));
    if (!known || alike.get(name.toLowerCase())?.length !== 1) return name;
    return spellings.get(known.toLowerCase()) + name.slice(known.length);
  };
}

/** The same files, named as the checks expect them. */
export function respelled({ contents, refused }: StudentFiles, expected: string[]): StudentFiles {
  const respell = respeller([...contents.keys(), ...refused.keys()], expected);
  const renamed = <T>(files: Map<string, T>): Map<string, T> =>
    new Map(files.entries().map(([name, value]) => [respell(name), value]));
  return { contents: renamed(contents), refused: renamed(refused) };
}

/** Given several folders, it reads them as one, in which the earlier one's file counts. */
export function readWorkFolder(...folders: string[]): Promise<StudentFiles> {
  let seen = 0;
  function* walk(folder: string, prefix: string): Generator<Entry> {
    for (const name of readdirSync(path.join(folder, prefix)).sort()) {
      if (++seen > MOST_ENTRIES) throw new TooLarge(`starter/ holds more than ${MOST_ENTRIES} files and folders`);
      if (isLitter(name) || prefix + name === "provided") continue;
      const file = path.join(folder, prefix, name);
      // A name that is not UTF-8 cannot be found again.
      const stats = lstatSync(file, { throwIfNoEntry: false });
      if (stats?.isDirectory()) yield* walk(folder, `${prefix}${name}/`);
      // A pipe or a device could keep us reading for ever.
      else if (stats?.isFile() || stats?.isSymbolicLink()) {
        yield { path: prefix + name, size: stats.size, isLink: !stats.isFile(), read: () => readFileSync(file) };
      }
    }
  }
  return pickStudentFiles(
    folders
      .toReversed()
      .values()
      .flatMap((folder) => walk(folder, "")),
  );
}

/** Source code is UTF-8, as it is for Node, unless a byte-order mark says UTF-16. */
export const codeOf = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** Only these of the library's guesses count, since it can take a short list of Spanish names for Polish. */
const ENCODINGS = new Set(["ASCII", "UTF-8", "UTF-16LE", "UTF-16BE", "ISO-8859-1", "windows-1252"]);

/** Prose or a table, be it saved as UTF-8, UTF-16 or Windows-1252. */
export function textOf(bytes: Uint8Array): string {
  // The library is slow, and plain ASCII tells it nothing, so it sees only the text round the first other byte.
  const from = Math.max(0, bytes.findIndex((byte) => byte > 127) - 100);
  const matches = analyse(bytes.subarray(from, from + 300)).filter(({ name }) => ENCODINGS.has(name));
  // It scores valid UTF-8 with few accents 80, and fluent English as Windows-1252 up to 98.
  const { name } = matches.find(({ name, confidence }) => name === "UTF-8" && confidence >= 80) ?? matches[0] ?? {};
  return new TextDecoder(name).decode(bytes);
}
