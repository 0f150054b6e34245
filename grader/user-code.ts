// Students and instructors may write any TypeScript: enums, imports with no ending, types imported without `type`.
// Node's type stripping refuses those, so their files are translated.
import { readFileSync, statSync } from "node:fs";
import { registerHooks } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { folders, KIT } from "./here.ts";
import { transpile } from "./transpile.ts";

export const isStudentFile = (file: string): boolean =>
  /^(starter|solutions)\/(?!provided\/)/.test(folders.pathOf(file));

const isFile = (file: string): boolean => statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
const typeScriptAt = (url = ""): string | undefined => (/^file:.*\.ts$/.test(url) ? fileURLToPath(url) : undefined);

/** The file that a relative import means, as `tsc` finds it, in the project or else in the kit. */
export function resolveImport(specifier: string, from: string): string | undefined {
  const place = folders.pathOf(path.resolve(path.dirname(from), specifier));
  return [`${place.replace(/\.[jt]s$/, "")}.ts`, `${place}/index.ts`].flatMap((name) => folders.all(name)).find(isFile);
}

let allowed = false;

/** From now on, this process can import and require users' files. They load as CommonJS, so they can be forgotten. */
export function allowUserCode(): void {
  if (allowed) return;
  allowed = true;
  registerHooks({
    resolve(specifier, context, next) {
      const from = specifier.startsWith(".") && typeScriptAt(context.parentURL);
      const file = from && resolveImport(specifier, from);
      return file ? { url: pathToFileURL(file).href, shortCircuit: true } : next(specifier, context);
    },
    load(url, context, next) {
      const file = typeScriptAt(url);
      if (!file || (file.startsWith(KIT + path.sep) && !isStudentFile(file))) return next(url, context);
      return { format: "commonjs", source: transpile(readFileSync(file, "utf8"), file), shortCircuit: true };
    },
  });
}
