// Finds the work folder among the files of a folder, an archive or a commit. Names count without regard to case.
import { readFileSync } from "node:fs";
import { type Entry, isLitter, respeller } from "../../engine/files.ts";
import { folders } from "../../here.ts";
import { project } from "../../project.ts";
import { some } from "../one-line.ts";
import { baseName, isArchive, type Item, Unreadable } from "./entries.ts";

export const NO_WORK = "it holds no starter/ folder, no folder that is laid out like one, and none of its files";
export const GRADED_FILES = [...new Set(project.checkpoints.flatMap(({ files }) => files))];

type Named = Omit<Entry, "read">;
/** What a folder holds, without the litter. A file is an empty one, and all names are in small letters. */
type Tree = Map<string, Tree> & { isLink?: boolean };

const DEEPEST = 6;
const KIT_FOLDERS = new Set(["solutions", "grader", "tests", "notebooks", "docs", "dist"]);
const GRADED_CODE = GRADED_FILES.filter((file) => file.endsWith(".ts")).map((file) => file.toLowerCase().split("/"));

function treeOf(entries: Named[]): Tree {
  const top: Tree = new Map();
  for (const { path, isLink } of entries) {
    const parts = path.toLowerCase().split("/", DEEPEST + 8);
    if (parts.some(isLitter)) continue;
    parts.reduce<Tree>((tree, name) => tree.getOrInsertComputed(name, () => new Map()), top).isLink = isLink;
  }
  return top;
}

const isWork = (tree?: Tree): boolean =>
  GRADED_CODE.some((parts) => parts.reduce((folder, name) => folder?.get(name), tree));

function isProject(tree: Tree): boolean {
  const starter = tree.get("starter");
  // A whole project, too, can be in a folder called starter.
  return !!starter && (starter.isLink || (starter.size > 0 && (!starter.has("starter") || isWork(starter))));
}

/** Each project's `starter/`, and each folder that is laid out like one, ending in "/". */
function workFolders(tree: Tree, folder = "", depth = 0): string[] {
  const inner = [...tree].filter(([, sub]) => sub.size > 0);
  // Alone, a folder called solutions is only what the student called their upload.
  const alone = inner.length === 1 && !tree.has("package.json");
  const own = inner.filter(([name]) => alone || !KIT_FOLDERS.has(name));
  if (tree.get("starter")?.isLink) {
    throw new Unreadable(`${folder}starter is a symbolic link, and the grader does not follow links`);
  }
  if (isProject(tree)) {
    const copies = own.filter(([, sub]) => isProject(sub) && isWork(sub.get("starter")));
    return [`${folder}starter/`, ...copies.map(([name]) => `${folder}${name}/starter/`)];
  }
  if (isWork(tree)) return [folder];
  return depth < DEEPEST ? own.flatMap(([name, sub]) => workFolders(sub, `${folder}${name}/`, depth + 1)).sort() : [];
}

export const holdsWork = (entries: Named[]): boolean => workFolders(treeOf(entries)).length > 0;

/** Without what came with the kit, which is never the student's work. */
export function withoutKit<T extends Named>(entries: T[]): T[] {
  const projects = entries.flatMap(({ path }) => /^(.*\/|)package\.json$/s.exec(path)?.[1] ?? []);
  const theirs = new Set(projects.flatMap((top) => [...KIT_FOLDERS].map((name) => top + name)));
  const isKit = (parts: string[]): boolean =>
    parts.slice(0, DEEPEST + 1).some((name, at) => name === "provided" || theirs.has(parts.slice(0, at + 1).join("/")));
  return entries.filter(({ path }) => !isKit(path.split("/")));
}

/** Tells one submission's folder from a class's. */
export function isSubmission(items: Item[]): boolean {
  const names = new Set(items.map(({ name }) => name.toLowerCase()));
  const holdsCode = ({ name, entries }: Item): boolean =>
    GRADED_CODE.some(([top]) => top === name.toLowerCase()) &&
    isWork(new Map([[name.toLowerCase(), treeOf(entries())]]));
  const isLoose = items.every(({ name, kind }) => kind === "file" && !isArchive(name));
  return (
    names.has("starter") ||
    items.some(holdsCode) ||
    (names.has("package.json") && (names.has("solutions") || names.has("grader"))) ||
    (isLoose && GRADED_CODE.some((parts) => names.has(parts.at(-1) as string)))
  );
}

const stubSizes = new Map<string, number[]>();

/** Goes by the size, with either kind of line ending, so that no file outside the work folder need be read. */
const isStub = (file: string, { size }: Named): boolean =>
  stubSizes
    .getOrInsertComputed(file, () => {
      const stub = folders.locate(`starter/${file}`);
      const bytes = stub && readFileSync(stub, "latin1");
      return bytes ? [bytes.length, bytes.replace(/\r?\n/g, "\r\n").length] : [];
    })
    .includes(size);

/** Files that look like finished work, and lie elsewhere while the one that is graded is missing or untouched. */
function strays(inside: Named[], outside: Named[]): string[] {
  const files = new Map(inside.map((entry) => [entry.path, entry]));
  const undone = GRADED_FILES.filter((file) => [files.get(file)].every((entry) => !entry || isStub(file, entry)));
  const byName = Map.groupBy(undone, (file) => baseName(file).toLowerCase());
  const isStray = (entry: Named): boolean =>
    isArchive(entry.path)
      ? undone.length === GRADED_FILES.length
      : (byName.get(baseName(entry.path).toLowerCase())?.every((file) => !isStub(file, entry)) ?? false);
  return outside.filter((entry) => !entry.path.split("/").some(isLitter) && isStray(entry)).map(({ path }) => path);
}

/** The entries that are in the one work folder, with paths relative to that and spelt as the checks expect them. */
export function workEntries<T extends Named>(entries: T[]): { folder: string; entries: T[]; notices: string[] } {
  const found = workFolders(treeOf(entries));
  if (found.length === 0) throw new Unreadable(NO_WORK);
  if (found.length > 1) {
    const shown = some(found.map((folder) => folder.slice(0, -1)));
    const many = found.length === 2 ? "two" : found.length;
    throw new Unreadable(`it holds ${many} projects (${shown}), and the grader does not guess which one to grade`);
  }
  const depth = found[0].split("/").length - 1;
  const isInside = ({ path }: T): boolean => path.toLowerCase().startsWith(found[0]);
  const within = ({ path }: T): string => path.split("/").slice(depth).join("/");
  const own = entries.filter(isInside);
  const respell = respeller(own.map(within), GRADED_FILES);
  const inside = own.map((entry) => ({ ...entry, path: respell(within(entry)) }));
  const folder = own[0].path.split("/", depth).join("/");
  // A clone of the whole kit has the solutions, and they are not the student's.
  const isWholeKit = entries.some(({ path }) => /(^|\/)tests\/hidden\//.test(path));
  const beside = (isWholeKit ? withoutKit(entries) : entries).filter((entry) => !isInside(entry));
  const ignored = strays(
    inside,
    beside.filter(({ path }) => !/(^|\/)(grader|provided)\//.test(path)),
  );
  const notice = `${some(ignored)} may be finished work, but only ${folder}/ is graded, where that work is not done`;
  return { folder, entries: inside, notices: ignored.length > 0 ? [notice] : [] };
}
