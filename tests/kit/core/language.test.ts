// Node, the sandbox, the type check, the editor and the docs must agree on what a student may write.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { libraryFiles } from "../../../grader/engine/compiler/library.ts";
import { Compiler } from "../../../grader/engine/compiler/compiler.ts";
import { LEFT_OUT } from "../../../grader/engine/language/language.ts";
import { decode } from "../../../grader/engine/sandbox/decode.ts";
import { Sandbox } from "../../../grader/engine/sandbox/sandbox.ts";
import { KIT } from "../../../grader/here.ts";
import { scratch } from "../support/cli.ts";
import { languageFiles } from "./language-files.ts";
import { moduleOf, SAMPLES } from "./language-samples.ts";

const compiler = new Compiler(new Map());
const sandbox = new Sandbox();
afterAll(() => compiler.stop());

function compile(files: Record<string, string>) {
  const contents = new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));
  return compiler.compile({ contents, refused: new Map() }, Object.keys(files));
}
async function run(text: string, others = {}) {
  const program = await compile({ "a.ts": text, ...others });
  const driver = '(tools) => tools.report(tools.load("a.ts", "said"))';
  const { reports, crash } = await sandbox.run({ program, driver, input: "0", steps: 2e7 });
  return { said: reports.map(decode)[0], crash, errors: program.get("a.ts")!.typeErrors.map(({ message }) => message) };
}
const inNode = (script: string) =>
  JSON.parse(
    execFileSync(process.execPath, ["--input-type=module"], {
      input: script,
      encoding: "utf8",
      env: { TZ: "UTC", LC_ALL: "en_US" },
    }),
  );
const typed = (sample: string) => moduleOf(sample).replace(/\/\*(:.*?)\*\//g, "$1");

describe("graded code gives Node's results, with no type error", () => {
  let expected: string[];
  beforeAll(() => {
    const urls = Object.values(SAMPLES).map((sample) => `data:text/javascript,${encodeURIComponent(moduleOf(sample))}`);
    expected = inNode(
      `const all = []; for (const url of ${JSON.stringify(urls)}) all.push((await import(url)).said); console.log(JSON.stringify(all))`,
    );
  });

  test.each(Object.keys(SAMPLES).map((name, index) => [name, index] as const))("%s", async (name, index) => {
    const { said, ...rest } = await run(typed(SAMPLES[name]));
    expect(rest).toEqual({ crash: undefined, errors: [] });
    expect(JSON.parse(said as string)).toEqual(JSON.parse(expected[index]));
  });
});

/** Every global, and every member of one, as an expression. It travels as source text. */
function walk() {
  const found: string[] = [];
  const isHolder = (value: unknown, key: string) =>
    Object(value) === value && /^([A-Z]|prototype$|console$|performance$)/.test(key);
  function visit(holder: object, name: string, depth: number) {
    const keys = new Set<string | symbol>();
    for (
      let at = holder;
      at && (at === holder || ![Object.prototype, Function.prototype].includes(at));
      at = Object.getPrototypeOf(at)
    ) {
      for (const key of Reflect.ownKeys(at)) keys.add(key);
    }
    for (const key of keys) {
      const symbol = typeof key === "symbol" && Reflect.get(Symbol, key.description?.slice(7) ?? "") === key;
      if (typeof key === "symbol" ? !symbol : key === "constructor") continue;
      const path = typeof key === "symbol" ? `${name}[${key.description}]` : `${name}[${JSON.stringify(key)}]`;
      found.push(path);
      const value =
        depth === 0 && /^[A-Z]|^perf/.test(String(key))
          ? Reflect.get(holder, key)
          : Object.getOwnPropertyDescriptor(holder, key)?.value;
      if (depth < 4 && typeof key === "string" && isHolder(value, key)) visit(value, path, depth + 1);
    }
  }
  visit(globalThis, "globalThis", 0);
  return found;
}

const node: string[] = inNode(`console.log(JSON.stringify((${walk})()))`);

test("each of Node's names is in the sandbox or refused by the type check, and so is each that only the sandbox has", async () => {
  // The first walk brings in the additions.
  const { said } =
    await run(`const walk = ${walk}; walk(); Object.values(Object.getOwnPropertyDescriptors(globalThis)).map((one) => one.get?.());
    export const said = JSON.stringify(walk());`);
  const inside: string[] = JSON.parse(said as string);
  expect(inside).toEqual(
    expect.arrayContaining([
      'globalThis["Temporal"]["PlainDate"]["prototype"]["add"]',
      'globalThis["Array"]["fromAsync"]',
    ]),
  );

  const ownerOf = (name: string) => name.slice(0, name.lastIndexOf("["));
  const onlyIn = (these: string[], others: Set<string>) =>
    these.filter((name) => !others.has(name) && others.has(ownerOf(name)));
  const differing = [
    ...onlyIn(node, new Set(["globalThis", ...inside])),
    ...onlyIn(inside, new Set(["globalThis", ...node])),
  ];
  expect(differing).toEqual(
    expect.arrayContaining(['globalThis["process"]', 'globalThis["Error"]["stackTraceLimit"]']),
  );
  // A prototype's type is often `any`, so its members are asked of an instance.
  const asTyped = (name: string) =>
    name.replace(/^globalThis(.*)\["prototype"\](?=\[)/, (_, owner) => `instance(globalThis${owner})`);
  const line = (name: string) =>
    `declare function instance<T>(kind: { prototype: T } | (abstract new (...all: any) => T)): T;\nexport default ${asTyped(name)};`;
  const program = await compile(Object.fromEntries(differing.map((name, index) => [`${index}.ts`, line(name)])));
  expect(differing.filter((_, index) => program.get(`${index}.ts`)!.typeErrors.length === 0)).toEqual([]);
});

test("the type check knows no name that Node lacks", () => {
  const files = libraryFiles();
  const host = {
    ...ts.createCompilerHost({}),
    getSourceFile: (name: string) => ts.createSourceFile(name, files[name], 99),
  };
  const program = ts.createProgram(Object.keys(files), { noLib: true, types: [] }, host);
  const checker = program.getTypeChecker();
  const declared: string[] = [];
  function visit(symbol: ts.Symbol, name: string, depth: number) {
    for (const member of checker.getTypeOfSymbol(symbol).getProperties()) {
      if (/^(__@|globalThis$|constructor$|")/.test(member.name) || member.flags & ts.SymbolFlags.Optional) continue;
      declared.push(`${name}[${JSON.stringify(member.name)}]`);
      const isHolder = /^(prototype|[A-Z]\w*[a-z]\w*|JSON)$/.test(member.name);
      if (depth < 3 && isHolder && !/^(NaN|Infinity)$/.test(member.name)) visit(member, declared.at(-1)!, depth + 1);
    }
  }
  visit(checker.resolveName("globalThis", undefined, ts.SymbolFlags.Value, false)!, "globalThis", 0);
  expect(declared).toContain('globalThis["Set"]["prototype"]["union"]');
  // These belong to each instance, or to Object.prototype.
  const ofInstances =
    /\["prototype"\]\["(stack|errors|error|suppressed|lastIndex|prototype|arguments|caller|next|valueOf)"\]/;
  expect(declared.filter((name) => !ofInstances.test(name) && !node.includes(name))).toEqual([]);
});

const LEFT_OUT_NAMES = [...LEFT_OUT.flatMap(({ names }) => names.split(" ")), "URL", "AbortController"];
const REFUSED = {
  ...Object.fromEntries(LEFT_OUT_NAMES.map((name) => [name, `export const said = ${name};`])),
  ...Object.fromEntries(
    ["node:fs", "fs", "chalk", "node:test"].map((name) => [`"${name}"`, `export * as said from "${name}";`]),
  ),
};

test("what is left out is refused by name, with no advice to install or configure", async () => {
  const program = await compile(Object.fromEntries(Object.values(REFUSED).map((text, index) => [`${index}.ts`, text])));
  for (const [index, name] of Object.keys(REFUSED).entries()) {
    const [{ cause, message }] = program.get(`${index}.ts`)!.typeErrors;
    expect([cause, message.split(" is not available in graded code. ")[0]]).toEqual(["unavailable", name]);
    expect(message).not.toMatch(/npm|compiler option/);
  }
});

const OLD_STYLE = {
  "old.ts": `import { Shape, Kind } from "./shapes"; import { Kind as Same } from "./shapes.js"; import "./shapes.ts";
    class Box { constructor(private shape: Shape) {} } export const said = Kind.Round + Same.Flat;`,
  "shapes.ts": "export enum Kind { Round = 1, Flat } export interface Shape { kind: Kind }",
};

test("the editor underlines what the type check refuses, and nothing else", () => {
  const folder = scratch();
  for (const name of ["tsconfig.json", ".language.d.ts"])
    cpSync(path.join(KIT, "starter", name), path.join(folder, name));
  symlinkSync(path.join(KIT, "node_modules"), path.join(folder, "node_modules"));
  const refused = Object.values(REFUSED).map((text, index) => [`refused${index}.ts`, text]);
  const accepted = Object.values(SAMPLES).map((sample, index) => [`accepted${index}.ts`, typed(sample)]);
  const others = Object.entries({ ...OLD_STYLE, "mine.test.ts": 'test("it", () => expect(1).toBe(1));' });
  for (const [name, text] of [...refused, ...accepted, ...others]) writeFileSync(path.join(folder, name), text);
  for (const version of ["typescript", "typescript-native"]) {
    const { stdout } = spawnSync(process.execPath, [path.join(KIT, "node_modules", version, "bin/tsc")], {
      cwd: folder,
      encoding: "utf8",
    });
    expect(new Set(stdout.match(/^[^\s(]+/gm))).toEqual(new Set(refused.map(([name]) => name)));
  }
});

test("the editor's files and the docs are as `npm run language` writes them", async () => {
  for (const [file, text] of await languageFiles()) expect(readFileSync(file, "utf8")).toBe(text);
});

test("console.log shows what JSON cannot, and only the start of a large value", async () => {
  const program = await compile({
    "a.ts": `console.log("a", new Map([["b", new Set([1n])]]), { c: [NaN, undefined], d: -Infinity });
      const loop: unknown[] = []; loop.push(loop); console.log(loop); console.log(Array(1e6).fill(7)); export const said = 1;`,
  });
  const driver = '(tools) => tools.report(tools.load("a.ts", "said"))';
  const { printed } = await sandbox.run({ program, driver, input: "0", steps: 1e6 });
  expect(printed[0].trim().split("\n")).toEqual([
    'a Map {"b" => Set {1n}} {c: [NaN, undefined], d: -Infinity}',
    `${"[".repeat(51)}...${"]".repeat(51)}`,
    `[${"7, ".repeat(50)}...]`,
  ]);
});

test("enums, parameter properties and imports in any spelling work", async () => {
  expect(await run(OLD_STYLE["old.ts"], OLD_STYLE)).toEqual({ said: 3, errors: [] });
  const imports = `// import "./broken";\nimport { n } from "../Starter/LIB"; import { m } from "./Lib/more"; export const said = n + m;`;
  const others = {
    "lib/index.ts": "export const n = 1;",
    "lib/More.ts": "export const m = await 2;",
    "broken.ts": "}",
  };
  expect(await run(imports, others)).toEqual({ said: 3, errors: [] });
  expect((await run('export { m as said } from "./Ab";', { "ab.ts": "", "AB.ts": "" })).crash).toMatchObject({
    cause: "import",
  });
});

test.each([
  "export function inner() { return 1; }",
  "export const inner = function inner() { return 1; };",
  "const module = 1; export const inner = () => module;",
  'export { inner } from "./b"; import { inner } from "./b";',
])("a function can be replaced where its own file calls it: %s", async (inner) => {
  const b = "export function inner() { return 1; }";
  const program = await compile({ "a.ts": `${inner}\nexport const outer = () => inner();`, "b.ts": b });
  const driver = `({ wrap, load, report }) => { wrap("a.ts", "inner", (f) => () => f() + 1, true); report(load("a.ts", "outer")()); }`;
  expect(await sandbox.run({ program, driver, input: "0", steps: 1e5 })).toMatchObject({ reports: [2] });
});

test.each([
  "// @ts-nocheck",
  "/// @TS-NoCheck",
  "// @ts-ignore",
  "//@ts-expect-error why",
  "/* @ts-ignore */",
  "/**\n * @ts-ignore */",
])("%j hides no type error, and is none itself", async (comment) => {
  const { said, errors } = await run(`${comment}\nexport const said: string = 1;`);
  expect({ said, errors }).toEqual({
    said: 1,
    errors: [expect.stringMatching(/not assignable.*@ts-.* hides no error/i)],
  });
  expect((await run(`${comment}\nexport const said = 1;`)).errors).toEqual([]);
});

test("no clock, zone or object of Node's reaches the sandbox through what it borrows", async () => {
  const { said } =
    await run(`const tried = (code: () => unknown) => { try { return String(code()); } catch (error) { return String(error); } };
    const forged = (id: unknown) => Object.defineProperty({}, Symbol.for("borrowed"), { value: id });
    export const said = [
      () => Temporal.Now.instant(), () => new Intl.DateTimeFormat().format(), () => new Date(0).getHours(),
      () => Temporal.Now.instant().constructor.constructor("return typeof process")(),
      () => Intl.getCanonicalLocales(forged("constructor") as never).length,
      () => Temporal.PlainDate.from("-270000-01-01[u-ca=chinese]"),
    ].map(tried);`);
  expect(said).toEqual([
    "2001-09-09T01:46:40Z",
    "9/9/2001",
    "0",
    "undefined",
    "0",
    expect.stringMatching(/^RangeError: Only the ISO/),
  ]);
});
