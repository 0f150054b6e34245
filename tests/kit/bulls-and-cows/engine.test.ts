import { jest } from "@jest/globals";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import { KIT } from "../../../grader/here.ts";
import { flawOf } from "../../../grader/units/bulls-and-cows/words.ts";
import * as engine from "../../../starter/provided/bulls-and-cows/engine.ts";
import { compareAsStrings, filterAsStrings } from "../../bench/units.ts";
import { scratch } from "../support/cli.ts";

const { compareNumbers, filterSet, filterTurns, getDefaultSet, isValidNumber, pickRandom } = engine;
fc.configureGlobal({ seed: 4536, numRuns: 300 });

const ALL = getDefaultSet();
const valid = fc.integer({ min: 0, max: ALL.length - 1 }).map((index) => ALL[index]);
const anyNumber = fc.oneof(
  valid,
  valid,
  valid.map(String),
  fc.integer({ min: -10, max: 12_000 }),
  fc.double(),
  fc.string(),
);
const anyScore = fc.record({ bulls: fc.integer({ min: -1, max: 4 }), cows: fc.integer({ min: -1, max: 4 }) });

test.each([
  [4682, 2, 0],
  [4203, 1, 1],
  ["4125", 1, 3],
  [4512, 4, 0],
  [4412, 0, 0],
])("against 4512, %p has %i bulls and %i cows", (guess, bulls, cows) => {
  expect(compareNumbers(4512, guess)).toEqual({ bulls, cows });
});

test("the default set is every valid number, ascending, and fresh each time", () => {
  const expected = Array.from({ length: 10_001 }, (_, n) => n).filter((n) => !flawOf(String(n)));
  getDefaultSet().fill(0);
  expect(getDefaultSet()).toEqual(expected);
  expect(expected).toHaveLength(4536);
});

test("only a valid number or its string is valid", () => {
  const others = [
    [1234],
    ["1", "2", "3", "4"],
    1234n,
    Object(1234),
    { toString: () => "1234" },
    null,
    undefined,
    true,
    NaN,
  ];
  const near = [
    1234.5,
    -1234,
    123,
    12345,
    1123,
    "0123",
    "01234",
    " 1234",
    "1234\n",
    "1234.0",
    "1e23",
    "0x4d2",
    "１２３４",
    "",
  ];
  expect([...others, ...near].filter(isValidNumber)).toEqual([]);
  expect([1023, "1023", 9876].every(isValidNumber)).toBe(true);
});

test("compareNumbers agrees with a version on strings, in either order", async () => {
  await fc.assert(
    fc.property(anyNumber, anyNumber, (a, b) => {
      expect([compareNumbers(a, b), compareNumbers(b, a)]).toEqual([compareAsStrings(a, b), compareAsStrings(a, b)]);
    }),
  );
});

test("filterSet agrees with a version on strings, and gives a new array", async () => {
  await fc.assert(
    fc.property(fc.array(anyNumber, { size: "medium" }), anyNumber, anyScore, (set, guess, score) => {
      for (const wanted of [score, compareAsStrings(set[0], guess)]) {
        const kept = filterSet(Object.freeze(set), guess, wanted);
        expect(kept).toEqual(filterAsStrings(set, guess, wanted));
        expect(kept).not.toBe(set);
      }
    }),
  );
  expect(filterSet(undefined, 1234, { bulls: 0, cows: 0 })).toEqual([]);
});

test("filterTurns keeps the secret, and exactly what fits every turn", async () => {
  const property = fc.property(valid, fc.array(valid, { maxLength: 4 }), (secret, guesses) => {
    const turns = guesses.map((guess) => ({ guess, score: compareNumbers(secret, guess) }));
    const left = filterTurns(ALL, turns);
    expect(left).toContain(secret);
    expect(left).not.toBe(ALL);
    expect(left.join()).toBe(turns.reduce((set, { guess, score }) => filterAsStrings(set, guess, score), ALL).join());
  });
  await fc.assert(property, { numRuns: 25 });
});

test("pickRandom reaches both ends of any array, and of the full set", () => {
  const random = jest.spyOn(Math, "random").mockReturnValue(0);
  expect([pickRandom(), pickRandom(["a", "b", "c"]), pickRandom([])]).toEqual([1023, "a", undefined]);
  random.mockReturnValue(1 - 2 ** -53);
  expect([pickRandom(), pickRandom(["a", "b", "c"])]).toEqual([9876, "c"]);
  random.mockRestore();
});

test("the built library has types, and works by require and by import with nothing else of the kit", () => {
  const cwd = scratch();
  const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd, encoding: "utf8" });
  copyFileSync(path.join(KIT, "package.json"), path.join(cwd, "package.json"));
  node(
    path.join(KIT, "node_modules/typescript-native/bin/tsc"),
    "-p",
    path.join(KIT, "tsconfig.build.json"),
    "--outDir",
    "dist",
  );
  expect(node("-p", `Object.keys(require("guesswork/bulls-and-cows")).sort().join(" ")`)).toBe(
    "compareNumbers filterSet filterTurns getDefaultSet isValidNumber pickRandom\n",
  );
  const script = `import { compareNumbers } from "guesswork/bulls-and-cows"; console.log("%j", compareNumbers(4512, 4125))`;
  expect(node("--input-type=module", "-e", script)).toBe(`{"bulls":1,"cows":3}\n`);
  expect(readFileSync(path.join(cwd, "dist/starter/provided/bulls-and-cows/engine.d.ts"), "utf8")).toContain(
    "export interface Score",
  );
});
