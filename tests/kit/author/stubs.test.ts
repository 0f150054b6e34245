import { existsSync, rmSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { read, write } from "../publish/support.ts";
import { ownCourse } from "../support/own-course.ts";

const SOLUTION = `import { Cell, secretHelper } from "./cells";
import { hiddenTrick } from "./trick.js";

const SECRET_TABLE = [31337];
type Order = "up" | "down"; // secretRemark

/** How many there are. */
export const SIZE = 31337;
export const { FIRST } = { FIRST: ["secretWord"] };

/** Sorts. */
export function sort(cells: Cell[], order: Order = "up") {
  // secretRemark
  return secretHelper(hiddenTrick(cells), order);
}

export function pick(x: number): number;
export function pick(x: string): string;
export function pick(x: unknown): unknown {
  return SECRET_TABLE && x;
}

/** Doubles. */
export const twice = async <T,>(value: T) => [value, value];
export const bare: (x: number) => Promise<number> = async x => x;
export const first = sort.bind(null, []);

export function* count(to: number): Generator<number> {
  yield SECRET_TABLE[to];
}

export class Empty extends RangeError {
  constructor(what: string, code: number) {
    super(\`secretWord \${what} \${code}\`);
  }
}

/** Last in, first out. */
export class Stack<T> {
  static readonly MOST = 31337;
  #secretItems: T[] = [];
  private secretCount = 0;
  label = "secretWord";

  constructor(public readonly name: string, private secretLimit = 3) {}

  /** How many it holds. */
  get size() {
    return this.#secretItems.length;
  }

  push(item: T) {
    this.secretGrow();
  }

  private secretGrow() {}

  *[Symbol.iterator]() {
    yield* this.#secretItems;
  }
}

function named(n: number) {
  return n + 31337;
}
export { named as renamed };
export default (n: number) => n * 31337;
console.log("secretWord");
`;

const FILES = {
  "solutions/kit/main.ts": SOLUTION,
  "solutions/kit/cells.ts": `export interface Cell { value: number }\nexport const secretHelper = (cells: Cell[], order: string) => order ? cells : [];`,
  "solutions/kit/trick.ts": "export const hiddenTrick = <T,>(x: T) => x;",
  "tests/public/kit/main.test.ts": 'import { sort } from "../../../starter/kit/main";',
};

describe("the stubs of a solution with every kind of export", () => {
  const { folder, run } = ownCourse(FILES);
  const said = run("stubs", "kit");
  const stub = () => read(folder, "starter/kit/main.ts");

  test("have the signatures and their comments, and nothing of the solution", () => {
    expect(said).toMatchObject({ status: 0, stderr: "" });
    expect(stub()).toContain(
      '/** Sorts. */\nexport function sort(cells: Cell[], order: Order = "up"): Cell[] {\n  return todo("sort");\n}',
    );
    expect(stub()).toContain('/** How many it holds. */\n  get size(): number {\n    return todo("Stack.size");\n  }');
    expect(stub()).toContain("export const SIZE: number = /* TODO */ 0;");
    expect(stub()).toContain('import { type Cell } from "./cells.ts";');
    expect(stub().replace("secretLimit", "")).not.toMatch(/secret|31337|Trick/i);
    expect(existsSync(path.join(folder, "starter/kit/trick.ts"))).toBe(false);
    expect(read(folder, "starter/kit/cells.ts")).not.toMatch(/secret/i);
  });

  test("have no type error, and hold only what Node runs as it is", () => {
    const program = ts.createProgram([path.join(folder, "starter/kit/main.ts")], {
      ...{ strict: true, noEmit: true, allowImportingTsExtensions: true, types: [], lib: ["lib.esnext.d.ts"] },
      ...{ module: ts.ModuleKind.Preserve, erasableSyntaxOnly: true, verbatimModuleSyntax: true, skipLibCheck: true },
    });
    expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);
  });

  test("follow the solution until they are edited, and then say when they no longer fit", () => {
    const solve = (from: string, to: string) =>
      write(folder, { "solutions/kit/main.ts": read(folder, "solutions/kit/main.ts").replace(from, to) });
    solve("/** Sorts. */", "/** Sorts well. */");
    expect(run("stubs", "kit").stdout).toContain("Wrote starter/kit/main.ts");
    const edited = `// Mine.\n${stub()}`;
    expect(edited).toContain("Sorts well.");
    write(folder, { "starter/kit/main.ts": edited });
    expect(run("stubs", "kit")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("is yours, and still fits"),
    });
    solve("count(to: number)", "count(to: number, by: number)");
    solve("export const first", "export const head");
    expect(run("stubs", "kit")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("no longer fits: count has another signature; it does not export head."),
    });
    expect(stub()).toBe(edited);
    rmSync(path.join(folder, "starter/kit/main.ts"));
    expect(run("stubs", "kit").status).toBe(0);
  });
});

test("a stub knows the types of the kit's provided code, and a type that is a default export", () => {
  const { folder, run } = ownCourse({
    "solutions/ask/size.ts": "export default interface Size { n: number }",
    "solutions/ask/ask.ts": `import type { SecretKeeper } from "../../starter/provided/guessing/index.ts";
      import Size from "./size";
      export const ask = (keeper: SecretKeeper, size: Size) => keeper.askIfGreater(size.n);`,
  });
  run("stubs", "ask");
  expect(read(folder, "starter/ask/ask.ts")).toMatch(
    /{ type SecretKeeper } from "\.\.\/provided.*\n.*{ type default as Size }[^]*\): boolean =>/,
  );
});

test.each([
  [["stubs", "nothing"], /solutions\/nothing\/ holds no \.ts file/],
  [["stubs", "guessing"], /built-in unit/],
  [["stubs", "broken"], /solutions\/broken\/a\.ts:2: /],
  [["new", "cp2"], /is taken/],
  [["new", "broken"], /is taken by solutions\/broken/],
  [["new", "../up"], /a name starts with a letter/],
])("%j is refused", (args, reason) => {
  const { run } = ownCourse({ "solutions/broken/a.ts": "\nexport function (" });
  expect(run(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(reason) });
});
