// Tells a stub that `stubs` wrote from one that an instructor has edited.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { PROJECT } from "../../here.ts";
import { listKit, readKitFile } from "../publish/kit-files.ts";

export const hashOf = (text: string): string =>
  createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex").slice(0, 16);

/** A hash of each stub as it was last written, by which an edited one is known. It lies beside the solution. */
export const recordOf = (name: string): string => `solutions/${name}/.stubs.json`;

export function lastWritten(name: string): Record<string, string> {
  const file = path.join(PROJECT, recordOf(name));
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    // Every stub then counts as edited, which loses nothing.
    return {};
  }
}

/** True when `stubs` wrote every one of an assignment's stubs, so that they hold nothing of the solution. */
export function areUnedited(name: string): boolean {
  const written = lastWritten(name);
  const stubs = listKit(`starter/${name}`).filter((file) => file.endsWith(".ts"));
  return stubs.every((file) => written[file] === hashOf(readKitFile(file).toString()));
}
