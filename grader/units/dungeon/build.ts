import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { dungeonFiles } from "./story/index.ts";

/** A line for each file that the last build wrote. Only what matches it is ever removed. */
const INVENTORY = ".backstage/inventory";

const entryFor = (name: string, contents: string | Buffer): string =>
  `${createHash("sha256").update(contents).digest("hex")} ${name}`;

const statsOf = (file: string): fs.Stats | undefined => fs.lstatSync(file, { throwIfNoEntry: false });

/** "a/b/c" is inside "a" and "a/b". */
function foldersAbove(name: string): string[] {
  const parts = name.split("/");
  return parts.slice(1).map((_, index) => parts.slice(0, index + 1).join("/"));
}

/** Builds the dungeon, or repairs it. Whatever of the student's is in the way is renamed; this gives the new names. */
export function buildDungeon(folder: string, key: string): string[] {
  const full = (name: string): string => path.join(folder, name);
  // Students make links in here, and we never read, write or remove through one.
  const isFile = (name: string): boolean =>
    foldersAbove(name).every((above) => statsOf(full(above))?.isDirectory()) && !!statsOf(full(name))?.isFile();

  const files = dungeonFiles(key);
  const entries = Object.entries(files).map(([name, text]) => entryFor(name, text));
  const earlier = isFile(INVENTORY) ? fs.readFileSync(full(INVENTORY), "utf8").split("\n") : [];
  const ours = new Set([...earlier, ...entries]);

  const names = [...ours].map((entry) => entry.slice(entry.indexOf(" ") + 1));
  for (const name of new Set(names)) {
    if (name.includes("..") || !isFile(name) || !ours.has(entryFor(name, fs.readFileSync(full(name))))) continue;
    fs.rmSync(full(name));
    // A room that will be built again stays, since a shell may be standing in it.
    for (const above of foldersAbove(name).reverse()) {
      const needed = Object.keys(files).some((file) => file.startsWith(`${above}/`));
      if (!needed && fs.readdirSync(full(above)).length === 0) fs.rmdirSync(full(above));
    }
  }

  const renamed: string[] = [];
  const clear = (name: string): void => {
    if (!statsOf(full(name))) return;
    let spare = `${name}.yours`;
    for (let n = 2; statsOf(full(spare)); n++) spare = `${name}.yours${n}`;
    fs.renameSync(full(name), full(spare));
    renamed.push(spare);
  };
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    for (const above of foldersAbove(name).filter((above) => !statsOf(full(above))?.isDirectory())) {
      clear(above);
      fs.mkdirSync(full(above));
    }
    clear(name);
    fs.writeFileSync(full(name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
  if (!isFile(INVENTORY)) clear(INVENTORY);
  fs.writeFileSync(full(INVENTORY), entries.join("\n"));
  return renamed;
}
