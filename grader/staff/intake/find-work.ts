// Finds the work folder in a submission, be that a folder, a zip or a commit. Paths are relative to it, with "/".
import { readdirSync } from "node:fs";
import path from "node:path";
import { type Entry, isLitter } from "../../engine/files.ts";
import { project } from "../../project.ts";

/** Its message is for the student too, and completes "The submission could not be read: ...". */
export class Unreadable extends Error {}

export const NO_WORK = "it holds no starter/ folder, and no folder that is laid out like one";

type Kind = "folder" | "file" | "link";
/** What a folder holds, without the litter. */
export type List = (folder: string) => Map<string, Kind>;

const DEEPEST = 6;
const MOST_FOLDERS = 2000;
const PROJECT_FOLDERS = new Set(["solutions", "grader", "tests", "notebooks", "docs", "dist"]);
const GRADED_FILES = project.checkpoints.flatMap(({ files }) => files.filter((file) => file.endsWith(".ts")));

const join = (folder: string, name: string): string => (folder ? `${folder}/${name}` : name);

export function listOnDisk(root: string): List {
  const listed = new Map<string, Map<string, Kind>>();
  return (folder) => {
    if (!listed.has(folder)) {
      const entries = readdirSync(path.join(root, folder), { withFileTypes: true });
      const kinds = entries
        .filter(({ name }) => !isLitter(name))
        .map((e): [string, Kind] => [e.name, e.isDirectory() ? "folder" : e.isSymbolicLink() ? "link" : "file"]);
      listed.set(folder, new Map(kinds));
    }
    return listed.get(folder) as Map<string, Kind>;
  };
}

function listOf(entries: Pick<Entry, "path" | "isLink">[]): List {
  const folders = new Map<string, Map<string, Kind>>();
  for (const entry of entries) {
    const parts = entry.path.split("/");
    let folder = "";
    for (const [index, name] of parts.slice(0, DEEPEST + 4).entries()) {
      if (isLitter(name)) break;
      const kind = index < parts.length - 1 ? "folder" : entry.isLink ? "link" : "file";
      folders.set(folder, (folders.get(folder) ?? new Map()).set(name, kind));
      folder = join(folder, name);
    }
  }
  return (folder) => folders.get(folder) ?? new Map();
}

function holds(list: List, folder: string, [name, ...rest]: string[]): boolean {
  const kind = list(folder).get(name);
  return rest.length === 0 ? kind !== undefined : kind === "folder" && holds(list, join(folder, name), rest);
}

const isWork = (list: List, folder: string): boolean =>
  GRADED_FILES.some((file) => holds(list, folder, file.split("/")));

function isProject(list: List, folder: string): boolean {
  const [kind, starter] = [list(folder).get("starter"), join(folder, "starter")];
  // A whole project, too, can be in a folder called starter.
  return kind === "link" || (kind === "folder" && (!list(starter).has("starter") || isWork(list, starter)));
}

/** Tells one submission from a folder of them. */
export function isSubmission(list: List): boolean {
  const lostItsStarter = list("").has("package.json") && ["solutions", "grader"].some((name) => list("").has(name));
  return isProject(list, "") || isWork(list, "") || lostItsStarter;
}

/** The one work folder: a project's `starter/`, or a folder that is laid out like it. */
export function findWork(list: List): string {
  const found: string[] = [];
  const queue = [{ folder: "", depth: 0 }];
  for (const { folder, depth } of queue) {
    const names = [...list(folder)].flatMap(([name, kind]) => (kind === "folder" ? name : [])).sort();
    // Alone, a folder called solutions is only what the student called their upload.
    const alone = names.length === 1 && !list(folder).has("package.json");
    const inner = names.filter((name) => alone || !PROJECT_FOLDERS.has(name)).map((name) => join(folder, name));
    if (isProject(list, folder)) {
      const starter = join(folder, "starter");
      if (list(folder).get("starter") === "link") {
        throw new Unreadable(`${starter} is a symbolic link, and the grader does not follow links`);
      }
      const copies = inner.filter((other) => isProject(list, other) && isWork(list, join(other, "starter")));
      found.push(starter, ...copies.map((other) => join(other, "starter")));
    } else if (isWork(list, folder)) found.push(folder);
    else if (depth < DEEPEST)
      queue.push(...inner.slice(0, MOST_FOLDERS).map((next) => ({ folder: next, depth: depth + 1 })));
    if (queue.length > MOST_FOLDERS) throw new Unreadable(`it holds over ${MOST_FOLDERS} folders outside a project`);
  }
  if (found.length === 0) throw new Unreadable(NO_WORK);
  if (found.length === 1) return found[0];
  const shown = `${found.slice(0, 3).join(", ")}${found.length > 3 ? ", ..." : ""}`;
  const many = found.length === 2 ? "two" : found.length;
  throw new Unreadable(`it holds ${many} projects (${shown}), and the grader does not guess which one to grade`);
}

/** The entries of a zip or a commit that are in its work folder, with paths relative to that. */
export function workEntries<T extends Pick<Entry, "path" | "isLink">>(entries: T[]): { folder: string; entries: T[] } {
  const folder = findWork(listOf(entries));
  const prefix = folder && `${folder}/`;
  const inside = entries.filter((entry) => entry.path.startsWith(prefix));
  return { folder, entries: inside.map((entry) => ({ ...entry, path: entry.path.slice(prefix.length) })) };
}
