import { createRequire } from "node:module";
import type * as TypeScript from "typescript";

type Host = TypeScript.WatchCompilerHostOfFilesAndCompilerOptions<TypeScript.BuilderProgram>;

/** tslab's own build of TypeScript, as far as we touch it. */
interface Compiler {
  createWatchCompilerHost(...args: unknown[]): Host;
  resolveModuleName: typeof TypeScript.resolveModuleName;
  getPreEmitDiagnosticsOfFiles(...args: unknown[]): TypeScript.Diagnostic[];
}

const NOT_UNDER_ROOT_DIR = 6059;

/**
 * tslab fakes the compiler's timers and expects one at a time, but a change on disk can set off a second, and every
 * later cell then fails. That timer gets a real one.
 */
function mendTimers(host: Host): void {
  const { setTimeout: fakeSet, clearTimeout: fakeClear } = host as Required<Host>;
  host.setTimeout = (callback, ms) =>
    callback.name === "invalidateResolutionsOfFailedLookup" ? setTimeout(callback, ms).unref() : fakeSet(callback, ms);
  host.clearTimeout = (timer) => ("unref" in timer ? clearTimeout(timer) : fakeClear(timer));
}

/** The compiler remembers that a file was missing, and watches only some folders for it. Have it look each time. */
function resolveAfresh(host: Host, compiler: Compiler): void {
  host.resolveModuleNameLiterals = (names, importer) =>
    names.map(({ text }) => compiler.resolveModuleName(text, importer, host.options, host));
  host.hasInvalidatedResolutions = (file) => !file.endsWith(".d.ts");
}

/**
 * tslab would compile what a cell imports, and then go on running that copy after an edit. Told that a cell depends on
 * nothing, it leaves those files to the require hook. A type error in one of them then stops no cell, as in `check`.
 */
function compileOnlyCells(host: Host): void {
  const { createProgram } = host;
  host.createProgram = (...args) =>
    Object.assign(createProgram(...args), { getAllDependencies: (file: TypeScript.SourceFile) => [file.fileName] });
}

export function mendCompiler(): void {
  const load = createRequire(import.meta.resolve("tslab"));
  const file = load.resolve("@tslab/typescript-for-tslab");
  const stock = load(file) as Compiler;
  // Its exports are read-only, so tslab is handed a copy.
  load.cache[file]!.exports = {
    ...stock,
    createWatchCompilerHost(...args) {
      const host = stock.createWatchCompilerHost(...args);
      // Without the first two, valid narrowing is rejected. Naming the types spares a parse of every @types package.
      Object.assign(host.options, { strictNullChecks: true, noImplicitAny: true, types: ["node"] });
      mendTimers(host);
      resolveAfresh(host, stock);
      compileOnlyCells(host);
      return host;
    },
    // Only cells are emitted, so it does no harm that "../starter" lies outside the notebooks' folder.
    getPreEmitDiagnosticsOfFiles: (...args) =>
      stock.getPreEmitDiagnosticsOfFiles(...args).filter(({ code }) => code !== NOT_UNDER_ROOT_DIR),
  } satisfies Compiler;
}
