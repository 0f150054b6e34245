// tslab is written for a fork of TypeScript 5.0, which can neither parse nor type today's language. It is handed the
// kit's TypeScript 6 instead, with the few functions that the fork adds.
import { createRequire, registerHooks } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type * as TypeScript from "typescript";
import { LIBS, NEWER_TYPES } from "../../grader/engine/language/language.ts";
import { KIT } from "../../grader/here.ts";
import { locate } from "./imports.ts";
import { rewriteCell, toCommonJs, ts } from "./rewrite.ts";

const require = createRequire(import.meta.url);

const OPTIONS: TypeScript.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  lib: LIBS.map((name) => `lib.${name}.d.ts`),
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  experimentalDecorators: false,
  // Of `strict`, a quick experiment gets only the two rules without which valid narrowing is rejected.
  strict: false,
  strictNullChecks: true,
  noImplicitAny: true,
  types: ["node"],
  typeRoots: [path.dirname(path.dirname(require.resolve("@types/node/package.json")))],
  inlineSourceMap: true,
};

/** What tslab asks for. Its `system` serves the two roots: the earlier cells' declarations, and the cell. */
interface Host {
  roots: [earlier: string, cell: string];
  options: TypeScript.CompilerOptions;
  system: Required<TypeScript.System>;
  afterProgramCreate?(builder: object): void;
}

let service: TypeScript.LanguageService;

function resolve(specifier: string, from: string, options: TypeScript.CompilerOptions): object {
  const file = locate(specifier, path.resolve(from))?.replaceAll(path.sep, "/");
  if (file?.endsWith(".ts")) {
    return { resolvedModule: { resolvedFileName: file, extension: ts.Extension.Ts } };
  }
  // The helpers' types need none of the packages behind them, which take seconds to read.
  if (path.resolve(from).startsWith(path.join(KIT, "grader")) || from.includes("/notebooks/kernel/")) return {};
  return ts.resolveModuleName(specifier, from, options, ts.sys);
}

/** Nothing is watched: each cell looks at the files as they then are. */
function createWatchProgram(host: Host): object {
  const { roots, system } = host;
  const options = { ...host.options, ...OPTIONS };
  let version = 0;
  const newerTypes = roots[0].replace(/[^/]*$/, "__newer__.d.ts");
  function read(file: string): string | undefined {
    if (file === newerTypes) return NEWER_TYPES;
    const text = system.readFile(file);
    // tslab puts a line of its own before a cell. Joined to the first, it shifts no line numbers.
    return file === roots[1] ? text!.replace(/\r?\n/, (end) => " ".repeat(end.length)) : text;
  }
  service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getCompilationSettings: () => options,
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getScriptFileNames: () => [...roots, newerTypes],
    getProjectVersion: () => `${version}`,
    getScriptVersion: (file) => `${roots.includes(file) ? version : ts.sys.getModifiedTime!(file)?.getTime()}`,
    getScriptSnapshot(file) {
      const text = read(file);
      return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
    },
    resolveModuleNameLiterals: (names, from) => names.map(({ text }) => resolve(text, from, options)),
    hasInvalidatedResolutions: (file: string) => !file.endsWith(".d.ts") || roots.includes(file),
    jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeInfo,
  } as TypeScript.LanguageServiceHost);

  function rebuild(): void {
    version++;
    const program = service.getProgram()!;
    const checker = program.getTypeChecker();
    host.afterProgramCreate!({
      getProgram: () => program,
      getSourceFile: program.getSourceFile,
      // tslab would compile what a cell imports, and go on running that copy after an edit. Node loads those files.
      getAllDependencies: (cell: TypeScript.SourceFile) => [cell.fileName],
      emit(cell: TypeScript.SourceFile, write: unknown, _: unknown, __: unknown, transformers: object) {
        const before = [rewriteCell(checker, program.getSourceFile(roots[0])!)];
        // With the last argument, a type that cannot be written down for later cells costs no other declaration.
        Reflect.apply(program.emit, program, [cell, write, undefined, false, { ...transformers, before }, true]);
      },
    });
  }
  // tslab announces a new cell as a change to a file, and then fires the timer itself.
  const changed = (): unknown => system.setTimeout(rebuild, 0);
  system.watchFile(roots[0], () => {});
  system.watchFile(roots[1], changed);
  rebuild();
  return { close: () => service.dispose(), updateRootFileNames: changed };
}

const NOT_UNDER_ROOT_DIR = 6059;

type File = TypeScript.SourceFile;

const FORK = {
  ...ts,
  createWatchCompilerHost: (roots: unknown, options: unknown, system: unknown) => ({ roots, options, system }),
  createWatchProgram,
  transpileModule: (code: string) => ({ outputText: toCommonJs(code) }),
  getDefaultTypeRoots: () => [],
  getNullTransformationContext: () => undefined,
  // A type error in an imported file stops no cell, as it stops no check.
  getPreEmitDiagnosticsOfFiles(program: TypeScript.Program, [cell]: File[]) {
    const syntax = program.getSyntacticDiagnostics(cell);
    if (syntax.length > 0) return syntax.slice(0, 1);
    // Only cells are emitted, so it does no harm that "../starter" lies outside the notebook's folder.
    return program.getSemanticDiagnostics(cell).filter(({ code }) => code !== NOT_UNDER_ROOT_DIR);
  },
  getQuickInfoAtPosition: (cell: File, _: unknown, __: unknown, at: number) =>
    service.getQuickInfoAtPosition(cell.fileName, at),
  Completions: {
    getCompletionsAtPositionForTslab: (_: unknown, __: unknown, ___: unknown, cell: File, at: number) =>
      service.getCompletionsAtPosition(cell.fileName, at, {}),
  },
};

export function replaceCompiler(): void {
  const file = require.resolve("typescript");
  require.cache[file]!.exports = FORK;
  registerHooks({
    resolve: (specifier, context, next) =>
      specifier === "@tslab/typescript-for-tslab"
        ? { url: pathToFileURL(file).href, shortCircuit: true }
        : next(specifier, context),
  });
}
