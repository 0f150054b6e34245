import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../here.ts";
import { UsageError } from "../../engine/usage-error.ts";

/** Files on their way out of the kit, by path with "/". */
export type Files = Map<string, Buffer>;

/** What editors, Jupyter and merges leave behind. */
const LITTER = /^\.|^node_modules$|~$|\.(orig|bak)$/;

export const inKit = (file: string): boolean => existsSync(path.join(KIT, file));

export const isBinary = (bytes: Buffer): boolean => bytes.includes(0);

/** Text gets LF endings, whichever editor saved it: a script with CRLF does not start, and every line would conflict. */
export function readKitFile(file: string): Buffer {
  const bytes = readFileSync(path.join(KIT, file));
  return isBinary(bytes) ? bytes : Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
}

/** The file at this path from the top of the kit, or all the files under it. */
export function listKit(place: string): string[] {
  const stats = statSync(path.join(KIT, place), { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`${place} is missing from the kit.`);
  if (!stats.isDirectory()) return [place];
  const names = readdirSync(path.join(KIT, place)).filter((name) => !LITTER.test(name));
  return names.sort().flatMap((name) => listKit(path.posix.join(place, name)));
}

export function readKit(...places: string[]): Files {
  return new Map(places.flatMap(listKit).map((file) => [file, readKitFile(file)]));
}

export const asJson = (value: unknown): Buffer => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
