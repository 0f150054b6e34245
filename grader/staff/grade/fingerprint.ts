// A hash of everything, besides a student's files, the seed and the points, that a verdict can depend on.
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { Folders } from "../../engine/folders.ts";

const FOLDERS = ["grader", "starter", "solutions", "tests"];
const PACKAGES = ["package.json", "package-lock.json", "node_modules/.package-lock.json", "tsconfig.json"];
/** Code in these may import or read files from anywhere, so the paths that it names are followed. */
const CHECKS = ["tests/public", "tests/hidden", "solutions", "starter"];
const ENDINGS = ["", ".ts", ".js", ".json", "/index.ts", "/index.js"];

/** The files that are named in quotes in this one, from its folder or from the project's. */
function* namedIn(file: string, top: string): Generator<string> {
  if (!/\.[cm]?[jt]s$/.test(file)) return;
  const quoted = readFileSync(file, "utf8").matchAll(
    /(?<=["'`])[\p{L}\d@ ._-]*[./][\p{L}\d@ ./_-]*[\p{L}\d]\/?(?=["'`])/gu,
  );
  for (const name of new Set(quoted.map(([text]) => text))) {
    const from = name.startsWith(".") ? [path.dirname(file), top] : [top, path.dirname(file)];
    const endings = name.startsWith(".") ? ENDINGS : [""];
    const spellings = [...endings.map((ending) => name + ending), name.replace(/\.js$/, ".ts")];
    for (const place of from.flatMap((folder) => spellings.map((spelling) => path.resolve(folder, spelling)))) {
      const stats = place.startsWith(top + path.sep) || name.startsWith(".") ? statOf(place) : undefined;
      if (stats?.isFile()) yield place;
      else if (stats?.isDirectory()) yield* new Folders([place]).filesIn(".").values();
    }
  }
}

/** Any text may look like a path, even one that is too long or that leads through a file. */
function statOf(place: string): ReturnType<typeof statSync> {
  try {
    return statSync(place, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function fingerprint(folders: Folders): string {
  // The project's files hide the kit's from students, but the kit's checks may still import their own neighbours.
  const under = (places: string[]): string[] =>
    folders.tops.flatMap((top) => places.flatMap((place) => [...new Folders([top]).filesIn(place).values()]));
  const reached = new Set(under(CHECKS));
  const kit = new Set(under(["grader"]));
  for (const file of reached) if (!kit.has(file)) for (const next of namedIn(file, folders.tops[0])) reached.add(next);
  const hash = createHash("sha256").update(process.version);
  for (const file of new Set([...under(FOLDERS), ...PACKAGES.flatMap((name) => folders.all(name)), ...reached])) {
    const bytes = statOf(file)?.isFile() ? readFileSync(file) : "";
    hash.update(`\0${folders.pathOf(file)}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest("hex");
}
