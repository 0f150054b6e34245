import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { CONSOLE_METHODS } from "../sandbox/inside.ts";

/**
 * The declarations that student code may use: ES2022 and `console`. As one file, their interfaces are merged once,
 * when it is bound, instead of by every submission's type checker.
 */
export function libraryText(): string {
  const folder = path.dirname(createRequire(import.meta.url).resolve("typescript"));
  const seen = new Set<string>();
  const gather = (name: string): string => {
    if (seen.has(name)) return "";
    seen.add(name);
    const text = readFileSync(path.join(folder, `lib.${name}.d.ts`), "utf8");
    return [...text.matchAll(/^\/\/\/ <reference lib="(.+)"/gm)].map((match) => gather(match[1])).join("") + text;
  };
  const methods = CONSOLE_METHODS.map((method) => `${method}(...data: any[]): void;`).join(" ");
  return `${gather("es2022")}\ninterface Console { ${methods} }\ndeclare var console: Console;`;
}
