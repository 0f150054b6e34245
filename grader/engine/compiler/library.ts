import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { DECLARATIONS, LIBS } from "../language/language.ts";

/**
 * The declarations of the students' language, by file name. Those that can be are joined in one file, so that their
 * interfaces are merged once, when it is bound, instead of by every submission's type checker.
 */
export function libraryFiles(): Record<string, string> {
  const folder = path.dirname(createRequire(import.meta.url).resolve("typescript"));
  const files = { "/library.d.ts": "" } as Record<string, string>;
  const seen = new Set<string>();
  function gather(name: string): void {
    if (seen.has(name)) return;
    seen.add(name);
    const text = readFileSync(path.join(folder, `lib.${name}.d.ts`), "utf8");
    for (const [, needed] of text.matchAll(/^\/\/\/ <reference lib="(.+)"/gm)) gather(needed);
    const withoutComments = text.replace(/^\s*\/\/.*|\/\*[^]*?\*\//gm, "");
    if (/^export \{\};/m.test(withoutComments)) files[`/${name}.d.ts`] = withoutComments;
    else files["/library.d.ts"] += withoutComments;
  }
  LIBS.forEach(gather);
  files["/library.d.ts"] += DECLARATIONS;
  return files;
}
