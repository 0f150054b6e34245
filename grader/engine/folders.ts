import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";

/** Several folders seen as one. Where two have a file of the same name, the earlier one's counts. Paths have "/". */
export class Folders {
  readonly tops: string[];

  constructor(tops: string[]) {
    this.tops = [...new Set(tops)];
  }

  /** Every place on disk that has this path. */
  all(place: string): string[] {
    return this.tops.map((top) => path.join(top, place)).filter((file) => existsSync(file));
  }

  locate(place: string): string | undefined {
    return this.all(place)[0];
  }

  /** The files under a folder, by their sorted paths within it, each with its place on disk. Hidden ones are left out. */
  filesIn(place: string): Map<string, string> {
    const found = new Map<string, string>();
    const walk = (folder: string, prefix: string): void => {
      for (const name of readdirSync(folder)) {
        if (name.startsWith(".") || name === "node_modules") continue;
        const file = path.join(folder, name);
        if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) walk(file, `${prefix}${name}/`);
        else found.getOrInsert(prefix + name, file);
      }
    };
    for (const folder of this.all(place)) walk(folder, "");
    return new Map([...found].sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  /** A place on disk as a path from the top of whichever folder holds it. */
  pathOf(file: string): string {
    const top = this.tops.findLast((folder) => file.startsWith(folder + path.sep)) ?? this.tops[0];
    return path.relative(top, file).replaceAll(path.sep, "/");
  }
}
