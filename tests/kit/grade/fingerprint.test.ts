import { rmSync } from "node:fs";
import path from "node:path";
import { Folders } from "../../../grader/engine/folders.ts";
import { fingerprint } from "../../../grader/staff/grade/fingerprint.ts";
import { scratch } from "../support/cli.ts";
import { write } from "./support.ts";

const TEST = `import { help } from "../../../lib/help.js";
import "../../../lib/parts";
readFileSync("data/cases.json");
readdirSync(new URL("../../../boards", import.meta.url));
existsSync("data/optional.json");`;

function course() {
  const kit = write(scratch(), { "grader/engine/grader.ts": "", "starter/provided/todo.ts": "" });
  const project = write(scratch(), {
    "tests/public/sorting/a.test.ts": TEST,
    "lib/help.ts": 'export * from "./deeper.ts";',
    ...Object.fromEntries(
      ["lib/deeper.ts", "lib/parts/index.ts", "data/cases.json", "boards/1.txt", "solutions/sorting/sorting.ts"].map(
        (name) => [name, ""],
      ),
    ),
  });
  return { kit, project, print: () => fingerprint(new Folders([project, kit])) };
}

test.each([
  ["project", "tests/public/sorting/a.test.ts"],
  ["project", "tests/hidden/sorting/new.test.ts"],
  ["project", "tests/helpers/any.ts"],
  ["project", "lib/help.ts"],
  ["project", "lib/deeper.ts"],
  ["project", "lib/parts/index.ts"],
  ["project", "data/cases.json"],
  ["project", "data/optional.json"],
  ["project", "boards/2.txt"],
  ["project", "solutions/sorting/sorting.ts"],
  ["project", "starter/sorting/sorting.ts"],
  ["project", "starter/provided/todo.ts"],
  ["project", "node_modules/.package-lock.json"],
  ["kit", "starter/provided/todo.ts"],
  ["kit", "grader/engine/grader.ts"],
])("a change to the %s's %s is noticed", (top, file) => {
  const made = course();
  const before = made.print();
  write(made[top], { [file]: "changed" });
  expect(made.print()).not.toBe(before);
});

test("so is a file that has gone, but not the course's place, its notes or its results", () => {
  const [first, second] = [course(), course()];
  write(second.project, { "README.md": "", "grades/results.json": "", "class/ada/starter/a.ts": "" });
  expect(second.print()).toBe(first.print());
  rmSync(path.join(second.project, "lib/deeper.ts"));
  expect(second.print()).not.toBe(first.print());
});
