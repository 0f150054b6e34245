import path from "node:path";
import { defaultCourse } from "../../../grader/staff/course/course.ts";
import type { Files } from "../../../grader/staff/publish/kit-files.ts";
import { template } from "../../../grader/staff/publish/release/template.ts";
import { unitsFor } from "../../../grader/staff/publish/release/shipping.ts";
import { update } from "../../../grader/staff/publish/release/update.ts";
import { expectWholeLockfile, importedPackages } from "./support.ts";

function templateOf(checkpoints: string[], phase: 1 | 2) {
  const checks = checkpoints.flatMap((id) => [
    { id: `${id}/open`, title: "", hidden: false, bonus: false, maxScore: 3 },
    { id: `${id}/held`, title: "A title that is for staff", hidden: true, bonus: false, maxScore: 7 },
  ]);
  return template({ units: unitsFor(checkpoints), checks, points: { "cp2/open": 3, "cp2/held": 7 } }, phase);
}
const json = (files: Files, file: string) => JSON.parse(String(files.get(file)));
const matching = (files: Files, pattern: RegExp) => [...files.keys()].filter((file) => pattern.test(file));

const ALL = defaultCourse().checkpoints;
const [first, second] = [templateOf(ALL, 1), templateOf(ALL, 2)];
const usual = templateOf(["cp1", "cp2", "cp3"], 2);

test("phase 1 has the dungeon and the write-up, and nothing of the rest", () => {
  expect(matching(first, /^starter\/(?!provided|tsconfig|\.language)/)).toEqual([
    "starter/dungeon/answers.ts",
    "starter/dungeon/transcript.txt",
    "starter/writeup.md",
  ]);
  expect(matching(first, /^(?!docs).*(guessing|bulls|nine|notebooks)/)).toEqual([]);
  expect(json(first, "tests/public/course.json")).toEqual({
    checkpoints: ["cp1"],
    points: {},
    hidden: [{ id: "cp1/held", maxScore: 7 }],
    later: expect.arrayContaining(["play", "plot", "lab", "cp2", "cp3"]),
  });
});

test("phase 2 changes no file of phase 1 but the answers and the list of checks", () => {
  const changed = [...first].filter(([file, bytes]) => !second.get(file)?.equals(bytes)).map(([file]) => file);
  expect(changed).toEqual(["starter/dungeon/answers.ts", "tests/public/course.json"]);
  expect(json(second, "tests/public/course.json")).toMatchObject({ checkpoints: ALL, later: [] });
  expect(json(second, "tests/public/course.json").points).toEqual({ "cp2/open": 3 });
});

test("nothing for staff ships, and the solutions' flag is never mentioned", () => {
  expect(matching(second, /^solutions|^tests\/(?!public)|^grader\/staff|\/phase1\/|plot\.png$/)).toEqual([]);
  const telling = [...second].filter(([, bytes]) => bytes.includes("--solutions") || bytes.includes("is for staff"));
  expect(telling.map(([file]) => file)).toEqual([]);
});

test("only the units that the course sets ship, with those that they need", () => {
  expect(matching(usual, /^(?!docs).*(bulls|nine)/)).toEqual([]);
  expect(templateOf(["cp2"], 2).has("starter/dungeon/answers.ts")).toBe(true);
  expect(templateOf(["cp3"], 2).has("starter/writeup.md")).toBe(true);
  expect(json(templateOf(["cp1"], 2), "package.json").dependencies).not.toHaveProperty("tslab");
  expect(json(templateOf(["nine"], 1), "tests/public/course.json")).toMatchObject({ checkpoints: ["nine"], later: [] });
});

test("notebooks ship with their cells and without their outputs", () => {
  const notebooks = matching(second, /\.ipynb$/);
  expect(notebooks.length).toBeGreaterThanOrEqual(4);
  for (const file of notebooks) {
    const code = json(second, file).cells.filter((cell: { cell_type: string }) => cell.cell_type === "code");
    expect(code.length).toBeGreaterThan(0);
    for (const cell of code) expect(cell).toMatchObject({ outputs: [], execution_count: null });
  }
});

test("npm test is check, and there is no script for staff", () => {
  const { scripts } = json(first, "package.json");
  expect(scripts.test).toBe("node grader/bin.js check");
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(["check", "dungeon", "doctor", "play", "plot", "lab"]));
  expect(Object.keys(scripts).filter((name) => /start|grade|release|bench|prepare/.test(name))).toEqual([]);
});

test("the lockfile has every package that the code imports, and none that only staff use", () => {
  const { dependencies } = json(first, "package.json");
  expect(Object.keys(dependencies)).toEqual(expect.arrayContaining([...importedPackages(second), "jest", "ts-jest"]));
  expectWholeLockfile(first);
  const locked = Object.keys(json(first, "package-lock.json").packages);
  expect(locked.filter((place) => /\/(luxon|zod|ya(uz|z)l|csv-.*|eslint|fast-check|hono)$/.test(place))).toEqual([]);
});

test.each([
  ["the usual course", usual],
  ["every unit", second],
])("with %s, every link in the pages leads to a file that ships", (_, files) => {
  const links = matching(files, /\.md$/).flatMap((page) => {
    const targets = [...String(files.get(page)).matchAll(/\]\((?!\w+:|#)([^)#\s]+)/g)];
    return targets.map(([, target]) => ({ page, file: path.posix.join(path.posix.dirname(page), target) }));
  });
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter(({ file }) => ![...files.keys()].some((one) => one.startsWith(file)))).toEqual([]);
});

describe("one more commit", () => {
  const filesOf = (texts: Record<string, string>): Files =>
    new Map(Object.entries(texts).map(([file, text]) => [file, Buffer.from(text)]));
  const all = (text: string, ...names: string[]) => filesOf(Object.fromEntries(names.map((name) => [name, text])));

  test("changes the tools, and leaves what students edit alone", () => {
    const theirs = ["starter/guessing/jump.ts", "notebooks/1.ipynb", "README.md", ".gitignore"];
    const tools = ["starter/provided/todo.ts", "grader/cli.ts", "notebooks/show.ts", "starter/dungeon/answers.ts"];
    const before = all("old", ...theirs, ...tools, "grader/gone.ts", "starter/gone.ts", "syllabus.pdf");
    const after = all("new", ...theirs, ...tools, "starter/new.ts");
    const { changes, leftAlone } = update(before, after, ["starter/dungeon/answers.ts"]);
    expect(leftAlone).toEqual(theirs);
    expect([...changes.keys()]).toEqual([...tools, "starter/new.ts", "grader/gone.ts"]);
    expect(changes.get("grader/gone.ts")).toBeUndefined();
  });

  test("changes the lockfile only along with package.json", () => {
    const before = all("old", "package.json", "package-lock.json");
    expect(update(before, filesOf({ "package.json": "old", "package-lock.json": "new" }), []).changes.size).toBe(0);
    expect(update(before, all("new", "package.json", "package-lock.json"), []).changes.size).toBe(2);
  });
});
