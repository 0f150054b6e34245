import { lstatSync, statSync } from "node:fs";
import path from "node:path";
import { readWorkFolder, type StudentFiles, TooLarge } from "../../engine/files.ts";
import type { History, HistoryRequest } from "../history/index.ts";
import { oneLine } from "../one-line.ts";
import { findWork, listOnDisk, Unreadable } from "./find-work.ts";

/** `problem` is for the student too, and completes "The submission could not be read: ...". */
export type Submission = { files: StudentFiles; commit?: string; history?: History } | { problem: string };

/** Turns whatever is wrong with one submission into its `problem`, so that it stops no other. */
export async function orProblem(read: () => Promise<Submission>): Promise<Submission> {
  try {
    return await read();
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (syscall) return { problem: code === "ENOENT" ? "it is not there" : `a file in it cannot be opened (${code})` };
    if (!(error instanceof Unreadable || error instanceof TooLarge)) throw error;
    return { problem: oneLine(message).slice(0, 400) };
  }
}

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

type ReadHistory = (request: HistoryRequest) => Promise<History>;

/** A clone is graded as its files lie. Its `.git` may be beside `starter/`, or in any folder above that. */
async function readFolder(root: string, readHistory?: ReadHistory): Promise<Submission> {
  const parts = findWork(listOnDisk(root)).split("/").filter(Boolean);
  const files = await readWorkFolder(path.join(root, ...parts));
  for (let depth = parts.length; readHistory && depth >= 0; depth--) {
    const gitDir = path.join(root, ...parts.slice(0, depth), ".git");
    if (!lstatSync(gitDir, { throwIfNoEntry: false })) continue;
    const history = await readHistory({ gitDir, files: files.contents.keys(), folder: parts.slice(depth).join("/") });
    return { files, history, commit: history.status === "available" ? history.head : undefined };
  }
  return { files };
}

/** Reads one submission: a folder or a zip that holds a project or a bare work folder, at its top or further in. */
export function readSubmission(file: string, readHistory?: ReadHistory): Promise<Submission> {
  return orProblem(async () => {
    const stats = statSync(file);
    if (stats.isDirectory()) return readFolder(file, readHistory);
    if (!stats.isFile() || !isZip(file)) throw new Unreadable(`${path.basename(file)} is not a folder or a .zip`);
    return { files: await (await import("./zip.ts")).readZip(file) };
  });
}
