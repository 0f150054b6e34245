// A folder or an archive as a list of its files. Paths are relative to it, with "/", and none is ever written to disk.
import { lstatSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { type Entry, isLitter } from "../../engine/files.ts";

/** Its message is for the student too, and completes "The submission could not be read: ...". */
export class Unreadable extends Error {}

export const MB = 1024 * 1024;
/** Both leave room for a project with its node_modules. */
export const LARGEST_ARCHIVE = 500 * MB;
export const MOST_ENTRIES = 200_000;
const DEEPEST = 16;

/** `file` is set when it lies on disk, where a large zip can be read in place. */
export type Listed = Entry & { file?: string };

/** One file or folder at the top of a class's folder or of a download. */
export interface Item {
  name: string;
  /** Its path, for the record. */
  source: string;
  kind: "folder" | "file" | "link";
  /** A folder's files, or else the file itself. */
  entries(): Listed[];
}

export const isArchive = (name: string): boolean => /\.(zip|tar|tar\.gz|tgz)$/i.test(name);
export const baseName = (name: string): string => name.slice(name.lastIndexOf("/") + 1);

/** Nothing for a pipe or a device, which could keep us reading for ever, or for a name that is not UTF-8. */
export function entryOnDisk(file: string, name: string): Listed[] {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() && !stats?.isSymbolicLink()) return [];
  return [{ path: name, file, size: stats.size, isLink: !stats.isFile(), read: () => readFileSync(file) }];
}

export function entriesOnDisk(root: string): Listed[] {
  const entries: Listed[] = [];
  const folders = [""];
  let seen = 0;
  for (const folder of folders) {
    for (const found of readdirSync(path.join(root, folder), { withFileTypes: true })) {
      if (++seen > MOST_ENTRIES) throw new Unreadable(`it holds over ${MOST_ENTRIES} files`);
      const name = folder + found.name;
      if (isLitter(found.name) || found.name.includes("\uFFFD")) continue;
      if (!found.isDirectory()) entries.push(...entryOnDisk(path.join(root, name), name));
      else if (name.split("/").length < DEEPEST) folders.push(`${name}/`);
    }
  }
  return entries;
}

export function itemsOnDisk(folder: string): Item[] {
  const found = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isLitter(name));
  return found.map((one) => {
    const source = path.join(folder, one.name);
    const kind = one.isDirectory() ? "folder" : one.isSymbolicLink() ? "link" : "file";
    const entries = (): Listed[] => (kind === "folder" ? entriesOnDisk(source) : entryOnDisk(source, one.name));
    return { name: one.name.normalize("NFC"), source, kind, entries };
  });
}

export function itemsAmong(entries: Listed[], source: string): Item[] {
  const tops = Map.groupBy(entries, (entry) => entry.path.replace(/\/.*/s, "/"));
  return [...tops].map(([top, own]) => {
    const kind = top.endsWith("/") ? "folder" : own[0].isLink ? "link" : "file";
    const name = top.replace(/\/$/, "").normalize("NFC");
    const inside = (): Listed[] => own.map((entry) => ({ ...entry, path: entry.path.slice(top.length) }));
    return { name, source: path.join(source, name), kind, entries: kind === "folder" ? inside : () => own };
  });
}
