// Puts students' files into the report. Each distinct file is decoded and stored once.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import writeFile from "write-file-atomic";
import { codeOf, textOf } from "../../engine/files.ts";
import { withoutTerminalCodes } from "../../engine/terminal-codes.ts";
import { printable } from "../../engine/text.ts";
import { folders } from "../../here.ts";
import type { TextFile } from "../leads/copies.ts";
import { readKeptWork } from "../records/kept-work.ts";
import type { Content, ShownFile, Stored } from "./data.ts";
import { digest, type Store } from "./store.ts";

/** Every source file fits. A transcript may not. */
export const MOST_CHARACTERS = 64 * 1024;
/** The folder beside the report for the pictures that do not fit inside it. */
export const PICTURES = "pictures";
/** So that a laptop can still open the page. */
const ROOM = { pictures: 8 * 1024 * 1024, text: 192 * 1024 * 1024 };

/** A text file, which goes into the page only if it is shown. */
export interface WrittenFile extends TextFile {
  show(): Content;
}

export interface OpenWork {
  /** The text files that differ from their stubs. */
  written: WrittenFile[];
  show(): Stored<ShownFile[]>;
}

const isPicture = (file: string): boolean => /\.png$/i.test(file);

export class Works {
  /** The stubs and the provided code. */
  readonly given: WrittenFile[];
  readonly solutions: WrittenFile[];
  readonly #outDir: string;
  readonly #store: Store;
  readonly #room: typeof ROOM;
  readonly #texts = new Map<string, WrittenFile>();
  readonly #pictures = new Map<string, Content>();
  readonly #opened = new Map<string | undefined, OpenWork | undefined>();

  constructor(outDir: string, store: Store, room = ROOM) {
    [this.#outDir, this.#store, this.#room] = [outDir, store, { ...room }];
    [this.given, this.solutions] = ["starter", "solutions"].map((top) =>
      [...folders.filesIn(top)].flatMap(([name, file]) =>
        /\.(ts|md|txt)$/.test(name) ? this.#text(name, readFileSync(file)) : [],
      ),
    );
  }

  /** `undefined` when the files could not be read, or are no longer kept. */
  open(work: string | undefined): OpenWork | undefined {
    return this.#opened.getOrInsertComputed(work, () => {
      const kept = readKeptWork(this.#outDir, work);
      if (!kept) return undefined;
      const written: WrittenFile[] = [];
      const files = [...kept.contents].map(([name, bytes]): (() => ShownFile) => {
        const path = printable(name);
        if (isPicture(name)) {
          const picture = this.#picture(bytes);
          return () => ({ path, isPicture: true, ...picture });
        }
        const file = this.#text(name, bytes);
        const isStub = this.given.some((stub) => stub.path === name && stub.text === file.text);
        if (!isStub) written.push(file);
        return () => ({ path, ...(isStub && { isStub }), ...file.show() });
      });
      const refused = [...kept.refused].map(([name, note]) => ({
        path: printable(name),
        isPicture: isPicture(name),
        note,
      }));
      let shown: Stored<ShownFile[]> | undefined;
      return { written, show: () => (shown ??= this.#store.put([...files.map((file) => file()), ...refused])) };
    });
  }

  #text(path: string, bytes: Uint8Array): WrittenFile {
    return this.#texts.getOrInsertComputed(`${digest(bytes)} ${path}`, () => {
      // The same text, whichever system and editor saved it.
      const text = (path.endsWith(".md") ? textOf : codeOf)(bytes).replaceAll("\r\n", "\n").trimEnd();
      let shown: Content | undefined;
      return { path, text, show: () => (shown ??= this.#contentOf(text)) };
    });
  }

  #contentOf(text: string): Content {
    const kept = text.slice(0, MOST_CHARACTERS);
    if (kept.length > this.#room.text) return { note: "is left out, because the report has no room for more text" };
    this.#room.text -= kept.length;
    const note =
      kept.length < text.length ? `is long, so only its first ${MOST_CHARACTERS / 1024} KB are shown` : undefined;
    return { content: this.#store.put(printable(withoutTerminalCodes(kept))), note };
  }

  /** Its content is its address. */
  #picture(bytes: Uint8Array): Content {
    const name = `${PICTURES}/${digest(bytes, "hex").slice(0, 32)}.png`;
    return this.#pictures.getOrInsertComputed(name, () => {
      if (bytes.length <= this.#room.pictures) {
        this.#room.pictures -= bytes.length;
        return { content: this.#store.put(`data:image/png;base64,${bytes.toBase64()}`) };
      }
      const file = path.join(this.#outDir, name);
      mkdirSync(path.dirname(file), { recursive: true });
      if (!existsSync(file)) writeFile.sync(file, Buffer.from(bytes), { fsync: false });
      return { content: this.#store.put(name) };
    });
  }
}
