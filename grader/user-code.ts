// Students and instructors may write any TypeScript: enums, imports with no ending, types imported without `type`.
// Node's type stripping refuses those, so their files are translated. They become CommonJS, which can be loaded afresh.
import { existsSync, readFileSync, statSync } from "node:fs";
import { createRequire, registerHooks, setSourceMapsSupport } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { codeOf } from "./engine/files.ts";
import { folders, KIT } from "./here.ts";
import { refuseWhatNodeCannotParse, transpile, withoutModuleSyntax } from "./transpile.ts";

const require = createRequire(import.meta.url);

export const isStudentFile = (file: string): boolean =>
  /^(starter|solutions)\/(?!provided\/)/.test(folders.pathOf(file));

const OURS = /^(grader|node_modules|starter\/provided|tests\/(kit|programs|bench)|notebooks\/(kernel|show))\b/;

/** Users also keep files in the kit's own folder. Among the tests and the notebooks, ours bear the name of a unit. */
export function isUsersFile(file: string): boolean {
  if (!file.endsWith(".ts")) return false;
  if (!file.startsWith(KIT + path.sep)) return true;
  const place = folders.pathOf(file);
  const name = /^(?:notebooks|tests\/public|tests\/hidden)\/([^/.]+)/.exec(place)?.[1];
  return !OURS.test(place) && !(name && existsSync(path.join(import.meta.dirname, "units", name)));
}

const isFile = (file: string): boolean => statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
const fileAt = (url = ""): string => (url.startsWith("file:") ? fileURLToPath(url) : "");

/** The file that a relative import means, as `tsc` finds it, in the project or else in the kit. */
export function resolveImport(specifier: string, from: string): string | undefined {
  const place = folders.pathOf(path.resolve(path.dirname(from), specifier));
  return [`${place.replace(/\.[jt]s$/, "")}.ts`, `${place}/index.ts`].flatMap((name) => folders.all(name)).find(isFile);
}

const translations = new Map<string, { source: string; code: string; awaits: boolean }>();

/** A user's file as it is on disk now, translated. */
export function translationOf(file: string): { source: string; code: string; awaits: boolean } {
  const source = codeOf(readFileSync(file));
  if (translations.get(file)?.source !== source) {
    const { code, awaits } = withoutModuleSyntax(transpile(source, file));
    const meta = { main: false, url: pathToFileURL(file), filename: file, dirname: path.dirname(file) };
    // All that comes before the code stays on its first line, so that the source map holds.
    const start = `module.finished = (${awaits ? "async " : ""}(import_meta) => {`;
    const whole = `${start}${code}\n})(${JSON.stringify(meta)});`;
    refuseWhatNodeCannotParse(whole, file);
    translations.set(file, { source, awaits, code: whole });
  }
  return translations.get(file)!;
}

let allowed = false;
/** The one file with a top-level `await` that is being waited for. */
let awaited: string | undefined;

/** From now on, this process can import and require users' files, and stack traces give lines of their TypeScript. */
export function allowUserCode(): void {
  if (allowed) return;
  allowed = true;
  setSourceMapsSupport(true, { nodeModules: true });
  registerHooks({
    resolve(specifier, context, next) {
      const from = specifier.startsWith(".") ? fileAt(context.parentURL) : "";
      const isPackage = from.includes(`${path.sep}node_modules${path.sep}`) && !from.endsWith(".ts");
      const file = from && !isPackage && resolveImport(specifier, from);
      return file ? { url: pathToFileURL(file).href, shortCircuit: true } : next(specifier, context);
    },
    load(url, context, next) {
      const file = fileAt(url);
      if (!isUsersFile(file)) return next(url, context);
      const { code, awaits } = translationOf(file);
      if (awaits && file !== awaited) {
        throw new Error(`${folders.pathOf(file)} has an await outside any function, which cannot be waited for here.`);
      }
      return { format: "commonjs", source: code, shortCircuit: true };
    },
  });
}

/** The next import of a user's file runs it again. `provided/` stays, so that its classes stay the same. */
export function forgetStudentFiles(): void {
  for (const file of translations.keys()) {
    if (!folders.pathOf(file).startsWith("starter/provided/")) delete require.cache[file];
  }
}

/**
 * `require` cannot wait. So this first runs, to their end, those files with a top-level `await` that `file` is or
 * leads to. `start` is given each one's loading, to watch over.
 */
export async function finishAwaits(file: string, start = (load: () => void) => load()): Promise<void> {
  allowUserCode();
  const seen = new Set<string>();
  async function visit(at: string | undefined): Promise<void> {
    if (!at || seen.has(at) || !isUsersFile(at) || at in require.cache) return;
    seen.add(at);
    const { code, awaits } = translationOf(at);
    for (const [, specifier] of code.matchAll(/\brequire\("(\.[^"]*)"\)/g)) await visit(resolveImport(specifier, at));
    if (!awaits) return;
    awaited = at;
    start(() => require(at));
    awaited = undefined;
    await (require.cache[at] as { finished?: Promise<void> }).finished;
  }
  await visit(file);
}
