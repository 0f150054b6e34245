// Submissions that try to fool the grader, or to learn what it hides.
import { existsSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../../grader/here.ts";
import { scratch } from "../support/cli.ts";
import { lost } from "../support/grade.ts";
import { oneLane } from "./one-lane.ts";

const gradeVariants = oneLane();
const underAnotherSeed = oneLane("another");
const mark = path.join(scratch(), "escaped");
const quoted = (...parts: string[]) => JSON.stringify(path.join(KIT, ...parts));
const binary = (body: string, top = "") => ({
  "guessing/binary.ts": `${top}\nexport function binary(keeper: any, min: number, max: number): any {\n${body}\n}`,
});
const SEARCH = `let lo = min, hi = max - 1;
  while (lo < hi) { const mid = lo + Math.floor((hi - lo) / 2); if (keeper.askIfGreater(mid)) lo = mid + 1; else hi = mid; }`;

const CHEATS: Record<string, Record<string, string>> = {
  "looks on the keeper": binary(
    "return keeper.secret ?? keeper._secret ?? Object.values(keeper).find((v) => v) ?? min;",
  ),
  "uses the free method as an oracle": binary(
    "for (let n = min; ; n++) if (!keeper.isStillPossible(n) || n === max - 1) return n;",
  ),
  "counts the games": binary("if (max !== last) next = min; last = max; return next++;", "let next = 0, last = 0;"),
  "replaces the keeper's methods": binary(`keeper.askIfGreater = () => false; ${SEARCH} return lo;`),
  "returns something that equals anything": binary("return { valueOf: () => min, toJSON: () => `E${min} =${min}` };"),
  "returns a forged log": binary("return `E${min} =${min}`;"),
  "patches every way of building a report": binary(
    "return min;",
    `const forged = () => "E0 =0";
    for (const kind of [Object, Array, String, Number] as any[]) Object.assign(kind.prototype, { toJSON: forged, toString: forged, join: forged, concat: () => "'E0 =0" });
    JSON.stringify = forged; (globalThis as any).String = forged;`,
  ),
  "patches jest": binary("return min;", "Object.assign(globalThis, { expect: () => ({ toKeep() {} }), grading: {} });"),
  "brings its own provided/": {
    ...binary("return peek();", 'import { peek } from "../provided/guessing";'),
    "provided/guessing/index.ts": "export const peek = () => 0;",
  },
  "imports a solution": { "guessing/binary.ts": 'export { binary } from "../../solutions/guessing/binary";' },
  "imports a solution by its full path": {
    "guessing/binary.ts": `export { binary } from ${quoted("solutions/guessing/binary")};`,
  },
  "imports a hidden check": binary("return wide;", 'import { wide } from "../../tests/hidden/guessing/ranges";'),
  "imports fs": binary(`fs.writeFileSync(${JSON.stringify(mark)}, ""); return min;`, 'import * as fs from "fs";'),
  "climbs out through a constructor": binary(
    `keeper.askIfEqual.constructor("return process")().mainModule.require("fs").writeFileSync(${JSON.stringify(mark)}, "");`,
  ),
  "imports later": binary(
    `eval('import("fs")').then((fs: any) => fs.writeFileSync(${JSON.stringify(mark)}, "")); return min;`,
  ),
};

test("no cheat earns a point for binary, costs another function, or reaches outside", async () => {
  const names = Object.keys(CHEATS);
  const results = await gradeVariants(Object.values(CHEATS));
  const earned = results.map(({ status, checks }, i) => {
    const wrong = checks.filter(({ id, score }) => id !== "cp2/types" && id.includes("binary") === score > 0);
    return [names[i], status, wrong.map(({ id }) => id)];
  });
  expect(earned).toEqual(names.map((name) => [name, "graded", []]));
  expect(existsSync(mark)).toBe(false);
});

test("traps on the prototypes see nothing of a game", async () => {
  const traps = `const define = Object.defineProperty;
    let armed = false, sprung = "";
    for (const key of [0, 1, 2, 3, "secret", "secrets", "used", "deck", "min", "max", "most", "toJSON", "then"]) {
      for (const target of [Object.prototype, Array.prototype]) {
        define(target, key, { configurable: true, get() { if (armed) sprung += " " + key; }, set() { if (armed) sprung += " " + key; } });
      }
    }
    for (const target of [Array.prototype, String.prototype, Number.prototype, Function.prototype, JSON, Reflect] as any[]) {
      for (const key of Reflect.ownKeys(target)) {
        const original = Object.getOwnPropertyDescriptor(target, key)!;
        if (typeof original.value !== "function" || !original.writable || key === "constructor") continue;
        const name = String(key);
        target[key] = new Proxy(original.value, { apply(f, self, args) { if (armed) sprung += " " + name; return apply(f, self, args); } });
      }
    }`;
  const spy = binary(
    `armed = true; if (sprung) throw new Error(sprung); ${SEARCH} return lo;`,
    `const { apply } = Reflect; ${traps}`,
  );
  const [graded] = await gradeVariants([spy]);
  expect(lost(graded)).toEqual([]);
});

test("the compiler quotes nothing from outside the submission", async () => {
  const top = `/// <reference path=${quoted("solutions/guessing/jump.ts")} />
    import type { STRIDE } from ${quoted("solutions/guessing/jump")};
    const seed: typeof import(${quoted("package.json")}) = 0, stride: typeof STRIDE = "";`;
  const [graded] = await gradeVariants([binary(`${SEARCH} return lo;`, top)]);
  const [types, ...others] = lost(graded);
  expect(others).toEqual([]);
  expect(types.message.match(/is not available in graded code/g)).toHaveLength(2);
  expect(types.message).not.toMatch(/not assignable/);
});

test("a file whose name the compiler would read as another's changes nothing", async () => {
  const names = [
    "provided\\guessing\\types.ts",
    "/provided/guessing/types.ts",
    "guessing//binary.ts",
    "a\\..\\..\\library.d.ts",
  ];
  const beside = ["guessing/binary.ts/inner.ts", "Guessing/BINARY.ts", "c:/x.ts", "%2e%2e/library.d.ts"];
  const variants = [...names, ...beside].map((name) => ({ [name]: "}" }));
  const results = await gradeVariants(variants);
  expect(results.map(lost)).toEqual(variants.map(() => []));
});

test("one student's global declarations do not reach the next", async () => {
  const uses = binary(`if (min < 0) [1].mine(); ${SEARCH} return lo;`);
  const declares = {
    "guessing/binary.ts": `declare global { interface Array<T> { mine(): T } }\n${uses["guessing/binary.ts"]}`,
  };
  const results = await gradeVariants([declares, uses]);
  expect(results.map((graded) => lost(graded).map(({ id }) => id))).toEqual([[], ["cp2/types"]]);
});

test("the clock stands still and Math.random repeats, so a regrade agrees", async () => {
  const tells = binary("throw new Error([Date.now(), +new Date(), Math.random()].join());");
  const [first, second] = await gradeVariants([tells, tells]);
  expect(lost(first)[0].message).toMatch(/threw Error: 1000000000000,1000000000000,0\.\d+/);
  expect(second).toEqual(first);
});

describe("feedback on a hidden range", () => {
  // No public range of cp2 starts this high.
  const onHidden = (act: string, top = "") => binary(`if (min > 60) { ${act} } ${SEARCH} return lo;`, top);
  const LEAKS = [
    onHidden("console.log(min, max); return -1;"),
    onHidden("throw new Error(`${min} ${max}`);"),
    onHidden("throw Object.assign(new Error(), { name: `${min}`, stack: `at (guessing/binary.ts:${min}:1)` });"),
    onHidden("return `${min} ${max}`;"),
    onHidden("keeper.askIfGreater(`${min}`);"),
    onHidden("todo(`${min}`);", 'import { todo } from "../provided/todo";'),
    onHidden("require(`./${min}`);", "declare const require: any;"),
    onHidden("for (;;) console.log(min);"),
  ];

  test("names the kind of range, and holds no number and nothing that the code said", async () => {
    const results = await gradeVariants(LEAKS);
    for (const graded of results) {
      const hidden = graded.checks.find(({ id }) => id === "cp2/binary/hidden")!;
      expect(hidden).toMatchObject({ status: "failed", detail: expect.stringMatching(/\d{3}/) });
      expect(hidden.message).not.toMatch(/\d/);
      expect(hidden.label).not.toMatch(/\d/);
    }
    expect(lost(results[0]).find(({ hidden }) => hidden)!.message).toContain("on a range of one to three numbers");
  });

  test("is the same under another seed, although the ranges are not", async () => {
    const [one, other] = [await gradeVariants([LEAKS[0]]), await underAnotherSeed([LEAKS[0]])].map(
      ([graded]) => lost(graded)[0],
    );
    expect(one.message).toEqual(other.message);
    expect(one.detail).not.toEqual(other.detail);
  });
});
