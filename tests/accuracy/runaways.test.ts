import { readFileSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../grader/here.ts";
import { lost } from "../kit/support/grade.ts";
import { CASES, grade, gradeVariants } from "../kit/core/runaways.ts";

let results: Awaited<ReturnType<typeof grade>>;
beforeAll(async () => void (results = await grade()));

test.each(CASES.map(([name, , message], i) => ({ name, message, i })))("$name costs only lucky", ({ message, i }) => {
  const graded = results[i + 1];
  expect(graded.status).toBe("graded");
  expect(graded.checks.map(({ id }) => id)).toEqual(results[0].checks.map(({ id }) => id));
  const [first, ...rest] = lost(graded);
  expect(first).toMatchObject({ id: "cp2/lucky/finds", status: "failed", message: expect.stringMatching(message) });
  // A file that cannot be parsed cannot be type-checked either.
  const unparsed = /syntax-error|conflict-markers/.test(first.label!) ? ["cp2/types"] : [];
  expect(rest.map(({ id }) => id)).toEqual(["cp2/lucky/method", "cp2/lucky/shifted", ...unparsed, "cp2/lucky/hidden"]);
  expect(new Set(rest.map(({ status }) => status))).toEqual(new Set(["blocked"]));
});

test("a type that exhausts the compiler costs only the type check", () => {
  expect(lost(results.at(-2)!)).toMatchObject([
    { id: "cp2/types", message: expect.stringContaining("guessing/bomb.ts") },
  ]);
});

test("a right submission after all of them gets full marks", () => {
  expect(lost(results[0])).toEqual([]);
  expect(results.at(-1)).toEqual(results[0]);
});

test("only the compiler's verdicts are marked as coming from the clock", () => {
  const marked = results.flatMap(({ checks }, index) => (checks.some(({ byClock }) => byClock) ? index : []));
  expect(marked).toEqual([
    1 + CASES.findIndex(([name]) => name === "a file that hangs the parser"),
    results.length - 2,
  ]);
});

test("after three endless loops the budgets shrink, and right code still passes", async () => {
  const looping = (name: string, body: string) => ({
    [`guessing/${name}.ts`]: readFileSync(path.join(KIT, `solutions/guessing/${name}.ts`), "utf8").replace(
      new RegExp(`export function ${name}\\(.*`),
      `$& ${body}`,
    ),
  });
  const three = Object.assign({}, ...["linear", "binary", "jump"].map((name) => looping(name, "for (;;);")));
  const slow = looping("lucky", "if (!Reflect.has(lucky, 0)) for (let n = 0; n < 4e5; n++); Reflect.set(lucky, 0, 0);");
  const graded = await gradeVariants([three, slow, { ...three, ...slow }]);
  expect(graded.map((one) => lost(one).some(({ id }) => id.includes("lucky")))).toEqual([false, false, true]);
});
