// What lies at a path: one submission, a folder of them, or a course system's download.
import { realpathSync, statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../engine/usage-error.ts";
import { KIT } from "../../here.ts";
import type { Contents } from "../records/submission.ts";
import { isOutFolder } from "../records/out-folder.ts";
import { SYSTEMS } from "../systems/index.ts";
import type { System, Upload } from "../systems/system.ts";
import { shownPath, typedPath } from "../typed-path.ts";
import { entryOnDisk, isArchive, type Item, itemsAmong, itemsOnDisk, Unreadable } from "./entries.ts";
import { isSubmission } from "./find-work.ts";
import { readSubmission, UNREAD_ARCHIVE } from "./submission.ts";

/** A folder or an archive that is named after its student. */
export interface Arrival {
  name: string;
  source: string;
  read(): Promise<Contents>;
}

export interface Download {
  system: System;
  uploads: Upload[];
}

export interface Arrivals {
  arrivals: Arrival[];
  download?: Download;
  /** The path is one submission. */
  alone: boolean;
  /** Files that are no submissions. */
  ignored: string[];
}

interface Sorted {
  download?: Download;
  /** What is not the system's. */
  rest: Item[];
}

const MOST_IN_DOWNLOAD = 2_000_000;

const nameOf = (file: string): string =>
  path
    .basename(file)
    .replace(/\.(zip|tar(\.\w+)?|tgz|rar|7z)$/i, "")
    .normalize("NFC");

/** A download may lie in a folder of its own, or two. */
async function downloadIn(items: Item[], open: (folder: Item) => Item[], depth = 0): Promise<Sorted> {
  for (const system of SYSTEMS) {
    const used = new Set<Item>();
    const uploads = await system.uploadsIn(items, used);
    for (const { item } of uploads) used.add(item);
    if (uploads.length > 0) return { download: { system, uploads }, rest: items.filter((item) => !used.has(item)) };
  }
  const [only, other] = items.filter(({ name, kind }) => kind === "folder" || isArchive(name));
  if (only?.kind !== "folder" || other || depth === 2) return { rest: items };
  const inner = await downloadIn(open(only), open, depth + 1);
  return inner.download ? inner : { rest: items };
}

async function inFolder(items: Item[], outDir: string): Promise<Arrivals> {
  const theirs = items.filter(({ source, kind }) => source !== outDir && !(kind === "folder" && isOutFolder(source)));
  const { download, rest } = await downloadIn(theirs, ({ source }) => itemsOnDisk(source));
  // An archive that cannot be read was surely meant as a submission, so it gets a row that says why.
  const isWork = ({ name, kind }: Item): boolean => kind !== "file" || isArchive(name) || UNREAD_ARCHIVE.test(name);
  const arrivals = rest.filter(isWork).map(({ name, source, kind }) => ({
    name: kind === "folder" ? name : nameOf(name),
    source,
    read: async () =>
      kind === "link"
        ? { problem: "it is a symbolic link, and the grader does not follow links" }
        : readSubmission(source),
  }));
  return { arrivals, download, alone: false, ignored: rest.filter((item) => !isWork(item)).map(({ name }) => name) };
}

/** An archive is a download when a system named most of what is in it. It then stays open until the command ends. */
async function inArchive(file: string): Promise<Arrivals | undefined> {
  const { openArchive } = await import("./archives.ts");
  const [entry] = entryOnDisk(realpathSync(file), path.basename(file));
  const archive = await openArchive(entry, MOST_IN_DOWNLOAD).catch(() => undefined);
  const open = ({ entries, source }: Item): Item[] => itemsAmong(entries(), source);
  const { download, rest }: Sorted = await downloadIn(itemsAmong(archive?.entries ?? [], file), open).catch(
    (error: unknown) => {
      throw error instanceof Unreadable ? new UsageError(`${shownPath(file)}: ${error.message}`) : error;
    },
  );
  if (download && download.uploads.length > rest.length) {
    return { arrivals: [], download, alone: false, ignored: rest.map(({ name }) => name) };
  }
  archive?.[Symbol.dispose]();
  return undefined;
}

async function alone(file: string): Promise<Arrivals> {
  const parent = path.dirname(file);
  const items = itemsOnDisk(parent).filter(({ source }) => source === file);
  const { download } = await downloadIn(items, () => []);
  // Otherwise ada/starter and bob/starter would be one student.
  const owned = /^starter$/i.test(path.basename(file)) && parent !== KIT && parent !== typedPath(".");
  const arrival = { name: nameOf(owned ? parent : file), source: file, read: () => readSubmission(file) };
  return { arrivals: [arrival], download, alone: true, ignored: [] };
}

/** `isStudent` settles whether ada/project/starter is Ada's submission, or a class of one who is called project. */
export async function arrivalsAt(
  file: string,
  outDir: string,
  isStudent: (name: string) => boolean,
): Promise<Arrivals> {
  if (!statSync(file).isDirectory()) return (isArchive(file) ? await inArchive(file) : undefined) ?? alone(file);
  const items = itemsOnDisk(file);
  return isSubmission(items) || isStudent(nameOf(file)) ? alone(file) : inFolder(items, outDir);
}
