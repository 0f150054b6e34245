import type { StringLiteralLikeNode } from "typescript-native/ast";
import * as native from "typescript-native/async";
import type { Program as NativeProgram, CreateSnapshotProgramParams } from "typescript-native/async";
import { TARGET } from "../language/language.ts";
import { libraryFiles } from "./library.ts";
import { CONFLICT_MARKER, IMPORT_META, problemOf, TOP_LEVEL_AWAIT } from "./problems.ts";
import type { CompiledModule, Problem, Program } from "./program.ts";
import type { Server } from "./server.ts";
import { isPlainName, SILENCER, withImportsRespelt, withoutSilencers, WORK } from "./sources.ts";

/** What the compiler was doing. */
export interface Step {
  file: string;
  stage: "parse" | "check";
}

export interface Request {
  sources: Map<string, string>;
  roots: string[];
  /** The steps at which earlier tries overwhelmed the compiler. */
  fatal: Step[];
  /** With this, each step is first announced and taken by itself, which is slower. */
  onStep?(step: Step): void;
}

type Files = Map<string, string>;

const MOST_TYPE_ERRORS = 10;
/** After this many fatal steps, no file of the submission is tried again. */
const MOST_FATAL = 3;
const TOO_COMPLEX = "TypeScript could not get through this file: something in it is nested or repeated too deeply.";

const inWork = (name: string): string => name.slice(WORK.length);
const onDisk = (files: Files): Record<string, string> =>
  Object.fromEntries([...files].map(([file, text]) => [WORK + file, text]));

function whyUnreadable(file: string, text: string, fatal: Step[]): Problem | undefined {
  if (text.includes("\0")) return { file, cause: "syntax", message: "This file is not text. Save it again as UTF-8." };
  const isFatal = fatal.length >= MOST_FATAL || fatal.some((step) => step.file === file && step.stage === "parse");
  return isFatal ? { file, cause: "syntax", message: TOO_COMPLEX, byClock: true } : undefined;
}

/** Gives a function that type-checks and translates one submission. Its disk holds only that, `provided/` and the library. */
export async function prepare({ api }: Server, ours: Files): Promise<(request: Request) => Promise<Program>> {
  const compilerOptions = {
    strict: true,
    target: native.ScriptTarget[TARGET.toUpperCase() as Uppercase<typeof TARGET>],
    module: native.ModuleKind.CommonJS,
    allowImportingTsExtensions: true,
    noLib: true,
    types: [],
    removeComments: true,
    sourceMap: true,
  };
  const library = libraryFiles();
  const programOf = (roots: string[]): CreateSnapshotProgramParams => ({
    rootFiles: [...Object.keys(library), ...roots.map((file) => WORK + file)],
    compilerOptions,
  });

  async function importsOf(program: NativeProgram, name: string): Promise<CompiledModule["imports"]> {
    const literals = ((await program.getSourceFile(name))?.imports ?? []) as StringLiteralLikeNode[];
    const found = await Promise.all(literals.map((literal) => program.getResolvedModuleFromModuleSpecifier(literal)));
    return new Map(found.flatMap((to, i) => (to ? [[literals[i].text, inWork(to.resolvedFileName)] as const] : [])));
  }

  /** Once the type checker has been overwhelmed, the code is translated without it, so that it still runs. */
  async function unchecked(fileName: string, text: string, blamed: string): Promise<Partial<CompiledModule>> {
    const typeErrors: Problem[] = [{ file: blamed, message: TOO_COMPLEX, cause: "type", byClock: true }];
    if (fileName.endsWith(".d.ts")) return { typeErrors };
    const { outputText, sourceMapText } = await api.transpileModule(text, { compilerOptions, fileName });
    return { typeErrors, code: outputText, sourceMap: sourceMapText };
  }

  async function checked(program: NativeProgram, name: string): Promise<Partial<CompiledModule>> {
    const [errors, { outputFiles }] = await Promise.all([
      program.getSemanticDiagnostics(name),
      program.getJavaScriptEmit([name]),
    ]);
    const output = (extension: string): string | undefined =>
      [...outputFiles].find(([file]) => file.endsWith(extension))?.[1].text;
    const uses = (codes: number[]): boolean => errors.some(({ code }) => codes.includes(code));
    const code = output(".js") ?? "";
    return {
      typeErrors: errors
        .filter(({ code }) => !TOP_LEVEL_AWAIT.includes(code) && !IMPORT_META.includes(code))
        .slice(0, MOST_TYPE_ERRORS)
        .map((error) => problemOf(error, "type")),
      code: uses(IMPORT_META) ? code.replaceAll("import.meta", "import_meta") : code,
      awaits: uses(TOP_LEVEL_AWAIT),
      sourceMap: output(".map"),
    };
  }

  /** The client sends requests that are made together as one, so all files are translated at once. */
  async function translate(
    program: NativeProgram,
    files: Files,
    { fatal, onStep }: Partial<Request>,
  ): Promise<Program> {
    const blamed = fatal?.find(({ stage }) => stage === "check")?.file;
    const reached = (await program.getSourceFileNames()).map(inWork).filter((file) => files.has(file));
    for (const file of onStep && !blamed ? reached : []) {
      onStep?.({ file, stage: "check" });
      await checked(program, WORK + file);
    }
    const modules = reached.map(async (file): Promise<[string, CompiledModule]> => {
      const name = WORK + file;
      const [imports, syntax] = await Promise.all([importsOf(program, name), program.getSyntacticDiagnostics(name)]);
      const first = syntax.find(({ code }) => code === CONFLICT_MARKER) ?? syntax[0];
      const rest = first
        ? { syntaxError: problemOf(first, "syntax") }
        : await (blamed ? unchecked(name, files.get(file) ?? "", blamed) : checked(program, name));
      return [file, { code: "", typeErrors: [], imports, ...rest }];
    });
    return new Map(await Promise.all(modules));
  }

  const base = await api.createSnapshot({
    fileSystem: { kind: "full", files: { ...library, ...onDisk(ours) } },
    createPrograms: [programOf([...ours.keys()])],
  });
  const provided = await translate(base.operation.createdPrograms[0], ours, {});
  // An error is placed in the student's own code.
  for (const module of provided.values()) module.sourceMap = undefined;

  return async (request) => {
    const { sources, roots, fatal, onStep } = request;
    const files: Files = new Map();
    const unreadable: Problem[] = [];
    const names = [...new Set([...ours.keys(), ...sources.keys()])].filter(isPlainName).map((file) => WORK + file);
    for (const [file, text] of sources) {
      if (!isPlainName(file)) continue;
      const problem = whyUnreadable(file, text, fatal);
      files.set(file, problem ? "export {};" : withImportsRespelt(withoutSilencers(text), file, names));
      if (problem) unreadable.push(problem);
      else if (onStep) {
        onStep({ file, stage: "parse" });
        await unchecked(WORK + file, text, file);
      }
    }
    const snapshot = await base.update({
      fileSystem: { kind: "layer", files: onDisk(files) },
      createPrograms: [programOf(roots.filter((file) => files.has(file)))],
    });
    const modules = await translate(snapshot.operation.createdPrograms[0], files, request);
    await snapshot.dispose();
    for (const [
      file,
      {
        typeErrors: [first],
      },
    ] of modules) {
      const silencer = first && sources.get(file)?.match(SILENCER)?.[0];
      if (silencer) first.message += ` (${silencer} hides no error from this check.)`;
    }
    for (const syntaxError of unreadable) {
      modules.set(syntaxError.file, { code: "", imports: new Map(), typeErrors: [], syntaxError });
    }
    return new Map([...provided, ...modules]);
  };
}
