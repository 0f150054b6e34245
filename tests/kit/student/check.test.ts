// `check` as a student calls it, in a copy of the kit.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../../grader/here.ts";
import { project } from "../../../grader/project.ts";
import { guesswork, scratch } from "../support/cli.ts";
import { gradeVariants, lost } from "../support/grade.ts";
import { studentRepo } from "./repo.ts";

function copyOfKit() {
  const { root } = studentRepo({ more: ["solutions", "tests/hidden", "tsconfig.json", "jest.config.js"] });
  cpSync(path.join(root, "solutions/guessing/midpoint.ts"), path.join(root, "starter/guessing/midpoint.ts"));
  const solution = readFileSync(path.join(root, "solutions/guessing/binary.ts"), "utf8");
  const writeBinary = (from: string, to: string) =>
    writeFileSync(path.join(root, "starter/guessing/binary.ts"), solution.replace(from, to));
  return { root, writeBinary };
}

test("a slip in a provided file costs nothing to code that does not import it", () => {
  const { root } = copyOfKit();
  writeFileSync(path.join(root, "starter/provided/target-nine/index.ts"), "let a; let a; export {};");
  expect(guesswork(["check", "cp2", "--solutions"], { root }).status).toBe(0);
});

test("the solutions get every point, and the stubs none", async () => {
  const selection = { checkpoints: project.checkpoints.map(({ id }) => id) };
  const [[solutions], [stubs]] = await Promise.all([
    gradeVariants([{}], selection),
    gradeVariants([{}], selection, "starter"),
  ]);
  expect(lost(solutions)).toEqual([]);
  expect(stubs.checks.filter(({ status, score }) => status !== "todo" || score > 0)).toEqual([]);
  const worth = (id: string) =>
    solutions.checks.filter((check) => check.id.startsWith(`${id}/`)).reduce((sum, { score }) => sum + score, 0);
  expect(selection.checkpoints.map(worth)).toEqual([20, 40, 40, 30, 30]);
});

test("untouched stubs give a calm list, the score, the hidden points and the next step", () => {
  const { status, stdout, stderr } = guesswork(["check", "cp2"], { cwd: scratch() });
  expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
  expect(stdout.match(/^ {2}○ \w+ is not written yet\.$/gm)).toHaveLength(4);
  expect(stdout.split("\n").length).toBeLessThan(13);
  expect(stdout).toMatch(
    /Public score: 0 of 29\. Hidden checks hold another 11 points.*\nNext: .*\n.*npm run check cp2\/linear\n$/,
  );
});

test("a filter is any part of an id", () => {
  const { status, stdout } = guesswork(["check", "shifted", "--solutions"]);
  expect(status).toBe(0);
  expect(stdout.match(/(?<=\(cp\d\/)\w+(?=\/shifted)/g)).toEqual(["linear", "binary", "jump", "lucky", "clever"]);
});

test("a file's name will do for a filter", () => {
  expect(guesswork(["check", "starter/guessing/Binary.ts"]).stdout).toMatch(
    /^cp2.*\n {2}○ binary is not written yet.\n\n/,
  );
});

test.each([[["check", "cp9"]], [["check", "--wtach"]], [["chekc"]]])("%j is a wrong call", (args) => {
  expect(guesswork(args)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^error: .*(cp9|wtach|chekc).*\n$/),
  });
});

test("one mistake gives one message, whose replay shows the same game", () => {
  const { root, writeBinary } = copyOfKit();
  writeBinary("hi = mid;", "hi = mid - 1;");
  const { stdout } = guesswork(["check", "cp2/binary"], { root });
  expect(stdout.match(/binary returned 0, but the secret was 1\./g)).toHaveLength(1);
  const replay = guesswork(["play", ...stdout.match(/Replay: npm run play -- (.*)/)![1].split(" ")], { root });
  expect(replay.stdout + replay.stderr).toMatch(/greater than 1\?[^]*returned 0/);
});

test("checks wait for their prerequisite, or tell its story when it is filtered out", () => {
  const { root, writeBinary } = copyOfKit();
  writeBinary("let lo = min;", "return min; let lo = min;");
  expect(
    guesswork(["check", "cp2/binary"], { root }).stdout.match(/Waiting for: binary finds the secret/g),
  ).toHaveLength(3);
  expect(guesswork(["check", "binary/cost"], { root }).stdout).toContain("binary returned 0, but the secret was 1.");
});

test("a type error costs one point, names its line, and the code still runs", () => {
  const { root, writeBinary } = copyOfKit();
  writeBinary("let lo = min;", "let lo = min; const name: string = 3;");
  const { stdout } = guesswork(["check", "cp2"], { root });
  expect(stdout).toMatch(/starter\/guessing\/binary\.ts:\d+: Type 'number' is not assignable to type 'string'/);
  expect(stdout).toContain("Public score: 7 of 29.");
});

test("--watch checks again after a save", async () => {
  const { root, writeBinary } = copyOfKit();
  const child = spawn(process.execPath, [path.join(root, "grader/bin.js"), "check", "cp2/binary", "--watch"]);
  const report = async () => {
    let text = "";
    while (!text.includes("Watching")) text += (await once(child.stdout, "data"))[0];
    return text;
  };
  try {
    expect(await report()).toContain("binary is not written yet");
    writeBinary("", "");
    expect(await report()).toContain("Public score: 7 of 7.");
    // Many editors write a new file, and move it over the old one.
    writeFileSync(path.join(root, "saving"), "export {};");
    renameSync(path.join(root, "saving"), path.join(root, "starter/guessing/binary.ts"));
    expect(await report()).toContain("does not export binary");
  } finally {
    child.kill();
  }
});

test("plain jest runs the same checks", () => {
  const { root, writeBinary } = copyOfKit();
  writeBinary("max - 1", "max");
  const jestBin = path.join(KIT, "node_modules/jest/bin/jest.js");
  const { stdout } = spawnSync(process.execPath, [jestBin, "--json", "-i", "guessing/cp2", "-t", "cp2/binary"], {
    cwd: root,
    encoding: "utf8",
  });
  const { numPassedTests, numFailedTests } = JSON.parse(stdout);
  expect([numPassedTests, numFailedTests]).toEqual([4, 1]);
  expect(stdout).toContain("can max itself be the secret?");
});

test("a check file that cannot be loaded stops check and grade with its error", () => {
  const { root } = copyOfKit();
  writeFileSync(path.join(root, "tests/hidden/guessing/new.test.ts"), 'throw new Error("a slip in a check file");');
  for (const args of [
    ["check", "cp2"],
    ["grade", "solutions", "--only", "cp2"],
  ]) {
    expect(guesswork(args, { root, cwd: root, env: { INIT_CWD: root } })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("a slip in a check file"),
    });
  }
});

test("a check that breaks, or asserts nothing, is the grader's fault and never a pass", () => {
  const { root } = copyOfKit();
  const checks = `import { check } from "guesswork";
    check("cp2/new/breaks", "breaks", { points: 1 }, () => { throw new Error("ours"); });
    check("cp2/new/empty", "empty", { points: 1 }, () => {});`;
  writeFileSync(path.join(root, "tests/public/guessing/new.test.ts"), checks);
  const { status, stdout } = guesswork(["check", "cp2/new"], { root });
  expect(status).toBe(1);
  expect(stdout.match(/The fault is ours/g)).toHaveLength(2);
  expect(stdout).toContain("Public score: 0 of 2.");
});
