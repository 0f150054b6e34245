// An instructor extends the guessing game from their own repo, with the examples in docs/api.md.
import { readFileSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../../grader/here.ts";
import { ownCourse } from "../support/own-course.ts";

const reference = readFileSync(path.join(KIT, "docs/api.md"), "utf8");
const examples = Object.fromEntries(
  [...reference.matchAll(/^```ts\n\/\/ (\S+\.ts)\n([^]*?)^```/gm)].map(([, file, code]) => [file, code]),
);
const GALLOP = examples["solutions/gallop/gallop.ts"];

const { run } = ownCourse({
  ...examples,
  // As in a student's repo and an autograder zip.
  "package.json": '{ "name": "my-course", "type": "module" }',
  "starter/gallop/gallop.ts": GALLOP.replace("../../starter/", "../").replace("hi = middle;", "hi = middle - 1;"),
  "starter/words/words.ts":
    "export function take(text: string, most: number) {\n  if (most === Infinity); return [];\n}\nexport const same = (...values: unknown[]) => values;",
  "solutions/words/words.ts": `export const take = (text: string, most: number) => (most === Infinity ? text.split(",") : []);
export const same = (...values: unknown[]) => values;`,
  "tests/public/words/values.test.ts": `import { check, expectEach, fault, leavesItsInputAlone, mistake, studentFunction } from "guesswork";
const values = [Infinity, NaN, undefined, 5n, new Map([["a,b", new Set([1])]]), [1, , 3], { $: "x" }];
const same = studentFunction({ file: "words/words.ts", name: "same", argumentsOf: () => values });
check("words/values", "values arrive whole", { points: 1 }, (work) =>
  expectEach(work, same, [{}], (tried) => void expect(tried.result).toStrictEqual(values), leavesItsInputAlone));
const take = studentFunction({ file: "words/words.ts", name: "take", argumentsOf: () => ["a,b", Infinity] });
const WRONG = mistake("wrong-words", "gave the wrong words");
check("words/take", "take splits", { points: 1 }, (work) =>
  expectEach(work, take, [{}], (tried) => (String(tried.result) === "a,b" ? undefined : fault(tried, WRONG, "Wrong."))));`,
});

test("the examples' solutions pass, and arguments of every kind arrive whole", () => {
  const { status, stdout } = run("check", "--solutions");
  expect(stdout).toMatch(/gallop finds the secret[^]*values arrive whole/);
  expect([status, stdout]).toEqual([0, expect.any(String)]);
});

test("a wrong gallop gets the trace and a replay that works, and a call is shown as it was made", () => {
  const { status, stdout } = run("check");
  expect(status).toBe(1);
  expect(stdout).toMatch(/Q1 +greater than 10\? +yes +still possible/);
  expect(stdout).toContain('take("a,b", Infinity)');
  expect(stdout).toContain("words.ts:2 has a semicolon straight after a condition");
  const [, replay] = /Replay: npx guesswork play (.*)/.exec(stdout);
  const [verdict] = /gallop returned \d+, but the secret was \d+\./.exec(stdout);
  expect(run("play", ...replay.split(" ")).stdout).toContain(verdict);
});

test("jump's limit can be set", () => {
  const { status, stdout } = run("check", "cp2/jump/cost", "--solutions");
  expect([status, stdout]).toEqual([
    1,
    expect.stringContaining("The limit is 19 questions, and the worst secret took 20."),
  ]);
});
