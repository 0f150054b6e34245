import { rmSync } from "node:fs";
import path from "node:path";
import { courseOf, gradeIn, type Sample } from "./support.ts";

const TODO = `import { todo } from "../provided/todo.ts";\n`;

const TOP = "export const top = (list: number[], k: number): number[] => list.toSorted((a, b) => b - a).slice(0, k);";
const refused = (tests: string, solution = TOP): Sample => ({ solution, tests });

const SAMPLES: Record<string, Sample> = {
  top: {
    solution: TOP,
    tests: `test("top keeps the largest [2 points]", () => {
        expect(code.top([3, 9, 4], 2)).toEqual([9, 4]);
      });
      describe("Don't fail", () => {
        test.each([0, 1])("for k = %i [0.5 points]", (k) => expect(code.top([5], k)).toHaveLength(k));
        test("twice", () => expect(code.top([], 1)).toEqual([]));
        test("twice", () => expect(code.top([], 2)).toEqual([]));
        test.skip("skipped", () => {});
        test.todo("to do");
      });
      test("Сортирует 数字", () => expect(code.top([1], 1)).toEqual([1]));
      test("types", () => expect(code.top([2], 1)).toEqual([2]));`,
    hidden: `const secret = 8675;
      test("top keeps the largest", () => expect(code.top([secret], 1)).toEqual([secret]));
      describe.each([[secret]])("with %i", (n) => {
        it.each([{ k: 309 }, { k: 310 }])("and $k [3 points]", ({ k }) => expect(code.top([n], k)).toEqual([n]));
      });
      test(\`finds \${secret}\`, () => expect(code.top([secret], 1)).toEqual([secret]));
      test("finds " + secret, () => expect(code.top([secret], 1)).toEqual([secret]));
      for (const title of ["8675"]) test(title, () => expect(code.top([secret], 1)).toEqual([secret]));`,
    submissions: {
      wrong: `export function top(list: number[], k: number) {\n  console.log("given", list[0]);\n  return list.sort().splice(0, k + 1).map((n) => -n);\n}`,
      throws: `export function top(list: number[], k: number) {\n  throw new RangeError("no " + list);\n}`,
      stub: `${TODO}export const top = (list: number[], k: number): number[] => todo("top");`,
      loops: TOP.replace("=> list", "=> { while (k === 0); return list").replace(/;$/, "; };"),
      mistyped: `${TOP}\nconst n: string = 1;`,
      renamed: TOP.replace("top", "best"),
      broken: "export const top = (",
    },
  },
  state: {
    solution: `export class Count { n = 0; add() { this.n++; } spin() {} }`,
    tests: `const count = new code.Count();
      test("adds", () => void count.add());
      test("spins", () => count.spin());
      describe("after a spin", () => { beforeAll(() => count.spin()); test("waits", () => {}); });
      describe("before a spin", () => { afterAll(() => count.spin()); test("is done", () => {}); });
      test(\`has counted to \${count.n + 1}\`, () => expect(count.n).toBeGreaterThan(0));`,
    submissions: { spins: `export class Count { n = 1; add() { this.n++; } spin() { for (;;); } }` },
  },
  slow: {
    solution: `export const sum = (n: number) => { let all = 0; while (n) all += n--; return all; };`,
    tests: `test("sums", () => expect(code.sum(30_000)).toBe(450_015_000));`,
    submissions: {
      slower: `export const sum = (n: number) => { let all = 0; for (let i = 0; i < 30 * n; i++) all += i % 30 ? 0 : 1 + i / 30; return all; };`,
    },
  },
  dates: {
    solution: `export const hour = (date: Date) => date.getHours();`,
    tests: `test("is local", () => expect(code.hour(new Date(2030, 0, 1, 9))).toBe(9));`,
  },
  enums: {
    solution: `export const enum Suit { Clubs, Hearts }`,
    tests: `test("is there", () => expect(code.Suit.Hearts).toBe(1));`,
  },
  waiting: {
    solution: `export const later = async (wait: () => Promise<void>) => wait();`,
    tests: `test("waits", () => code.later(() => new Promise((done) => setTimeout(done, 1))), 50);`,
    submissions: { never: `export const later = (wait: () => Promise<void>) => new Promise(() => void wait());` },
  },
  failing: refused(`test("is wrong", () => expect(code.top([1], 1)).toEqual([2]));`),
  heavy: refused(`test("is heavy", () => void code.top());`, "export const top = () => new Array(2 ** 26).fill(0);"),
  mock: refused(`jest.mock("../../../starter/mock/code.ts"); test("a", () => {});`),
  spy: refused(`test("a", () => { try { jest.spyOn(code, "top"); } catch {} });`),
  timers: refused(`test("a", () => void jest.useFakeTimers());`),
  patch: refused(
    `test("a", () => { const sort = jest.spyOn(Array.prototype, "sort"); code.top([], 1); expect(sort).not.toHaveBeenCalled(); });`,
  ),
  snapshot: refused(`test("a", () => expect(code.top([], 1)).toMatchSnapshot());`),
  only: refused(`test.only("a", () => {});`),
  shared: refused(`describe("all [6 points]", () => { test("a", () => {}); });`),
  comma: refused(`test("a [1,5 points]", () => {});`),
  leak: refused(`import { top } from "../../../solutions/leak/code.ts"; test("a", () => void top);`),
  runner: refused(`import { test } from "node:test"; test("a", () => {});`),
  moved: refused(`import { top } from "./code"; test("a", () => void top);`),
  empty: refused(""),
  syntax: refused(`test("a", () => {`),
  prefix: refused(`import { check } from "guesswork"; check("perfix/a", "a", { points: 1 }, () => {});`),
  declared: {
    solution: TOP,
    tests: `import { check } from "guesswork"; check("declared/a", "a", { points: 1 }, () => void expect(1).toBe(1));`,
  },
  unsolved: refused(`test("a", () => {});`),
};

const { folder } = courseOf(SAMPLES);
rmSync(path.join(folder, "solutions", "unsolved"), { recursive: true });
const graded = gradeIn(folder, SAMPLES);
const statuses = (checks) => checks.map(({ status }) => status);

test("each test is a check, with its points and an id from its title as it is written", () => {
  expect(graded.top.stub.map(({ id, title, maxScore }) => [id, title, maxScore])).toEqual([
    ["top/top-keeps-the-largest", "top keeps the largest", 2],
    ["top/dont-fail-for-k-0", "Don't fail for k = 0", 0.5],
    ["top/dont-fail-for-k-1", "Don't fail for k = 1", 0.5],
    ["top/dont-fail-twice", "Don't fail twice", 1],
    ["top/dont-fail-twice-2", "Don't fail twice", 1],
    ["top/сортирует-数字", "Сортирует 数字", 1],
    ["top/types-2", "types", 1],
    ["top/types", "the code has no type errors", 1],
    ["top/top-keeps-the-largest-hidden", "top keeps the largest", 1],
    ["top/with-i-and-k", "with %i and $k", 3],
    ["top/with-i-and-k-2", "with %i and $k", 3],
    ["top/finds-secret", "finds ${secret}", 1],
    ["top/finds", "finds …", 1],
    ["top/a-hidden-test", "a hidden test", 1],
  ]);
});

test("a failure shows the call as it was made, jest's words, the test's line and the prints", () => {
  const { message } = graded.top.wrong[0];
  expect(message).toContain("top([3, 9, 4], 2)");
  expect(message).toMatch(/- Expected.*\n.*\+ Received[^]*- {3}9,[^]*\+ {3}-3,/);
  expect(message).toContain("tests/public/top/code.test.ts:3\n    expect(code.top([3, 9, 4], 2)).toEqual([9, 4]);");
  expect(message).toContain("Your code printed:\n  given 3");
});

test("a throw shows the student's line", () => {
  expect(graded.top.throws[0].message).toMatch(
    /^top threw RangeError: no 3,9,4\n\n {2}top\(\[3, 9, 4\], 2\)\n\nAt starter\/top\/code.ts:2\n {4}throw new RangeError/,
  );
});

test("a hidden failure tells the student nothing, and staff everything", () => {
  const hidden = [...graded.top.wrong, ...graded.top.throws].filter(({ hidden }) => hidden);
  for (const { detail, ...shown } of hidden) {
    expect(JSON.stringify(shown)).not.toMatch(/8675|309|RangeError|given/);
    expect(detail).toContain("8675");
  }
  expect(new Set(hidden.map(({ label, message }) => `${label}: ${message}`))).toEqual(
    new Set(["hidden-test: Your code did not pass, on a hidden input."]),
  );
});

test("stubs earn nothing, and read as not written", () => {
  expect(graded.top.stub.filter(({ score }) => score > 0)).toEqual([]);
  expect(graded.top.stub[0]).toMatchObject({ status: "todo", message: "top is not written yet." });
});

test("a fault costs only what it touches", () => {
  const lost = (checks) => checks.filter(({ score }) => score === 0).map(({ id, label }) => [id, label]);
  expect(lost(graded.top.loops)).toEqual([["top/dont-fail-for-k-0", "endless-loop"]]);
  expect(lost(graded.top.mistyped)).toEqual([["top/types", "type-error"]]);
  expect(statuses(graded.state.spins)).toEqual(["passed", "failed", "failed", "passed", "passed", "passed"]);
});

test("a missing export and a syntax error are named", () => {
  expect(graded.top.renamed[0].message).toContain("starter/top/code.ts does not export top.");
  expect(graded.top.broken[0].label).toBe("syntax-error");
  expect([...graded.top.renamed, ...graded.top.broken].filter(({ score }) => score > 0)).toEqual([]);
});

test("code that takes 30 times as long as the solution passes", () => {
  expect(statuses(graded.slow.slower)).toEqual(["passed", "passed"]);
});

test("a test's dates are in the sandbox's time zone", () => expect(graded.dates.solution[0].status).toBe("passed"));

test("a test can use a const enum", () => expect(graded.enums.solution[0].status).toBe("passed"));

test("a test that is left waiting ends at its timeout", () =>
  expect(graded.waiting.never[0].label).toBe("never-settles"));

test("an assignment of declared checks gets a type check too", () => {
  expect(graded.declared.solution.map(({ id, status }) => [id, status])).toEqual([
    ["declared/a", "passed"],
    ["declared/types", "passed"],
  ]);
});

test.each([
  ["failing", /"is wrong" fails with the solution[^]*top\(\[1\], 1\)/],
  ["heavy", /"is heavy" is too heavy for the sandbox/],
  ["mock", /uses jest\.mock, which cannot work/],
  ["spy", /uses jest\.spyOn on a student's module/],
  ["timers", /uses jest\.useFakeTimers/],
  ["patch", /uses a mock of Array\.prototype\.sort/],
  ["snapshot", /uses toMatchSnapshot/],
  ["only", /uses test\.only/],
  ["shared", /points go once in a test's own title/],
  ["comma", /as \[2 points\] or \[0\.5 points\]/],
  ["leak", /imports solutions\/leak\/code\.ts, which students do not get/],
  ["runner", /imports node:test\. Only jest's tests/],
  ["moved", /"\.\/code" is not there\. A test imports .*starter/],
  ["empty", /code\.test\.ts declares no test/],
  ["syntax", /code\.test\.ts:2: /],
  ["prefix", /the id "perfix\/a" must start with "prefix\/"/],
  ["unsolved", /unsolved has tests and no solution/],
])("staff are told what is wrong with %s", (name, reason) => expect(graded[name]).toMatch(reason));
