import { lstatSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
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

export async function pickStudentFiles(entries: Iterable<Entry>): Promise<StudentFiles> {
  const files: StudentFiles = { contents: new Map(), refused: new Map() };
  let bytes = 0;
  for (const entry of entries) {
    const parts = entry.path.split("/");
    if (parts[0] === "provided" || parts.some(isLitter)) continue;
    const largest = LARGEST[path.extname(entry.path).toLowerCase()];
    if (entry.isLink) {
      files.refused.set(entry.path, "is a symbolic link, and the grader does not follow links");
    } else if (entry.size > largest) {
      files.refused.set(entry.path, `is ${Math.ceil(entry.size / KB)} KB, and the limit is ${largest / KB} KB`);
    } else if (largest) {
      bytes += entry.size;
      if (files.contents.size === MOST_FILES || bytes > MOST_BYTES) {
        throw new TooLarge(`starter/ holds more than ${MOST_FILES} files or ${MOST_BYTES / KB / KB} MB of work`);
      }
      files.contents.set(entry.path, await entry.read());
    }
  }
  return files;
}

/** Given several folders, it reads them as one, in which the earlier one's file counts. */
export function readWorkFolder(...folders: string[]): Promise<StudentFiles> {
  let seen = 0;
  function* walk(folder: string, prefix: string): Generator<Entry> {
    for (const name of readdirSync(path.join(folder, prefix)).sort()) {
      if (++seen > MOST_ENTRIES) throw new TooLarge(`starter/ holds more than ${MOST_ENTRIES} files and folders`);
      if (isLitter(name) || prefix + name === "provided") continue;
      const file = path.join(folder, prefix, name);
      const stats = lstatSync(file);
      if (stats.isDirectory()) yield* walk(folder, `${prefix}${name}/`);
      // A pipe or a device could keep us reading for ever.
      else if (stats.isFile() || stats.isSymbolicLink()) {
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

/** Any text file's text, be it saved as UTF-8, UTF-16 or in a Windows code page. Node decodes no UTF-32 or ISO-2022-KR. */
export const textOf = (bytes: Uint8Array): string =>
  new TextDecoder(analyse(bytes).find(({ name }) => !/^(UTF-32|ISO-2022)/.test(name))?.name).decode(bytes);
