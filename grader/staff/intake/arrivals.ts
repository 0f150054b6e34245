// What lies at a path: one submission, a folder of them, or a Canvas bulk download.
import { statSync } from "node:fs";
import path from "node:path";
import { type Entry, isLitter } from "../../engine/files.ts";
import { KIT } from "../../here.ts";
import type { Student } from "../records/index.ts";
import { isOutFolder } from "../records/out-folder.ts";
import { typedPath } from "../typed-path.ts";
import { newest, type Upload, uploadsIn } from "./bulk-download.ts";
import { isSubmission, listOnDisk, Unreadable } from "./find-work.ts";
import { isZip, orProblem, readSubmission, type Submission } from "./submission.ts";

export interface Arrival {
  /** Its id, unless it belongs to a student who is known by another. */
  name: string;
  source: string;
  upload?: Upload;
  /** Set when the instructor says whose it is. */
  owner?: Student;
  read(): Promise<Submission>;
}

export interface Arrivals {
  arrivals: Arrival[];
  /** The path is one submission. */
  alone: boolean;
  /** Files that are no submissions. */
  ignored: string[];
}

/** Surely meant as a submission, so it gets a row that says why it was not read. */
const OTHER_ARCHIVE = /\.(tar(\.\w+)?|tgz|rar|7z)$/i;

const nameOf = (file: string): string =>
  path
    .basename(file)
    .replace(/\.zip$/i, "")
    .normalize("NFC");
export const fromDisk = (file: string): Promise<Submission> =>
  readSubmission(file, async (request) => (await import("../history/index.ts")).readHistory(request));
const refused = (problem: string) => async (): Promise<Submission> => ({ problem });

function fromCanvas(uploads: Upload[], folder: string, read: (file: string) => Promise<Submission>): Arrival[] {
  const zips = newest(uploads).filter(({ given }) => isZip(given));
  const sent = uploads.map(({ given, attachment }) => (attachment ? given : "a link or a text")).join(", ");
  return (zips.length > 0 ? zips : uploads.slice(0, 1)).map((upload) => ({
    name: `${upload.name}_${upload.userId}`.normalize("NFC"),
    source: path.join(folder, upload.file),
    upload,
    read:
      zips.length > 0
        ? () => read(upload.file)
        : () => orProblem(() => Promise.reject(new Unreadable(`Canvas has no zip, only ${sent}`))),
  }));
}

function inFolder(folder: string, outDir: string): Arrivals {
  const entries = listOnDisk(folder)("");
  const students = uploadsIn([...entries].flatMap(([name, kind]) => (kind === "file" ? name : [])));
  const arrivals = students.flatMap((uploads) =>
    fromCanvas(uploads, folder, (file) => fromDisk(path.join(folder, file))),
  );
  const uploaded = new Set(students.flat().map(({ file }) => file));
  const ignored: string[] = [];
  for (const [name, kind] of entries) {
    const source = path.join(folder, name);
    if (uploaded.has(name) || source === outDir || (kind === "folder" && isOutFolder(source))) continue;
    if (kind === "link") {
      arrivals.push({
        name: nameOf(name),
        source,
        read: refused("it is a symbolic link, and the grader does not follow links"),
      });
    } else if (kind === "folder") arrivals.push({ name: name.normalize("NFC"), source, read: () => fromDisk(source) });
    else if (isZip(name) || OTHER_ARCHIVE.test(name)) {
      arrivals.push({ name: nameOf(name.replace(OTHER_ARCHIVE, "")), source, read: () => fromDisk(source) });
    } else ignored.push(name);
  }
  return { arrivals, alone: false, ignored };
}

/** A zip is a bulk download when Canvas named everything in it. It stays open until the command ends. */
async function inBulkZip(file: string): Promise<Arrival[]> {
  const { openZip, readZip, refuseLargeZip } = await import("./zip.ts");
  const zip = await openZip(file).catch(() => undefined);
  const entries = new Map(zip?.entries.map((entry) => [path.posix.basename(entry.path), entry]));
  const names = [...entries.keys()].filter((name) => !isLitter(name));
  const students = uploadsIn(names);
  if (students.flat().length < names.length) {
    zip?.close();
    return [];
  }
  const read = (name: string): Promise<Submission> =>
    orProblem(async () => {
      const entry = entries.get(name) as Entry;
      refuseLargeZip(entry.size);
      return { files: await readZip((await entry.read()) as Buffer) };
    });
  return students.flatMap((uploads) => fromCanvas(uploads, file, read));
}

function alone(file: string): Arrivals {
  const parent = path.dirname(file);
  const upload = isZip(file) ? uploadsIn([path.basename(file)]).at(0) : undefined;
  // Otherwise ada/starter and bob/starter would be one student.
  const owned = path.basename(file) === "starter" && parent !== KIT && parent !== typedPath(".");
  const arrivals = upload
    ? fromCanvas(upload, parent, () => fromDisk(file))
    : [{ name: nameOf(owned ? parent : file), source: file, read: () => fromDisk(file) }];
  return { arrivals, alone: true, ignored: [] };
}

/** `isStudent` settles whether ada/project/starter is Ada's submission, or a class of one who is called project. */
export async function arrivalsAt(
  file: string,
  outDir: string,
  isStudent: (name: string) => boolean,
): Promise<Arrivals> {
  if (statSync(file).isDirectory()) {
    return isSubmission(listOnDisk(file)) || isStudent(nameOf(file)) ? alone(file) : inFolder(file, outDir);
  }
  const arrivals = await inBulkZip(file);
  return arrivals.length > 0 ? { arrivals, alone: false, ignored: [] } : alone(file);
}
