import { globSync, readFileSync } from "node:fs";
import path from "node:path";
import { notWritten } from "../../../grader/engine/marking/failure.ts";
import { KIT } from "../../../grader/here.ts";
import { hintsFor, readHints } from "../../../grader/student/hint.ts";
import { CONSTANTS } from "../../../grader/units/dungeon/constants.ts";
import { COUNTED } from "../../../grader/units/dungeon/judge/transcript.ts";
import { MISTAKES } from "../../../grader/units/guessing/judge/mistakes.ts";
import { guesswork } from "../support/cli.ts";
import { ownCourse } from "../support/own-course.ts";
import { binaryWith, studentRepo } from "./repo.ts";

const textsOf = (pattern: string) =>
  globSync(pattern, { cwd: KIT }).map((file) => readFileSync(path.join(KIT, file), "utf8"));
const found = (pattern: string, search: RegExp) =>
  [...textsOf(pattern).join().matchAll(search)].map(([, name]) => name);
const labelsIn = (folder: string) => found(`${folder}/**/*.ts`, /(?:\bmistake\(\s*|\blabel: )"([a-z][a-z\d-]+)"/g);
const general = readHints("grader/student/hints.json");

test.each([
  ["guessing", Object.keys(MISTAKES), 100],
  ["bulls-and-cows", [], 30],
  ["target-nine", [], 30],
  ["writeup", ["writeup.md"], 2],
  [
    "dungeon",
    [
      ...["KEY", "transcript.txt", "writeup.md", ...Object.values(CONSTANTS).flat()],
      ...Object.keys(CONSTANTS).map((place) => `wrong-${place}-answer`),
      ...COUNTED.map((command) => `too-few-${command}`),
    ],
    30,
  ],
])("every mistake and every stub of %s has two more hints", (unit, more, atLeast) => {
  const hints = readHints(`grader/units/${unit}/hints.json`);
  const stubs = found(`starter/${unit}/*.ts`, /todo\("(\w+)/g);
  const wanted = [...new Set([...labelsIn(`grader/units/${unit}`), ...stubs, ...more])];
  expect(wanted.length).toBeGreaterThanOrEqual(atLeast);
  expect(wanted.filter((key) => !hints.has(key) && !general.has(key))).toEqual([]);
});

test("so has every mistake that any assignment can make", () => {
  const labels = [...labelsIn("grader/engine"), ...labelsIn("grader/jest")];
  expect(labels).toContain("endless-loop");
  // `hint` never runs a hidden test.
  expect(labels.filter((label) => !general.has(label) && label !== "hidden-test")).toEqual([]);
});

test("no hint holds a line of a solution", () => {
  const hints = textsOf("grader/**/hints.json").join();
  const lines = textsOf("solutions/{guessing,bulls-and-cows,target-nine}/*.ts")
    .flatMap((text) => text.split("\n"))
    .map((line) => line.trim().replace(/^else |;$| \{$/g, ""))
    .filter((line) => /^[a-z].*[=(]/.test(line));
  expect(lines).toContain("hi = mid");
  expect(lines.filter((line) => hints.includes(line))).toEqual([]);
});

test("a label that two units share gets the hints of the check's own", () => {
  const failure = { subject: "f", what: "", mistake: { label: "asks-twice", summary: "" } };
  expect(hintsFor({ id: "cp2/binary/cost", title: "" }, failure)[0]).toContain("calls of the keeper");
  expect(hintsFor({ id: "bulls/solver/turns", title: "" }, failure)[0]).toContain("calls of ask");
  expect(hintsFor({ id: "nine/stack/order", title: "" }, notWritten("Stack.push"))[0]).toContain("Draw three items");
  expect(hintsFor({ id: "cp2/merge", title: "" }, notWritten("INCANTATION"))[0]).toContain("before the merge");
  expect(hintsFor({ id: "sorting/a", title: "" }, notWritten("partition"))).toEqual(general.get("not-written"));
});

test("asking again gives the third hint, for the mistake that check names", () => {
  const { root, write } = studentRepo();
  const body = `let [lo, hi] = [min, max - 1];
    while (lo < hi) { const mid = Math.floor((lo + hi) / 2); if (keeper.askIfGreater(mid)) lo = mid + 1; else hi = mid - 1; }
    return lo;`;
  write(...Object.entries(binaryWith(body))[0]);
  const [first, again] = [1, 2].map(() => guesswork(["hint", "cp2"], { root }));
  expect(first).toMatchObject({ status: 0, stderr: "" });
  expect(first.stdout).toMatch(
    /cp2\/binary.*\n.*returned 0.*\n\nHint 1: After a "no".*\n\nHint 2: Say .*\n\nTry that first/,
  );
  expect(again.stdout).toMatch(/Hint 2: Say .*\n\nHint 3: Run the Replay.*\n\nThat was the last/);
});

test("an instructor's own assignment has general hints, and may bring its own", () => {
  const test = `import { half, twice } from "../../../starter/sums/sums.ts";
    test("half halves", () => expect(half(4)).toBe(2));
    test("twice doubles", () => expect(twice(4)).toBe(8));`;
  const { run } = ownCourse({
    "solutions/sums/sums.ts": "export const half = (n: number) => n / 2, twice = (n: number) => n * 2;",
    "starter/sums/sums.ts": "export const half = (n: number) => n, twice = (n: number) => n;",
    "tests/public/sums/sums.test.ts": test,
    "tests/public/sums/hints.json": '\uFEFF{ "twice doubles": ["Add it to itself.", "Or multiply."] }',
  });
  expect(run("hint").stdout).toMatch(/^half halves[^]*Hint 2: The message shows the call/);
  expect(run("hint", "twice").stdout).toMatch(/Hint 2: Add it to itself.[^]*npx guesswork hint twice\n/);
});
