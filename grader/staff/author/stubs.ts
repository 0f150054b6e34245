// `guesswork stubs NAME`
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import chalk from "chalk";
import ts from "typescript";
import { UsageError } from "../../engine/usage-error.ts";
import { folders, PROJECT } from "../../here.ts";
import { project } from "../../project.ts";
import { resolveImport } from "../../user-code.ts";
import { readKitFile } from "../publish/kit-files.ts";
import { misfits } from "./misfits.ts";
import { setUpProject, writeInProject } from "./project-files.ts";
import { type Stub, stubOf } from "./stub-file.ts";
import { hashOf, lastWritten, recordOf } from "./written-stubs.ts";

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ESNext,
  lib: ["lib.esnext.d.ts"],
  module: ts.ModuleKind.Preserve,
  types: [],
};

/** The kit's `starter/provided/` counts as the project's, though it lies elsewhere. */
const programOf = (files: string[]): ts.Program =>
  ts.createProgram(files, OPTIONS, {
    ...ts.createCompilerHost(OPTIONS),
    resolveModuleNameLiterals: (specifiers, from) =>
      specifiers.map(({ text }) => {
        const resolvedFileName = text.startsWith(".") ? resolveImport(text, from) : undefined;
        return { resolvedModule: resolvedFileName ? { resolvedFileName, extension: ".ts" } : undefined };
      }),
  });

const asStub = (file: string): string => file.replace(/^solutions\//, "starter/");

/** `file` is a path from the top of the project, in the solution. */
function stubFor(program: ts.Program, file: string, only?: Set<string>): Stub & { needs: string[] } {
  const place = path.join(PROJECT, file);
  const targetOf = (specifier: string): string => {
    const found = resolveImport(specifier, place);
    if (!found) throw new UsageError(`${file} imports "${specifier}", which is not there.`);
    return folders.pathOf(found);
  };
  const stub = stubOf(
    program,
    place,
    (specifier) => {
      const target = specifier === "todo" ? "starter/provided/todo.ts" : asStub(targetOf(specifier));
      return path.posix.relative(path.posix.dirname(asStub(file)), target).replace(/^(?!\.)/, "./");
    },
    only,
  );
  return { ...stub, needs: stub.imports.map(targetOf) };
}

/** The solution's files that the tests import. Its other files get no stub, unless another stub needs them. */
function testedFiles(name: string, solution: string[]): string[] {
  const tests = ["public", "hidden"].flatMap((kind) => [...folders.filesIn(`tests/${kind}/${name}`).values()]);
  const named = tests
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => {
      const specifiers = ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.map(({ fileName }) => fileName);
      return specifiers.map((one) => folders.pathOf(path.resolve(path.dirname(file), one)).replace(/\.[jt]s$/, ""));
    });
  const tested = solution.filter((file) =>
    named.some((one) => [`${one}.ts`, `${one}/index.ts`].includes(asStub(file))),
  );
  return tested.length > 0 ? tested : solution;
}

/** The stubs of the tested files, and of those that their signatures need, with only the exports that are needed. */
function freshStubs(program: ts.Program, tested: string[], solution: string[]): Map<string, Stub> {
  const only = new Map<string, Set<string> | undefined>(tested.map((file) => [file, undefined]));
  const stubs = new Map<string, Stub>();
  const queue = [...tested];
  for (const file of queue) {
    const { needs, ...stub } = stubFor(program, file, only.get(file));
    stubs.set(file, stub);
    for (const next of needs.filter((one) => solution.includes(one))) {
      const before = only.has(next) ? only.get(next) : new Set<string>();
      if (!before || stub.uses?.isSubsetOf(before)) continue;
      only.set(next, stub.uses?.union(before));
      queue.push(next);
    }
  }
  return stubs;
}

export function writeStubs(name: string): void {
  if (project.assignments.some((one) => one.name === name && one.builtIn)) {
    throw new UsageError(`${name} is a built-in unit, whose stubs are written by hand.`);
  }
  const solution = [...folders.filesIn(`solutions/${name}`).keys()]
    .filter((file) => /(?<!\.test|\.spec)\.ts$/.test(file))
    .map((file) => `solutions/${name}/${file}`);
  if (solution.length === 0) {
    throw new UsageError(`solutions/${name}/ holds no .ts file. "guesswork new NAME" writes an assignment to edit.`);
  }
  setUpProject();
  const there = [...solution, ...solution.map(asStub)].map((file) => path.join(PROJECT, file)).filter(existsSync);
  const program = programOf(there);
  const [broken] = solution.flatMap((file) =>
    program.getSyntacticDiagnostics(program.getSourceFile(path.join(PROJECT, file))),
  );
  if (broken) {
    const where = `${folders.pathOf(path.resolve(broken.file.fileName))}:${broken.file.getLineAndCharacterOfPosition(broken.start).line + 1}`;
    throw new UsageError(`${where}: ${ts.flattenDiagnosticMessageText(broken.messageText, " ")}`);
  }

  const written = lastWritten(name);
  for (const [source, fresh] of freshStubs(program, testedFiles(name, solution), solution)) {
    const file = asStub(source);
    const now = existsSync(path.join(PROJECT, file)) ? hashOf(readKitFile(file).toString()) : undefined;
    if (now === undefined || now === written[file] || now === hashOf(fresh.text)) {
      written[file] = hashOf(fresh.text);
      if (now !== written[file]) writeInProject(file, fresh.text);
      else console.log(`${chalk.green("✓")} ${file} is up to date.`);
      if (fresh.text.includes("/* TODO */"))
        console.log("  Its constants are left empty. Fill in any that students are given.");
      continue;
    }
    const problems = misfits(program, path.join(PROJECT, source), path.join(PROJECT, file), fresh.only);
    if (problems.length === 0) console.log(`${chalk.green("✓")} ${file} is yours, and still fits the solution.`);
    else {
      console.log(
        `${chalk.red("✗")} ${file} is yours, so it was left alone, but it no longer fits: ${problems.join("; ")}.`,
      );
      console.log("  Edit it, or delete it and run this again.");
      process.exitCode = 1;
    }
  }
  for (const file of Object.keys(written).filter((one) => !solution.map(asStub).includes(one))) {
    if (existsSync(path.join(PROJECT, file)))
      console.log(`${chalk.red("✗")} ${file} has no solution any more. Delete it.`);
    else delete written[file];
  }
  writeInProject(recordOf(name), `${JSON.stringify(written, null, 2)}\n`, { quiet: true });
}
