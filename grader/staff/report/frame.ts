// The parts of report.html that are the same for every class.
import { readFileSync } from "node:fs";
import path from "node:path";
import { transpile } from "../../transpile.ts";
import { digest } from "./store.ts";

const PAGE = path.join(import.meta.dirname, "page");

/** A browser reads CRLF as LF before it compares the hashes in the policy. */
const read = (file: string): string => readFileSync(path.join(PAGE, file), "utf8").replaceAll("\r\n", "\n");

/** Joins a module of the page, and all that it imports, into one script. */
function script(entry: string): string {
  const modules = new Map([[entry, ""]]);
  for (const file of modules.keys()) {
    const code = transpile(read(file), file)
      .replaceAll("\r\n", "\n")
      .replace(/^\/\/# sourceMappingURL=.*/m, "");
    const linked = code.replace(/require\("(\..*?)"\)/g, (_, name: string) => {
      const imported = path.posix.join(path.posix.dirname(file), name);
      modules.getOrInsert(imported, "");
      return `require("${imported}")`;
    });
    modules.set(file, `"${file}"(exports) {\n${linked}\n}`);
  }
  return `const modules = {${[...modules.values()].join(",\n")}};
const loaded = {};
function require(name) {
  if (!loaded[name]) modules[name]((loaded[name] = {}));
  return loaded[name];
}
require("${entry}");`;
}

/** What comes before the data, and after it. Only the desk's page has the code that marks, and may call its server. */
export function frame(atDesk: boolean): { top: string; bottom: string } {
  const code = script(atDesk ? "desk/main.ts" : "main.ts");
  const style = ["base.css", "views.css", ...(atDesk ? ["desk/desk.css"] : [])].map(read).join("\n");
  // Only our script and style run, nothing is fetched from elsewhere, and the browser refuses to turn a string into markup.
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${digest(code)}'`,
    `style-src 'sha256-${digest(style)}'`,
    "img-src data: file: 'self'",
    ...(atDesk ? ["connect-src 'self'"] : []),
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  const top = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Class report</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<div id="page"><p class="empty">Opening the report. It needs JavaScript; grades.csv has the grades too.</p></div>
`;
  return { top, bottom: `<script>${code}</script>\n` };
}
