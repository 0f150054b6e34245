import { readdirSync, renameSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../../grader/here.ts";
import { guesswork, scratch } from "../support/cli.ts";
import { ownCourse } from "../support/own-course.ts";
import { metadata, seenByStudent, unpack } from "./container.ts";
import { expectWholeLockfile, importedPackages, install, read, SEED, write } from "./support.ts";

const TODO = 'import { todo } from "../provided/todo.ts";\n';
const home = write(scratch(), { "course.yaml": `format: 1\nseed: ${SEED}\nlate:\n  percentPerDay: 25\n` });
const gradescope = (...args: string[]) => guesswork(["gradescope", ...args], { cwd: home });

const boxes: Record<string, Awaited<ReturnType<typeof unpack>>> = {};
beforeAll(async () => {
  expect(gradescope()).toMatchObject({ status: 0, stdout: expect.stringContaining("Autograder Points to 40") });
  for (const file of readdirSync(home).filter((name) => name.endsWith(".zip"))) {
    const box = await unpack(path.join(home, file));
    install(box.source);
    boxes[file.replace(/^gradescope-|\.zip$/g, "")] = box;
  }
});

test.each(Object.entries({ cp1: 20, cp3: 40, bulls: 30, nine: 30 }))("the solutions earn all of %s", (id, points) => {
  const { results } = boxes[id].submit();
  expect(results.score).toBe(points);
  expect(results.tests.filter((one) => one.status !== "passed" || !one.name?.includes(`(${id}/`))).toEqual([]);
  if (id === "cp1") expect(seenByStudent(results).score).toBe(20);
  if (id === "cp3")
    expect(results.leaderboard).toEqual([
      { name: expect.stringContaining("optimal"), value: expect.closeTo(5.3, 0), order: "asc" },
    ]);
});

test("a zip holds its own checks, and no solution or package that grading does not use", () => {
  const { files } = boxes.cp2;
  const names = [...files.keys()];
  expect(names).toEqual(expect.arrayContaining(["setup.sh", "run_autograder"]));
  expect(names.filter((file) => /^solutions|programs|^tests.*bulls|ipynb/.test(file))).toEqual([]);
  const dependencies = Object.keys(JSON.parse(String(files.get("package.json"))).dependencies);
  expect(dependencies).toEqual(expect.arrayContaining(importedPackages(files)));
  expect(dependencies.filter((name) => /tslab|zeromq|echarts|csv|yazl|simple-git/.test(name))).toEqual([]);
  expectWholeLockfile(files);
});

test("until grades are published, failing the hidden checks looks the same as passing them", () => {
  const late = metadata("2026-09-26T09:00:00.000000-07:00");
  const right = boxes.cp2.submit({}, late).results;
  // Each is right on every public range. On the far ones that only hidden checks use, it tries to pass the range on.
  const leaking = (name: string, leak: string, above = "") => ({
    [`starter/guessing/${name}.ts`]:
      above +
      read(KIT, `solutions/guessing/${name}.ts`).replace(
        new RegExp(`export function ${name}.*\n`),
        `$&  if (min > 2_000_000) { ${leak} }\n`,
      ),
  });
  const changes = {
    ...leaking("binary", 'console.log("SEEN", min); throw new Error("SEEN " + min);'),
    ...leaking("lucky", 'todo("SEEN" + min);', TODO),
  };
  const { results: wrong, log } = boxes.cp2.submit(changes, late);
  expect(right.score).toBe(30);
  expect(wrong.score).toBeLessThan(30);
  expect(seenByStudent(wrong)).toEqual(seenByStudent(right));
  expect(seenByStudent(wrong).score).toBeUndefined();
  expect(wrong).toMatchObject({ stdout_visibility: "hidden", output_format: "text" });
  const starts = log.match(/(?<=SEEN ?)\d+/g)!;
  expect(new Set(starts).size).toBe(2);
  expect(JSON.stringify(wrong)).not.toMatch(new RegExp(["SEEN", ...starts].join("|")));
});

test("even once grades are published, an ordinary hidden test shows no input and nothing that the code chose", async () => {
  const { folder, run } = ownCourse({
    "solutions/twice/code.ts": "export const twice = (n: number): number => 2 * n;",
    "starter/twice/code.ts": `${TODO}export const twice = (n: number): number => todo("twice");`,
    "tests/hidden/twice/code.test.ts": `import { twice } from "../../../starter/twice/code.ts";
      test.each([86751, 86752, 86753, 86754])("doubles %i", (n) => expect(twice(n)).toBe(2 * n));`,
    // The one public check asks a hidden one whether the code is written.
    "tests/public/twice/types.test.ts": `import { checkTypes } from "guesswork";
      checkTypes("twice", { onceWritten: ["twice/doubles-i"] });`,
  });
  expect(run("gradescope")).toMatchObject({ status: 0 });
  const box = await unpack(path.join(folder, "gradescope-twice.zip"));
  install(box.source);
  const code = `${TODO}export function twice(n: number): any {
    console.log("SEEN", n);
    if (n % 10 === 1) todo("SEEN" + n);
    if (n % 10 === 2) throw Object.assign(new Error("SEEN" + n), { name: "SEEN" });
    return n % 10 === 3 ? "SEEN" + n : (twice as any)["SEEN" + n]();
  }`;
  const { results, log } = box.submit({ "starter/twice/code.ts": code }, metadata(), null);
  expect(results.tests.map(({ status }) => status)).toEqual(Array(5).fill("failed"));
  expect(JSON.stringify(results)).not.toMatch(/SEEN|8675/);
  expect(new Set(log.match(/8675\d/g)).size).toBe(4);
});

test("an endless loop costs only its own checks, and missing metadata costs nothing", () => {
  const linear = "export function linear(): number { for (;;); }";
  const { results } = boxes.cp2.submit({ "starter/guessing/linear.ts": linear }, {});
  expect(results.tests.find((one) => one.name?.includes("cp2/linear"))?.output).toContain("endless loop");
  expect(results.tests.filter((one) => one.name?.includes("cp2/binary") && one.status !== "passed")).toEqual([]);
  expect(results.output).toContain("no late penalty was applied");
});

test("a submission without a project is told so", () => {
  const { results } = boxes.cp2.submit({ "essay.txt": "" }, metadata(), null);
  expect(seenByStudent(results)).toMatchObject({ score: 0, output: expect.stringContaining("no starter/ folder") });
});

describe("a fault in the grader does not look like a zero", () => {
  const NOT_A_GRADE = { score: undefined, output: expect.stringContaining("The fault is ours") };

  test("when a check breaks", () => {
    write(boxes.cp1.source, {
      "tests/public/dungeon/z.test.ts": `import { check } from "guesswork";
        check("cp1/broken", "breaks", { points: 1 }, () => { throw new Error("our bug"); });`,
    });
    const { results, log } = boxes.cp1.submit();
    expect(seenByStudent(results)).toMatchObject(NOT_A_GRADE);
    expect(log).toContain("our bug");
  });

  test("when it cannot start", () => {
    renameSync(path.join(boxes.cp1.source, "node_modules"), path.join(boxes.cp1.source, "gone"));
    const { results } = boxes.cp1.submit();
    expect(seenByStudent(results)).toMatchObject(NOT_A_GRADE);
    expect(results.extra_data).toEqual({ status: "grader-error" });
  });
});

test.each([
  [["--only", "cp2", "--out", "course.yaml"], /is not an autograder zip, so it was left alone/],
  [["--only", "cp2,cp3", "--out", "both.zip"], /each checkpoint has its own zip/],
  [["--only", "cp9"], /"cp9" is not one of the checkpoints/],
])("gradescope %j is refused", (args, reason) => {
  expect(gradescope(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(reason) });
});
