import { closeSync, fsyncSync, openSync, renameSync, writeFileSync } from "node:fs";

/** Writes a large file piece by piece, and puts it in place only when it is whole. */
export async function replaceFile(file: string, fill: (write: (text: string) => void) => unknown): Promise<void> {
  const part = openSync(`${file}.part`, "w");
  try {
    await fill((text) => writeFileSync(part, text));
    fsyncSync(part);
  } finally {
    closeSync(part);
  }
  renameSync(`${file}.part`, file);
}
