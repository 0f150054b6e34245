// The parts of report.html that are the same for every class.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { transpile } from "../../transpile.ts";
import { digest } from "./store.ts";

const PAGE = path.join(import.meta.dirname, "page");

function pageFiles(extension: string): [name: string, text: string][] {
  const files = readdirSync(PAGE).filter((file) => file.endsWith(extension));
  // A browser reads CRLF as LF before it compares the hashes in the policy.
  return files.sort().map((file) => [file, readFileSync(path.join(PAGE, file), "utf8").replaceAll("\r\n", "\n")]);
}

/** Joins the page's modules, which import only each other, into one script. */
function script(): string {
  const modules = pageFiles(".ts").map(([file, source]) => {
    const code = transpile(source, file)
      .replaceAll("\r\n", "\n")
      .replace(/^\/\/# sourceMappingURL=.*/m, "");
    return `"./${file}"(exports) {\n${code}\n}`;
  });
  return `const modules = {${modules.join(",\n")}};
const loaded = {};
function require(name) {
  if (!loaded[name]) modules[name]((loaded[name] = {}));
  return loaded[name];
}
require("./main.ts");`;
}

/** What comes before the data, and after it. */
export function frame(): { top: string; bottom: string } {
  const [code, style] = [
    script(),
    pageFiles(".css")
      .map(([, text]) => text)
      .join("\n"),
  ];
  // Only our script and style run, nothing is fetched, and the browser refuses to turn a string into markup.
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${digest(code)}'`,
    `style-src 'sha256-${digest(style)}'`,
    "img-src data:",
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
