import * as native from "typescript-native/async";
import { codeOf } from "../files.ts";
import { TARGET } from "../language/language.ts";
import { libraryFiles } from "./library.ts";
import { IMPORT_META, problemOf, TOP_LEVEL_AWAIT } from "./problems.ts";
import { type CompiledModule, CONFLICT_MARKER, type Problem, type Program } from "./program.ts";
import type { Server } from "./server.ts";
import { isPlainName, readSource, Resolver, type Source, WORK } from "./sources.ts";

/** What the compiler was doing. */
export interface Step {
  file: string;
  stage: "parse" | "check";
}

export interface Request {
  files: Map<string, Uint8Array>;
  roots: string[];
  /** The steps at which the compiler gave out in earlier tries. */
  fatal: Step[];
  /** With this, each step is first announced and taken by itself, which is slower. */
  onStep?(step: Step): void;
}

type Sources = Map<string, Source>;

const MOST_TYPE_ERRORS = 10;
/** After this many fatal steps, no file of the submission is tried again. */
const MOST_FATAL = 3;
const TOO_COMPLEX = "TypeScript could not get through this file: something in it is nested or repeated too deeply.";

const compilerOptions = {
  strict: true,
  target: native.ScriptTarget[TARGET.toUpperCase() as Uppercase<typeof TARGET>],
  module: native.ModuleKind.CommonJS,
  allowImportingTsExtensions: true,
  noLib: true,
  types: [],
  preserveConstEnums: true,
  removeComments: true,
  sourceMap: true,
  // Every core has a compiler already, and each further thread builds a type checker of its own.
  singleThreaded: true,
};

const onDisk = (sources: Sources): Record<string, string> =>
  Object.fromEntries([...sources].map(([file, { text }]) => [WORK + file, text]));

function whyUnreadable(file: string, text: string, fatal: Step[]): Problem | undefined {
  if (text.includes("\0")) return { file, cause: "syntax", message: "This file is not text. Save it again as UTF-8." };
  const isFatal = fatal.length >= MOST_FATAL || fatal.some((step) => step.file === file && step.stage === "parse");
  return isFatal ? { file, cause: "syntax", message: TOO_COMPLEX, byClock: true } : undefined;
}

/** Requests that are made together go to the compiler as one. Without `checks`, it only looks for syntax errors. */
async function translate(
  program: native.Program,
  files: string[],
  checks = true,
): Promise<Map<string, Omit<CompiledModule, "imports">>> {
  const names = files.map((file) => WORK + file);
  const [syntax, semantic, emitted] = await Promise.all([
    program.getSyntacticDiagnostics(names),
    checks ? program.getSemanticDiagnostics(names) : [],
    checks ? program.getJavaScriptEmit(names) : undefined,
  ]);
  const translationOf = (name: string): Omit<CompiledModule, "imports"> => {
    const [slips, errors] = [syntax, semantic].map((all) => all.filter(({ fileName }) => fileName === name));
    const first = slips.find(({ code }) => code === CONFLICT_MARKER) ?? slips[0];
    if (first) return { code: "", typeErrors: [], syntaxError: problemOf(first, "syntax") };
    const output = (ending: string): string | undefined =>
      emitted?.outputFiles.get(name.replace(/\.ts$/, ending) as never)?.text;
    const uses = (codes: number[]): boolean => errors.some(({ code }) => codes.includes(code));
    const code = output(".js") ?? "";
    return {
      typeErrors: errors
        .filter(({ code }) => !TOP_LEVEL_AWAIT.includes(code) && !IMPORT_META.includes(code))
        .slice(0, MOST_TYPE_ERRORS)
        .map((error) => problemOf(error, "type")),
      code: uses(IMPORT_META) ? code.replaceAll("import.meta", "import_meta") : code,
      awaits: uses(TOP_LEVEL_AWAIT),
      sourceMap: output(".js.map"),
    };
  };
  return new Map(files.map((file) => [file, translationOf(WORK + file)]));
}

/** Gives a function that type-checks and translates one submission. Its disk holds only that, `provided/` and the library. */
export async function prepare(
  { api }: Server,
  ours: Map<string, string>,
): Promise<(request: Request) => Promise<Program>> {
  const library = libraryFiles();
  const programOf = (files: string[]): native.CreateSnapshotProgramParams[] => [
    { rootFiles: [...Object.keys(library), ...files.map((file) => WORK + file)], compilerOptions },
  ];
  const transpile = (file: string, { text }: Source): Promise<native.TranspileOutput> =>
    api.transpileModule(text, { compilerOptions, fileName: WORK + file });

  const amongOurs = new Resolver([...ours.keys()]);
  const ourSources = new Map([...ours].map(([file, text]) => [file, readSource(file, text, amongOurs)]));
  const base = await api.createSnapshot({
    fileSystem: { kind: "full", files: { ...library, ...onDisk(ourSources) } },
    createPrograms: programOf([...ours.keys()]),
  });
  const provided: Program = new Map();
  for (const [file, module] of await translate(base.operation.createdPrograms![0], [...ours.keys()])) {
    // With no source map, an error is placed in the student's own code.
    provided.set(file, { ...module, imports: ourSources.get(file)!.imports, sourceMap: undefined });
  }

  return async ({ files, roots, fatal, onStep }) => {
    const own = new Set(files.keys().filter((file) => file.endsWith(".ts") && isPlainName(file) && !ours.has(file)));
    const resolver = new Resolver([...ours.keys(), ...own]);
    const reached = new Set(roots).intersection(own);
    const sources: Sources = new Map();
    const unreadable = new Map<string, Problem>();
    for (const file of reached) {
      const text = codeOf(files.get(file)!);
      const problem = whyUnreadable(file, text, fatal);
      if (problem) unreadable.set(file, problem);
      const source = readSource(file, problem ? "export {};" : text, resolver);
      sources.set(file, source);
      for (const next of source.imports.values()) if (own.has(next)) reached.add(next);
      onStep?.({ file, stage: "parse" });
      if (onStep) await transpile(file, source);
    }

    const snapshot = await base.update({
      fileSystem: { kind: "layer", files: onDisk(sources) },
      createPrograms: programOf([...reached]),
    });
    const [compiled] = snapshot.operation.createdPrograms!;
    const blamed = fatal.find(({ stage }) => stage === "check")?.file;
    for (const file of onStep && !blamed ? reached : []) {
      onStep?.({ file, stage: "check" });
      await translate(compiled, [file]);
    }
    const modules = reached.size > 0 ? await translate(compiled, [...reached], !blamed) : [];
    await snapshot.dispose();

    const program = new Map(provided);
    for (const [file, module] of modules) {
      const source = sources.get(file)!;
      module.syntaxError ??= unreadable.get(file);
      const silencer = module.typeErrors[0] && source.silencer;
      if (silencer) module.typeErrors[0].message += ` (${silencer} hides no error from this check.)`;
      if (blamed && !module.syntaxError) {
        // The type checker gave out, so the code is translated without it, and still runs.
        module.typeErrors = [{ file: blamed, message: TOO_COMPLEX, cause: "type", byClock: true }];
        const { outputText = "", sourceMapText } = file.endsWith(".d.ts") ? {} : await transpile(file, source);
        Object.assign(module, { code: outputText.replaceAll("import.meta", "import_meta"), sourceMap: sourceMapText });
      }
      program.set(file, { ...module, imports: source.imports });
    }
    return program;
  };
}
