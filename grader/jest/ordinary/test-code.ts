// A test file and its helpers. They are translated once, and run afresh for each submission.
import { existsSync, readFileSync } from "node:fs";
import { createRequire, SourceMap } from "node:module";
import path from "node:path";
import { compileFunction } from "node:vm";
import type { Bridge } from "../../engine/bridge/bridge.ts";
import { codeOf } from "../../engine/files.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { folders } from "../../here.ts";
import { BadSyntax, transpile } from "../../transpile.ts";
import { resolveImport } from "../../user-code.ts";

type Exports = Record<string, unknown>;
type Body = (exports: Exports, require: (specifier: string) => unknown, module: object, ...place: string[]) => void;

interface Module {
  source: string;
  code: string;
  withGlobals?: (...globals: unknown[]) => Body;
  /** What each relative specifier means: a student's file, by its path in the work folder, or a helper on disk. */
  imports: Map<string, { student: string } | { helper: string }>;
}

const SEED = 1;
const WHERE = 'A test imports the code that it tries as "../../../starter/NAME/FILE.ts".';
/** Tests that are written for these would never be run. */
const OTHER_RUNNERS = ["node:test", "vitest", "mocha"];

/** The student's file that an import means. It need not exist. */
function studentFile(specifier: string, from: string): string | undefined {
  const place = folders.pathOf(path.resolve(path.dirname(from), specifier));
  if (!/^starter\/(?!provided(\/|$))/.test(place) || place.endsWith(".json")) return undefined;
  const name = place.slice("starter/".length);
  const files = [`${name.replace(/\.[jt]s$/, "")}.ts`, `${name}/index.ts`];
  return files.find((file) => folders.locate(`starter/${file}`) ?? folders.locate(`solutions/${file}`)) ?? files[0];
}

export class TestCode {
  /** From the top of the project. */
  readonly path: string;
  /** Those that it imports, by their paths in the work folder. */
  readonly studentFiles = new Set<string>();
  readonly #file: string;
  readonly #modules = new Map<string, Module>();

  constructor(file: string) {
    this.#file = file;
    this.path = folders.pathOf(file);
    this.#read(file);
  }

  /** All that it runs, to tell whether that has changed. */
  get sources(): string[] {
    return [...this.#modules.values()].map(({ source }) => source);
  }

  includes(text: string): boolean {
    return this.#modules.values().some(({ code }) => code.includes(text));
  }

  /** Runs the file, which declares its tests. `globals` has the same keys every time. */
  run(globals: Record<string, unknown>, bridge: Bridge): void {
    const loaded = new Map<string, { exports: Exports }>();
    const load = (file: string): Exports => {
      if (loaded.has(file)) return loaded.get(file)!.exports;
      const known = this.#read(file);
      const module = loaded.getOrInsert(file, { exports: {} });
      const body = `return function (exports, require, module, __filename, __dirname) {${known.code}\n}`;
      known.withGlobals ??= compileFunction(body, Object.keys(globals), { filename: file }) as Module["withGlobals"];
      const require = (specifier: string): unknown => {
        if (specifier === "@jest/globals") return globals;
        const to = this.#resolve(known, specifier, file);
        return !to ? requirePackage(specifier, file) : "student" in to ? bridge.require(to.student) : load(to.helper);
      };
      known.withGlobals!(...Object.values(globals))(module.exports, require, module, file, path.dirname(file));
      const provided = /^starter\/(provided\/.*\.ts)$/.exec(folders.pathOf(file))?.[1];
      for (const [name, value] of provided ? Object.entries(module.exports) : []) {
        if (typeof value === "function" && value.prototype) bridge.pair(provided!, name, value as ObjectConstructor);
      }
      return module.exports;
    };
    load(this.#file);
  }

  /** The innermost place of a stack that is in this code: the translation from there on, and the line as written. */
  placeOf(stack: unknown): { code: string; path: string; line: number; source: string } | undefined {
    for (const [, place, row, column] of String(stack).matchAll(/^ +at (.+):(\d+):(\d+)\)?$/gm)) {
      const [file, module] = this.#modules.entries().find(([file]) => place.endsWith(file)) ?? [];
      if (!module || folders.pathOf(file!).startsWith("starter/")) continue;
      const map = JSON.parse(Buffer.from(module.code.split("base64,").at(-1)!, "base64").toString());
      const entry = new SourceMap(map).findEntry(Number(row) - 1, Number(column) - 1);
      if (!("originalLine" in entry)) continue;
      const [lines, written] = [module.code, module.source].map((text) => text.split(/\r\n?|\n/));
      const rest = lines.slice(Number(row) - 1).join("\n");
      const source = written[entry.originalLine].trim().slice(0, 120);
      return {
        code: rest.slice(Number(column) - 1),
        path: folders.pathOf(file!),
        line: entry.originalLine + 1,
        source,
      };
    }
    return undefined;
  }

  #read(file: string): Module {
    if (this.#modules.has(file)) return this.#modules.get(file)!;
    const source = codeOf(readFileSync(file));
    const module: Module = { source, code: translate(source, file), imports: new Map() };
    this.#modules.set(file, module);
    for (const [, , specifier] of module.code.matchAll(/\brequire\((["'])(\..*?)\1\)/g))
      this.#resolve(module, specifier, file);
    const runner = OTHER_RUNNERS.find((name) => new RegExp(`\\brequire\\(["']${name}["']`).test(module.code));
    if (runner) throw new UsageError(`${folders.pathOf(file)} imports ${runner}. Only jest's tests can be graded.`);
    return module;
  }

  #resolve({ imports }: Module, specifier: string, from: string): ReturnType<Module["imports"]["get"]> {
    if (!specifier.startsWith(".") || imports.has(specifier)) return imports.get(specifier);
    const student = studentFile(specifier, from);
    if (student) {
      this.studentFiles.add(student);
      return imports.getOrInsert(specifier, { student });
    }
    const helper = specifier.endsWith(".json")
      ? folders.locate(folders.pathOf(path.resolve(path.dirname(from), specifier)))
      : resolveImport(specifier, from);
    if (!helper) return undefined;
    if (this.path.startsWith("tests/public/") && /^(solutions|tests\/hidden)\//.test(folders.pathOf(helper))) {
      throw new UsageError(`${this.path} imports ${folders.pathOf(helper)}, which students do not get. ${WHERE}`);
    }
    this.#read(helper);
    return imports.getOrInsert(specifier, { helper });
  }
}

function translate(source: string, file: string): string {
  if (file.endsWith(".json")) return `module.exports = JSON.parse(${JSON.stringify(source)});`;
  try {
    return transpile(source, file);
  } catch (error) {
    throw error instanceof BadSyntax ? new UsageError(error.message) : error;
  }
}

function requirePackage(specifier: string, from: string): unknown {
  const place = path.resolve(path.dirname(from), specifier);
  if (specifier.startsWith(".") && ![place, `${place}.js`].some(existsSync)) {
    throw new Error(`"${specifier}" is not there. ${WHERE}`);
  }
  const exports = createRequire(from)(specifier);
  // Left to itself, it would draw other inputs for each student, which the solution was never tried on.
  if (specifier === "fast-check") exports.configureGlobal({ seed: SEED });
  return exports;
}
