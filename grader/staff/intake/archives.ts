// Zips and tar files are read where they lie, so no name in one ever becomes a path.
import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { isLitter, isWorkFile } from "../../engine/files.ts";
import { isArchive, LARGEST_ARCHIVE, type Listed, MB, MOST_ENTRIES, Unreadable } from "./entries.ts";

export interface Archive extends Disposable {
  entries: Listed[];
}

/** One read of a small zip is much quicker than two for each entry. */
const READ_WHOLE = 16 * MB;
const [FILE_KIND, LINK, UTF8_NAME] = [0o170000, 0o120000, 0x800];

function damaged(error: Error): never {
  if (error instanceof Unreadable || "syscall" in error) throw error;
  throw new Unreadable(`the archive is damaged or unsafe (${error.message})`);
}

/** Without folders, litter and names that climb out. An archive that has only such names is refused. */
function tidied(entries: Listed[]): Listed[] {
  const kept = entries
    .map((entry) => ({ ...entry, path: entry.path.replace(/^(\.?\/)+/, "") }))
    .filter(({ path }) => /[^/]$/.test(path) && !path.split("/").some(isLitter));
  const climbs = kept.length === 0 && entries.some(({ path }) => path.includes("../"));
  return climbs ? damaged(new Error("its names lead out of it")) : kept;
}

function zipEntry(zip: yauzl.ZipFile, entry: yauzl.Entry): Listed {
  // macOS and others write names in UTF-8 without saying so.
  const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? UTF8_NAME : 0);
  const path = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
  async function read(): Promise<Buffer> {
    if (entry.isEncrypted()) throw new Unreadable("the zip needs a password");
    const bytes = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(bytes) !== entry.crc32) throw new Error(`${path} fails its checksum`);
    return bytes;
  }
  const isLink = ((entry.externalFileAttributes >>> 16) & FILE_KIND) === LINK;
  return { path, size: entry.uncompressedSize, isLink, read: () => read().catch(damaged) };
}

async function openZip({ file, size, read }: Listed, mostEntries: number): Promise<Archive> {
  const options = { autoClose: false, decodeStrings: false };
  const zip = await (file && size > READ_WHOLE
    ? yauzl.openPromise(file, options)
    : yauzl.fromBufferPromise((await read()) as Buffer, options));
  try {
    if (zip.entryCount > mostEntries) throw new Unreadable(`the archive holds over ${mostEntries} files`);
    const entries = await Array.fromAsync(zip.eachEntry(), (entry) => zipEntry(zip, entry));
    return { entries: tidied(entries), [Symbol.dispose]: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}

/** A tar file has no index, so whatever may be needed is read on the way through. */
async function openTar({ file, read }: Listed, mostEntries: number): Promise<Archive> {
  const tar = await import("tar");
  const entries: Listed[] = [];
  let unpacked = 0;
  for await (const entry of tar.entries(file ? createReadStream(file) : await read(), { strict: true })) {
    const { path, size, type } = entry;
    if (entries.length === mostEntries) throw new Unreadable(`the archive holds over ${mostEntries} files`);
    unpacked += size;
    if (unpacked > LARGEST_ARCHIVE) throw new Unreadable(`the archive unpacks to over ${LARGEST_ARCHIVE / MB} MB`);
    const isNeeded = (isWorkFile(path) || isArchive(path)) && !path.includes("node_modules/");
    const bytes = isNeeded ? Buffer.from(await entry.arrayBuffer()) : Buffer.alloc(0);
    const name = type === "Directory" ? `${path}/` : path;
    entries.push({ path: name, size, isLink: type.endsWith("Link"), read: () => bytes });
  }
  return { entries: tidied(entries), [Symbol.dispose]() {} };
}

export const openArchive = (entry: Listed, mostEntries = MOST_ENTRIES): Promise<Archive> =>
  (/\.zip$/i.test(entry.path) ? openZip : openTar)(entry, mostEntries).catch(damaged);
