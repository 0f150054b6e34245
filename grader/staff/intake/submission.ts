// Reads one submission: a project or a bare work folder, at the top or further in, or in an archive, or as loose files.
import { lstatSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { pickStudentFiles, type StudentFiles, TooLarge } from "../../engine/files.ts";
import { oneLine, some } from "../one-line.ts";
import type { Contents } from "../records/submission.ts";
import { hashOf } from "../records/kept-work.ts";
import { entriesOnDisk, entryOnDisk, isArchive, LARGEST_ARCHIVE, type Listed, MB, Unreadable } from "./entries.ts";
import { holdsWork, NO_WORK, workEntries } from "./find-work.ts";
import { placedByName } from "./loose.ts";

export interface Work {
  files: StudentFiles;
  notices: string[];
  /** Where the work folder is, unless it was in an archive. */
  folder?: string;
  /** Single files and no project, so they add to what was handed in before. */
  loose?: boolean;
}

/** What all the archives of one submission, nested or not, may come to. */
interface Allowance {
  archives: number;
  bytes: number;
}

const MOST_ARCHIVES = 10;
export const UNREAD_ARCHIVE = /\.(tar\.(?!gz)\w+|rar|7z)$/i;

/** Turns whatever is wrong with one submission into its `problem`, so that it stops no other. */
export async function orProblem(read: () => Promise<Contents>): Promise<Contents> {
  try {
    return await read();
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (syscall) return { problem: code === "ENOENT" ? "it is not there" : `a file in it cannot be opened (${code})` };
    if (!(error instanceof Unreadable || error instanceof TooLarge)) throw error;
    return { problem: oneLine(message).slice(0, 400), ...(message === NO_WORK && { empty: true }) };
  }
}

export function laidOver(base: Work, { files, notices }: Work): Work {
  const contents = new Map([...base.files.contents, ...files.contents]);
  const refused = new Map([...base.files.refused].filter(([name]) => !files.contents.has(name)));
  for (const [name, why] of files.refused) if (refused.set(name, why)) contents.delete(name);
  return { files: { contents, refused }, notices: [...base.notices, ...notices], loose: base.loose };
}

/** Copies, such as a zip beside its unpacked folder, count as one. */
export function theOnly<T extends { files: StudentFiles }>(works: T[], names: string[]): T | undefined {
  if (works.length < 2 || new Set(works.map(({ files }) => hashOf(files))).size === 1) return works[0];
  const shown = some(names.toSorted());
  throw new Unreadable(`there are several that differ (${shown}), and the grader does not guess which one to grade`);
}

async function workInArchive(entry: Listed, left: Allowance): Promise<Work | undefined> {
  if (--left.archives < 0) throw new Unreadable(`it holds over ${MOST_ARCHIVES} archives`);
  if ((left.bytes -= entry.size) < 0) throw new Unreadable(`it holds over ${LARGEST_ARCHIVE / MB} MB of archives`);
  using archive = await (await import("./archives.ts")).openArchive(entry);
  const work = await workIn(archive.entries, left);
  return work && { ...work, folder: undefined };
}

async function workIn(entries: Listed[], left: Allowance): Promise<Work | undefined> {
  if (holdsWork(entries)) {
    const found = workEntries(entries);
    return { files: await pickStudentFiles(found.entries), notices: found.notices, folder: found.folder };
  }
  const archives = entries.filter((entry) => isArchive(entry.path) && !entry.isLink);
  const parts: Work[] = [];
  for (const entry of archives) parts.push(...[(await workInArchive(entry, left)) ?? []].flat());
  const placed = placedByName(entries);
  if (placed.length > 0) parts.push({ files: await pickStudentFiles(placed), notices: [], loose: true });
  const { loose = [], whole = [] } = Object.groupBy(parts, (part) => (part.loose ? "loose" : "whole"));
  const unread = whole.length === 0 && entries.find((entry) => UNREAD_ARCHIVE.test(entry.path));
  if (unread) throw new Unreadable(`${unread.path} is not a folder, a .zip or a .tar.gz`);
  const project = theOnly(
    whole,
    archives.map((entry) => entry.path),
  );
  return parts.length > 0 ? [project ?? [], loose].flat().reduce(laidOver) : undefined;
}

export async function readEntries(entries: Listed[]): Promise<Work> {
  const work = await workIn(entries, { archives: MOST_ARCHIVES, bytes: LARGEST_ARCHIVE });
  if (!work) throw new Unreadable(NO_WORK);
  return work;
}

/** A clone is graded as its files lie. Its `.git` may be beside `starter/`, or in any folder above that. */
function gitOf(root: string, folder: string): { gitDir: string; folder: string } | undefined {
  const parts = folder.split("/").filter(Boolean);
  for (let depth = parts.length; depth >= 0; depth--) {
    const gitDir = path.join(root, ...parts.slice(0, depth), ".git");
    if (lstatSync(gitDir, { throwIfNoEntry: false })) return { gitDir, folder: parts.slice(depth).join("/") };
  }
  return undefined;
}

/** Reads a folder or a file on disk. */
export function readSubmission(file: string): Promise<Contents> {
  return orProblem(async () => {
    const isFolder = statSync(file).isDirectory();
    const entries = isFolder ? entriesOnDisk(file) : entryOnDisk(realpathSync(file), path.basename(file));
    const { files, notices, folder } = await readEntries(entries);
    return { files, notices, git: isFolder && folder !== undefined ? gitOf(file, folder) : undefined };
  });
}
