import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, rmSync, watch } from "node:fs";
import path from "node:path";
import { UsageError } from "../../../grader/engine/usage-error.ts";
import { grade } from "../../../grader/staff/grade/grade.ts";
import { KIT } from "../../../grader/here.ts";
import { readResults } from "../../../grader/staff/records/results-file.ts";
import { lock } from "../../../grader/staff/records/lock.ts";
import { samples } from "../../programs/demo.ts";
import { guesswork, scratch } from "../support/cli.ts";
import { ownCourse } from "../support/own-course.ts";
import { commitAll, type Files, project, read, recordsIn, resultsIn, rowsIn, stub, write } from "./support.ts";

const inFolder =
  (cwd: string) =>
  (...args: string[]) =>
    guesswork(args, { cwd });
/** Wrong only where no public check looks. */
const HIDDEN_FAULT = {
  "guessing/linear.ts": `export function linear(keeper: any, min: number, max: number): number {
    let n = min > 2 ** 29 && min < 2 ** 30 && min % 64 === 21 ? min + 1 : min;
    while (n < max - 1 && !keeper.askIfEqual(n)) n++;
    return n;
  }`,
};

describe("a folder of submissions", () => {
  const cwd = scratch();
  const run = inFolder(cwd);
  const hostile = "=cmd\u001b[2J";
  let first;
  beforeAll(() => {
    for (const id of ["__proto__", hostile]) project(path.join(cwd, "class", id));
    project(path.join(cwd, "class", "ada", "parent"), HIDDEN_FAULT);
    write(cwd, { "class/broken.zip": "no zip", "class/ada/parent/course.yaml": "format: 9" });
    // As under "npm run", which moves to the package's folder.
    const env = { INIT_CWD: cwd, npm_package_json: path.join(KIT, "package.json") };
    first = guesswork(["grade", "class", "--only", "cp2,cp3"], { cwd: KIT, env });
  });

  test("gives everyone a row, against the same checks, and an empty cell for what cannot be read", () => {
    expect(first).toMatchObject({ status: 0, stderr: "", stdout: expect.stringMatching(/__proto__ +40 +40 +80\/80/) });
    expect(first.stdout).not.toContain("\u001b");
    const records = recordsIn(cwd);
    expect(records.get("__proto__")).toMatchObject({ status: "graded", score: 80, maxScore: 80 });
    expect(records.get("broken")).toMatchObject({ status: "unreadable", maxScore: 80, total: null });
    expect(new Set([...records.values()].map(({ checks }) => checks.map(({ id }) => id).join())).size).toBe(1);
    expect(rowsIn(path.join(cwd, "grades", "grades.csv"))).toMatchObject([
      { id: "__proto__", cp2: "40", total: "80" },
      { id: "'=cmd\uFFFD[2J" },
      { id: "ada" },
      { id: "broken", cp2: "", cp3: "", total: "", warnings: expect.stringMatching(/damaged/) },
    ]);
  });

  test("puts the total first, then what to mend and what is still to be marked, and what passed last", () => {
    expect(read(cwd, "grades/feedback/ada.txt")).toMatch(
      /^Feedback for ada\nTotal: \d+ of 80 so far\n[^✓]*What to mend\n-+\n✗ [^✓]*Still to be marked\n-+\n[^✓]*writeup, out of 10[^✓]*What passed/,
    );
  });

  test("tells a student of a hidden failure without its details or the seed", () => {
    const { checks, feedback } = recordsIn(cwd).get("ada");
    const text = read(cwd, "grades", feedback);
    const hidden = checks.find(({ detail }) => detail);
    expect(text).toContain(hidden.message.split("\n")[0]);
    expect(text).not.toContain(hidden.detail.match(/\d{9}/)[0]);
    expect(text).not.toContain(resultsIn(cwd).seed);
  });

  test("regrades one checkpoint of one student with the same seed, and leaves the rest", () => {
    const stored = () => new Map(readResults(path.join(cwd, "grades")).submissions.map((one) => [one.id, one]));
    const [{ seed }, before] = [resultsIn(cwd), stored()];
    project(path.join(cwd, "class", "ada", "parent"), stub("guessing/lucky.ts"));
    expect(run("grade", "class/ada", "--only", "cp2").stdout).toMatch(/Lower than before: ada/);
    const after = stored();
    expect(after.get("ada").checks.some(({ status }) => status === "todo")).toBe(true);
    expect(after.get("ada").checkpoints[1]).toEqual(before.get("ada").checkpoints[1]);
    expect([resultsIn(cwd).seed, after.set("ada", before.get("ada"))]).toEqual([seed, before]);
  });

  test("is whole after a run is killed, and lets in the next run but no second one", async () => {
    const before = read(cwd, "grades", "results.json");
    project(path.join(cwd, "class", "new"), stub("guessing/jump.ts"));
    const watcher = watch(path.join(cwd, "grades", "work"));
    const child = spawn(process.execPath, [path.join(KIT, "grader", "bin.js"), "grade", "class"], {
      cwd,
      stdio: "ignore",
    });
    await once(watcher, "change");
    watcher.close();
    child.kill("SIGKILL");
    await once(child, "exit");
    expect(read(cwd, "grades", "results.json")).toBe(before);
    expect(existsSync(path.join(cwd, "grades", ".lock"))).toBe(true);
    using _held = await lock(path.join(cwd, "grades", ".lock"));
    expect(run("regrade")).toMatchObject({ status: 2, stderr: expect.stringMatching(/another run is using grades/) });
  });

  test("forgets one record and its feedback", () => {
    expect(run("forget", "broken").status).toBe(0);
    expect([...recordsIn(cwd).keys()]).toEqual(["__proto__", hostile, "ada"]);
    expect(readdirSync(path.join(cwd, "grades", "feedback"))).toHaveLength(3);
  });
});

describe("a course with a roster", () => {
  const cwd = scratch();
  const run = inFolder(cwd);
  const COURSE =
    "format: 1\ncheckpoints: [cp2]\ntimeZone: UTC\ndeadlines: {cp2: 2020-01-10}\nlate: {percentPerDay: 10}\nbyHand: {writeup: 10, review: 10}\n";
  const totals = () => Object.fromEntries(resultsIn(cwd).submissions.map(({ id, total }) => [id, total]));
  let commit;
  beforeAll(() => {
    commit = commitAll(project(path.join(cwd, "repos", "ada")), "2020-01-09T12:00Z");
    commitAll(project(path.join(cwd, "repos", "bo")), "2020-01-09T12:00Z");
    const roster =
      "id;name;repo;submitted\nada;Ada É;repos/ada;\nbo;Bo;repos/bo;2020-01-12 09:00\ncy;Cy;repos/cy;\n4;Di;;";
    write(cwd, { "course.yaml": COURSE, "roster.csv": roster });
    expect(run("grade", "roster.csv")).toMatchObject({ status: 0, stderr: "" });
  });

  test("records each commit and penalty, and a missing repo costs one row", () => {
    expect(totals()).toEqual({ ada: 40, bo: 32, cy: null, 4: null });
    expect(recordsIn(cwd).get("ada")).toMatchObject({
      name: "Ada É",
      checkpoints: [{ commit, history: { head: commit } }],
    });
    expect(read(cwd, "grades/feedback/bo.txt")).toMatch(/Due 2020-01-10 23:59 UTC[^]*2 days late: 8 off/);
  });

  test("keeps marks and the earlier result when the repo has gone, and says so", () => {
    expect(run("marks", "--sheet", "ta").status).toBe(0);
    const sheet = read(cwd, "grades/marks/ta.csv").replace("ada,Ada É,,,,,", "ada,Ada É,,8,Clear work,9,");
    write(cwd, { "grades/marks/ta.csv": sheet });
    rmSync(path.join(cwd, "repos", "ada"), { recursive: true });
    expect(run("grade", "roster.csv", "--student", "ADA").stdout).toMatch(/ada: cp2: the earlier result stands/);
    expect(totals()).toEqual({ ada: 57, bo: 32, cy: null, 4: null });
    expect(read(cwd, "grades/feedback/ada.txt")).toMatch(
      /Total: 57 of 60[^]*writeup, marked by hand {2}8\/10\n {2}Clear work/,
    );
  });

  test("regrades with new points from the kept files", () => {
    const worth = recordsIn(cwd)
      .get("ada")
      .checks.find(({ id }) => id === "cp2/types").maxScore;
    write(cwd, { "course.yaml": `${COURSE}points: {cp2/types: ${worth + 10}}` });
    expect(run("regrade").stdout).not.toMatch(/other points/);
    expect(totals()).toEqual({ ada: 67, bo: 40, cy: null, 4: null });
    expect(recordsIn(cwd).get("ada").checkpoints[0].commit).toBe(commit);
  });

  test("changes nothing when a check's id is unknown", () => {
    const before = read(cwd, "grades", "results.json");
    write(cwd, { "course.yaml": `${COURSE}points: {cp2/typo: 1}` });
    expect(run("regrade")).toMatchObject({ status: 2, stderr: expect.stringMatching(/no check has the id cp2\/typo/) });
    expect(read(cwd, "grades", "results.json")).toBe(before);
  });
});

test("a course file or results that came with a submission are not used", () => {
  const cwd = write(project(scratch()), { "course.yaml": "format: 1\npoints: {cp2/types: 99}" });
  expect(inFolder(cwd)("grade", ".", "--only", "cp2").stdout).toMatch(/40\/40[^]*course.yaml is inside the submission/);
  expect(inFolder(cwd)("grade", ".").stderr).toMatch(/grades is inside the submission/);
});

test.each<[Files, string[], RegExp]>([
  [{ "grades/mine.txt": "" }, ["a"], /holds other things than grades/],
  [{ "grades/results.json": '{"format":3}' }, ["a"], /not a results file of format 1 or 2/],
  [{}, ["b"], /there is nothing at .*b$/],
  [{}, ["a", "cp9"], /"cp9" is not one of/],
])("with %j, grade %j is refused in one line and writes nothing", async (files, [given, only], message) => {
  const cwd = write(scratch(), { "a/guessing/binary.ts": "", ...files });
  const before = readdirSync(cwd, { recursive: true });
  const error = await grade(path.join(cwd, given), { out: path.join(cwd, "grades"), only }).catch((thrown) => thrown);
  expect([error instanceof UsageError, error.message.split("\n")]).toEqual([true, [expect.stringMatching(message)]]);
  expect(readdirSync(cwd, { recursive: true })).toEqual(before);
});

test("the demo grades a varied class, and says where the report is", () => {
  const cwd = write(scratch(), { "course.yaml": "not read" });
  const { status, stdout } = inFolder(cwd)("demo");
  expect([status, stdout]).toEqual([0, expect.stringMatching(/model-written[^]*Report: +demo-grades.report.html/)]);
  expect(existsSync(path.join(cwd, "demo-grades", "report.html"))).toBe(true);
  const totals = Object.fromEntries(
    rowsIn(path.join(cwd, "demo-grades", "grades.csv")).map((row) => [row.id, Number(row.total)]),
  );
  for (const { id } of samples) expect([id, totals[id] === 100]).toEqual([id, /all-right|original|copy/.test(id)]);
  expect(totals["sample-untouched-stubs"]).toBe(0);
});

test("an instructor's own assignment is the course, and a change to its checks' helper is noticed", () => {
  const { folder, run } = ownCourse({
    "solutions/Sums/add.ts": "export const add = (a: number, b: number): number => a + b;",
    "starter/Sums/add.ts": "export const add = (a: number, b: number): number => 0;",
    "lib/inputs.ts": "export const pair = [2, 2] as const;",
    "tests/public/Sums/add.test.ts": `import { pair } from "../../../lib/inputs.ts";
      import { add } from "../../../starter/Sums/add.ts";
      test("adds [3 points]", () => expect(add(...pair)).toBe(pair[0] + pair[1]));`,
    "class/ada/starter/Sums/add.ts": "export const add = (a: number, b: number): number => a * b;",
  });
  expect(run("grade", "class", "--only", "sums").stdout).toMatch(/id +Sums +total\nada +4 +4\/4/);
  expect(read(folder, "grades/feedback/ada.txt")).toMatch(/^Feedback for ada\nTotal: 4 of 4\n/);
  expect(run("init").status).toBe(0);
  write(folder, { "course.yaml": read(folder, "course.yaml").replace(/^seed.*/m, "") });
  write(folder, { "lib/inputs.ts": "export const pair = [2, 3] as const;" });
  expect(read(folder, "course.yaml")).toContain("checkpoints: [Sums]");
  expect(run("grade", "class").stdout).toMatch(/Lower than before: ada \(Sums: 4 to 1\)/);
});
