// Installs the kit as an instructor does, in an empty project outside the checkout. It needs the npm registry.
import { cpSync, lstatSync, readdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { KIT } from "../../grader/here.ts";
import { unpack } from "../kit/publish/container.ts";
import { git, read, write } from "../kit/publish/support.ts";
import { scratch } from "../kit/support/cli.ts";
import { checkout, tarball, typed } from "./package.ts";

function snapshot(folder: string) {
  return ["", ...readdirSync(folder, { recursive: true, encoding: "utf8" })].map((name) => {
    return `${name} ${lstatSync(path.join(folder, name)).mtimeMs}`;
  });
}

describe.each([
  ["a tarball", tarball],
  ["a git URL", () => `git+${pathToFileURL(checkout)}`],
])("installed from %s", (_, source) => {
  const project = write(scratch(), { "package.json": '{ "name": "my-course", "private": true }' });
  const guesswork = (args: string) => typed(project, `npx --no guesswork ${args}`);
  let installed: string[];
  beforeAll(() => {
    typed(project, `npm install "${source()}"`);
    installed = snapshot(path.join(project, "node_modules"));
  });

  test("demo grades the sample class", () => {
    expect(guesswork("demo")).toContain("report.html");
    expect(read(project, "demo-grades/report.html")).toMatch(/^<!doctype html>/i);
    expect(JSON.parse(read(project, "demo-grades/results.json")).submissions.length).toBeGreaterThanOrEqual(10);
  });

  test("grade gives the solutions full marks and the stubs none", () => {
    for (const work of ["solutions", "starter"]) {
      cpSync(path.join(KIT, work), path.join(project, "class", `has-${work}`, "starter"), { recursive: true });
    }
    guesswork("init");
    guesswork("grade class --out graded");
    expect(JSON.parse(read(project, "graded/results.json")).submissions).toMatchObject([
      { id: "has-solutions", status: "graded", score: 100, maxScore: 100 },
      { id: "has-starter", status: "graded", score: 0 },
    ]);
  });

  test("release makes a template that installs and runs by itself", () => {
    guesswork("release template --phase 1");
    guesswork("release template --phase 2");
    const student = path.join(scratch(), "student");
    git(project, "clone", "--branch", "update", "template", student);
    typed(student, "npm ci");
    expect(typed(student, "npm test", 1)).toContain("Public score: 0 of");
    for (const place of ["dungeon", "guessing", "writeup.md"]) {
      cpSync(path.join(KIT, "solutions", place), path.join(student, "starter", place), { recursive: true });
    }
    expect(typed(student, "npm run plot")).toContain("plot.png");
    expect(typed(student, "npm test")).toMatch(/Public score: (\d+) of \1\./);
    typed(student, "npm run notebooks 1");
    for (const config of [".", "starter"]) typed(student, `node node_modules/typescript-native/bin/tsc -p ${config}`);
    expect(git(student, "status", "--porcelain")).not.toMatch(/package|node_modules/);
  });

  test("gradescope makes an autograder that installs and grades by itself", async () => {
    guesswork("gradescope --only cp2");
    const { source, submit } = await unpack(path.join(project, "gradescope-cp2.zip"));
    typed(source, "npm ci --ignore-scripts");
    expect(submit().results.score).toBe(40);
  });

  test("the Bulls and Cows engine can be required and imported", () => {
    const use = "console.log(JSON.stringify(compareNumbers(4512, 4125)));";
    write(project, {
      "use.cjs": `const { compareNumbers } = require("guesswork/bulls-and-cows"); ${use}`,
      "use.mjs": `import { compareNumbers } from "guesswork/bulls-and-cows"; ${use}`,
    });
    for (const file of ["use.cjs", "use.mjs"]) {
      expect(JSON.parse(typed(project, `node ${file}`))).toEqual({ bulls: 1, cows: 3 });
    }
  });

  test("none of that wrote inside node_modules", () => {
    expect(snapshot(path.join(project, "node_modules"))).toEqual(installed);
  });
});
