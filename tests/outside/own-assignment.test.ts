// An instructor's own assignment, from an empty folder to Gradescope, with the kit installed from its tarball.
import { cpSync, readdirSync } from "node:fs";
import path from "node:path";
import { metadata, unpack } from "../kit/publish/container.ts";
import { git, read, write } from "../kit/publish/support.ts";
import { scratch } from "../kit/support/cli.ts";
import { tarball, typed } from "./package.ts";

const SOLUTION = `/** The middle value, or the mean of the two middle ones. */
export function median(values: number[]): number {
  if (values.length === 0) throw new RangeError("no values");
  const sorted = values.toSorted((a, b) => a - b);
  const half = sorted.length >> 1;
  return sorted.length % 2 ? sorted[half] : (sorted[half - 1] + sorted[half]) / 2;
}
`;
const WRONG = SOLUTION.replace("(a, b) => a - b", "");
const IMPORT = 'import { median } from "../../../starter/stats/stats.ts";';

const project = write(path.join(scratch(), "my-course"), {
  "solutions/stats/stats.ts": SOLUTION,
  "tests/public/stats/stats.test.ts": `${IMPORT}
    import range from "lodash.range";
    test("an odd count [2 points]", () => expect(median(range(3, 0, -1))).toBe(2));
    test("no values", () => expect(() => median([])).toThrow(RangeError));`,
  "tests/hidden/stats/stats.test.ts": `${IMPORT}\ntest("long numbers", () => expect(median([9, 100, 20, 31337])).toBe(60));`,
});
const guesswork = (args: string, status = 0) => typed(project, `npx --no guesswork ${args}`, status);
beforeAll(() => typed(project, `npm init -y && npm install "${tarball()}" lodash.range`));

test("stubs, and check on the stubs and on the solution", () => {
  guesswork("stubs stats");
  expect(read(project, "starter/stats/stats.ts")).toContain('return todo("median");');
  expect(guesswork("check", 1)).toContain("Public score: 0 of 4.");
  expect(guesswork("check stats --solutions")).toContain("Public score: 4 of 4.");
  typed(project, "GUESSWORK_SOLUTIONS=1 npx --no jest");
  typed(project, "npx --no jest", 1);
});

test("grade", () => {
  write(project, { "class/ada/starter/stats/stats.ts": SOLUTION, "class/ben/stats.ts": WRONG });
  cpSync(path.join(project, "starter"), path.join(project, "class/cy/starter"), { recursive: true });
  guesswork("grade class");
  const { submissions } = JSON.parse(read(project, "grades/results.json"));
  expect(submissions).toMatchObject([
    { id: "ada", score: 5, maxScore: 5 },
    { id: "ben", score: 4 },
    { id: "cy", score: 0 },
  ]);
  const feedback = read(project, "grades", submissions[1].feedback);
  expect(feedback).toContain("long numbers");
  expect(feedback).not.toContain("31337");
});

test("release, and a student's npm ci and check", () => {
  guesswork("release template");
  const student = path.join(scratch(), "student");
  git(project, "clone", "template", student);
  expect(git(student, "ls-files")).not.toMatch(/dungeon|guessing|solutions|hidden|notebooks|staff/);
  expect(read(student, "README.md")).not.toMatch(/secret|dungeon|handout/);
  expect(typed(student, "npm ci && npm run check", 1)).toContain("median is not written yet");
  write(student, { "starter/stats/stats.ts": SOLUTION });
  expect(typed(student, "npm run check")).toContain("Public score: 4 of 4. Hidden checks hold another 1 point");
  typed(student, "npx --no jest && npm run format");
  expect(typed(student, "npm run doctor", 1)).toMatch(/^! This work is not committed.*\n.*stats\.ts\n\nNext/m);
  expect(git(student, "status", "--porcelain")).toBe("M starter/stats/stats.ts");
});

test("gradescope, whose zip installs and grades", async () => {
  guesswork("gradescope");
  const { source, files, submit } = await unpack(path.join(project, "gradescope-stats.zip"));
  expect([...files.keys()].filter((file) => /^solutions|units/.test(file))).toEqual([]);
  typed(source, "npm ci --ignore-scripts");
  const scoreOf = (code: string) => submit({ "starter/stats/stats.ts": code }, metadata(), null).results.score;
  expect([SOLUTION, WRONG].map(scoreOf)).toEqual([5, 4]);
});

test("what new writes passes its own audit and its notebook, and ships beside a built-in unit", () => {
  guesswork("new sorting");
  guesswork("audit sorting");
  guesswork("notebooks sorting --solutions");
  write(project, { "course.yaml": "format: 1\ncheckpoints: [nine, sorting]\n" });
  guesswork("release both && npx --no guesswork release both --phase 2");
  git(project, "clone", "--branch", "update", "both", "student");
  expect(readdirSync(path.join(project, "student/starter"))).toEqual([
    ".language.d.ts",
    "provided",
    "sorting",
    "target-nine",
    "tsconfig.json",
  ]);
  cpSync(path.join(project, "solutions/sorting"), path.join(project, "student/starter/sorting"), { recursive: true });
  typed(path.join(project, "student"), "npm ci && npm run check sorting && npm run notebooks sorting");
});
