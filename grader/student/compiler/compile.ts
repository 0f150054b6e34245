import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { ROOT } from "../paths";
import { libraryText } from "./library";
import type { CompiledModule, CompileRequest, Problem, Program, Step } from "./program";

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.CommonJS,
  moduleResolution: ts.ModuleResolutionKind.Node10,
  esModuleInterop: true,
  noLib: true,
  types: [],
  removeComments: true,
  sourceMap: true,
};
const WORK = "/starter/";
const CONFLICT_MARKER = 1185;
const MOST_TYPE_ERRORS = 10;
/** After this many compiler deaths, no file of the submission is tried again. */
const MOST_DEATHS = 3;
const TOO_COMPLEX = "TypeScript could not get through this file: something in it is nested or repeated too deeply.";

function parse(name: string, text: string): ts.SourceFile {
  const jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  return ts.createSourceFile(name, text, { languageVersion: ts.ScriptTarget.ES2022, jsDocParsingMode });
}

const library = parse("/library.d.ts", libraryText());
const providedFolder = path.join(ROOT, "starter", "provided");
const provided = new Map<string, { tree?: ts.SourceFile; module?: CompiledModule }>(
  readdirSync(providedFolder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => [`provided/${name.replaceAll(path.sep, "/")}`, {}]),
);

const inWork = (name: string): string => (name.startsWith(WORK) ? name.slice(WORK.length) : "");

function problemOf(diagnostic: ts.Diagnostic, tree: ts.SourceFile, cause: Problem["cause"]): Problem {
  const { line } = tree.getLineAndCharacterOfPosition(diagnostic.start ?? 0);
  const starts = tree.getLineStarts();
  return {
    file: inWork(tree.fileName),
    line: line + 1,
    message: ts.flattenDiagnosticMessageText(diagnostic.messageText, "\n").slice(0, 600),
    source: tree.text
      .slice(starts[line], starts[line + 1])
      .trim()
      .slice(0, 120),
    cause: diagnostic.code === CONFLICT_MARKER ? "conflict" : cause,
  };
}

/** Type-checks and translates one submission. The compiler sees only its sources, our `provided/` and the library. */
export function compile({ sources, roots, fatal }: CompileRequest, onStep: (step: Step) => void): Program {
  const unreadable = (file: string): string | undefined => {
    if (sources.get(file)?.includes("\0")) return "This file is not saved as UTF-8 text. Save it again as UTF-8.";
    const killed = fatal.length >= MOST_DEATHS || fatal.some((step) => step.file === file && step.stage === "parse");
    return killed ? TOO_COMPLEX : undefined;
  };
  const imports = new Map<string, Map<string, string>>();
  const host: ts.CompilerHost = {
    getSourceFile(name) {
      if (name === library.fileName) return library;
      const file = inWork(name);
      const ours = provided.get(file);
      if (ours) return (ours.tree ??= parse(name, readFileSync(path.join(ROOT, "starter", file), "utf8")));
      const text = sources.get(file);
      if (text === undefined) return undefined;
      onStep({ file, stage: "parse" });
      return parse(name, unreadable(file) ? "export {};" : text);
    },
    resolveModuleNameLiterals(literals, from) {
      const found = new Map<string, string>();
      imports.set(from, found);
      return literals.map(({ text }) => {
        const result = ts.resolveModuleName(text, from, OPTIONS, host);
        if (result.resolvedModule) found.set(text, inWork(result.resolvedModule.resolvedFileName));
        return result;
      });
    },
    fileExists: (name) => sources.has(inWork(name)) || provided.has(inWork(name)),
    readFile: () => undefined,
    writeFile: () => {},
    getDefaultLibFileName: () => library.fileName,
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
  };
  const rootNames = roots.filter((file) => sources.has(file)).map((file) => WORK + file);
  const program = ts.createProgram([library.fileName, ...rootNames], OPTIONS, host);
  const fatalCheck = fatal.find((step) => step.stage === "check");

  function translate(tree: ts.SourceFile, file: string): CompiledModule {
    const module: CompiledModule = { code: "", imports: imports.get(tree.fileName) ?? new Map(), typeErrors: [] };
    if (!provided.has(file)) {
      const message = unreadable(file);
      if (message) return { ...module, syntaxError: { file, message, cause: "syntax" } };
      const syntax = program.getSyntacticDiagnostics(tree);
      const first = syntax.find(({ code }) => code === CONFLICT_MARKER) ?? syntax[0];
      if (first) return { ...module, syntaxError: problemOf(first, tree, "syntax") };
      // Once the type checker has died, the code is translated without it, so that it still runs.
      onStep({ file, stage: fatalCheck ? "parse" : "check" });
      module.typeErrors = fatalCheck
        ? [{ file: fatalCheck.file, message: TOO_COMPLEX, cause: "type" }]
        : program
            .getSemanticDiagnostics(tree)
            .slice(0, MOST_TYPE_ERRORS)
            .map((diagnostic) => problemOf(diagnostic, tree, "type"));
    }
    if (tree.isDeclarationFile) return module;
    if (fatalCheck || provided.has(file)) {
      const { outputText, sourceMapText } = ts.transpileModule(tree.text, { compilerOptions: OPTIONS });
      return { ...module, code: outputText, sourceMap: provided.has(file) ? undefined : sourceMapText };
    }
    program.emit(tree, (name, text) => (module[name.endsWith(".map") ? "sourceMap" : "code"] = text));
    return module;
  }

  const modules: Program = new Map();
  for (const tree of program.getSourceFiles()) {
    if (tree === library) continue;
    const file = inWork(tree.fileName);
    const ours = provided.get(file);
    modules.set(file, ours ? (ours.module ??= translate(tree, file)) : translate(tree, file));
  }
  return modules;
}
