// Zips are read where they lie, so no name in one ever becomes a path.
import { readFileSync, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { type Entry, pickStudentFiles, type StudentFiles } from "../../engine/files.ts";
import { Unreadable, workEntries } from "./find-work.ts";

const MB = 1024 * 1024;
/** Room for a project with its node_modules. */
const LARGEST_ZIP = 500 * MB;
const MOST_ENTRIES = 200_000;
/** One read of a small zip is much quicker than two for each entry. */
const READ_WHOLE = 16 * MB;

const [FILE_KIND, LINK] = [0o170000, 0o120000];

export interface Zip {
  entries: Entry[];
  close(): void;
}

function broken(error: Error): never {
  throw error instanceof Unreadable ? error : new Unreadable(`the zip is damaged or unsafe (${error.message})`);
}

async function readEntry(zip: yauzl.ZipFile, entry: yauzl.Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Unreadable("the zip needs a password");
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new Error(`${entry.fileName} fails its checksum`);
  return bytes;
}

export async function openZip(source: string | Buffer): Promise<Zip> {
  if (typeof source === "string" && statSync(source).size <= READ_WHOLE) source = readFileSync(source);
  const options = { autoClose: false };
  const opening =
    typeof source === "string" ? yauzl.openPromise(source, options) : yauzl.fromBufferPromise(source, options);
  const zip = await opening.catch(broken);
  const entries: Entry[] = [];
  try {
    if (zip.entryCount > MOST_ENTRIES) throw new Unreadable(`the zip holds over ${MOST_ENTRIES} files`);
    for await (const entry of zip.eachEntry()) {
      if (/\/$|(^|\/)(node_modules|__MACOSX|\.git)\//.test(entry.fileName)) continue;
      entries.push({
        path: entry.fileName.replace(/^(\.\/)+/, ""),
        size: entry.uncompressedSize,
        isLink: ((entry.externalFileAttributes >>> 16) & FILE_KIND) === LINK,
        read: () => readEntry(zip, entry).catch(broken),
      });
    }
  } catch (error) {
    zip.close();
    broken(error as Error);
  }
  return { entries, close: () => zip.close() };
}

export function refuseLargeZip(size: number): void {
  if (size > LARGEST_ZIP) throw new Unreadable(`the zip is over ${LARGEST_ZIP / MB} MB`);
}

export async function readZip(source: string | Buffer): Promise<StudentFiles> {
  if (typeof source === "string") refuseLargeZip(statSync(source).size);
  const zip = await openZip(source);
  try {
    return await pickStudentFiles(workEntries(zip.entries).entries);
  } finally {
    zip.close();
  }
}
