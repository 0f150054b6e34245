import path from "node:path";

import { readWorkFolder, textOf } from "../../engine/files.ts";
import { KIT } from "../../here.ts";
import { withoutTerminalCodes } from "../../engine/terminal-codes.ts";
import { printable } from "../../engine/text.ts";
import { readKeptWork } from "../records/index.ts";
import type { ShownFile, Stored } from "./data.ts";
import { type Fingerprint, fingerprintsOf, type Written } from "./leads.ts";
import { digest, type Store } from "./store.ts";

/** Every source file fits. A transcript may not. */
export const MOST_CHARACTERS = 64 * 1024;
/** For all the pictures of a report, and again for all its text files, so that a laptop can still open it. */
export const MOST_BYTES = 192 * 1024 * 1024;

export interface ShownWork {
  files: Stored<ShownFile[]>;
  prints: Fingerprint[];
}

export type ShowWork = (work?: string) => ShownWork | undefined;

const isPicture = (file: string): boolean => /\.png$/i.test(file);

/** The same text, whichever system and editor saved it. */
const plainText = (bytes: Uint8Array): string => textOf(bytes).replaceAll("\r\n", "\n").trimEnd();

async function hashesIn(folder: string): Promise<Map<string, string>> {
  const { contents } = await readWorkFolder(path.join(KIT, folder));
  return new Map([...contents].map(([file, bytes]) => [file, digest(plainText(bytes))]));
}

type Content = Pick<ShownFile, "content" | "note">;

/** Gives a function that puts a record's kept files into the page. */
export async function workShower(outDir: string, store: Store, mostBytes = MOST_BYTES): Promise<ShowWork> {
  const [stubs, solutions] = [await hashesIn("starter"), await hashesIn("solutions")];
  const room = { pictures: mostBytes, files: mostBytes };
  const contents = new Map<string, Content>();
  const works = new Map<string | undefined, ShownWork | undefined>();

  function contentOf(hash: string, content: string | Uint8Array): Content {
    const known = contents.get(hash);
    if (known) return known;
    const isText = typeof content === "string";
    const kind = isText ? "files" : "pictures";
    const kept = isText ? content.slice(0, MOST_CHARACTERS) : content;
    if (kept.length > room[kind])
      return { note: `is left out, because the report has no room for more ${kind}; the submission has it` };
    room[kind] -= kept.length;
    const shown: Content = {
      content: typeof kept === "string" ? store.put(printable(withoutTerminalCodes(kept))) : store.putBytes(kept, hash),
      note:
        kept.length < content.length ? `is long, so only its first ${MOST_CHARACTERS / 1024} KB are shown` : undefined,
    };
    contents.set(hash, shown);
    return shown;
  }

  function show(work?: string): ShownWork | undefined {
    const kept = readKeptWork(outDir, work);
    if (!kept) return undefined;
    const written: Written[] = [];
    const files = [...kept.contents].map(([file, bytes]): ShownFile => {
      if (isPicture(file)) return { path: printable(file), isPicture: true, ...contentOf(digest(bytes), bytes) };
      const text = plainText(bytes);
      const hash = digest(text);
      const isStub = hash === stubs.get(file);
      if (!isStub && text) written.push({ path: file, hash, isSolution: hash === solutions.get(file) });
      return { path: printable(file), ...(isStub && { isStub }), ...contentOf(hash, text) };
    });
    for (const [file, note] of kept.refused) files.push({ path: printable(file), isPicture: isPicture(file), note });
    return { files: store.put(files), prints: fingerprintsOf(written) };
  }

  return (work) => {
    if (!works.has(work)) works.set(work, show(work));
    return works.get(work);
  };
}
