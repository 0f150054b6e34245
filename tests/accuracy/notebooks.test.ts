import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { type Cell, joined, readNotebook, wordsOf } from "../../grader/student/lab/notebook-file.ts";
import { NOTEBOOKS, notebooksIn } from "../../grader/student/lab/places.ts";
import { awaitedStubs, runNotebook } from "../../grader/student/lab/rerun.ts";
import { studentRepo, writeNotebook } from "../kit/notebooks/copy.ts";
import { guesswork } from "../kit/support/cli.ts";

const NAMES = notebooksIn(NOTEBOOKS).map((file) => path.basename(file));
const stubs = studentRepo();

// The checks' wording and the solutions' line numbers may change without the notebooks going wrong.
const said = ({ source, outputs }: Cell) =>
  joined(source).startsWith("await check(") ? "" : wordsOf(outputs).replace(/ +line \d+ */g, " line ");

test.each(NAMES)("on the solutions, %s gives its saved outputs", async (name) => {
  const file = path.join(NOTEBOOKS, name);
  const notebook = readNotebook(file);
  expect(await runNotebook(notebook, { cwd: NOTEBOOKS, env: { GUESSWORK_SOLUTIONS: "1" } })).toEqual([]);
  expect(awaitedStubs(notebook)).toEqual([]);
  // If a change to these is meant, save them again: npm run notebooks -- --solutions
  expect(notebook.cells.map(said)).toEqual(readNotebook(file).cells.map(said));
});

test.each(NAMES)("on the stubs, %s runs to the end and says what it waits for", (name) => {
  const { status, stdout } = guesswork(["notebooks", name], { root: stubs.root });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/ran to the end in .* s; waiting for \w+/)]);
  const saved = readNotebook(path.join(stubs.root, "notebooks", name));
  expect(saved.cells.map(({ outputs }) => wordsOf(outputs)).join("")).not.toContain("solutions");
});

test("an installed kit runs copies of its notebooks, keeps what was typed into them, and writes nothing in itself", () => {
  const { top, root } = studentRepo({ inside: "node_modules/guesswork", finish: ["binary"] });
  const contents = () => notebooksIn(path.join(root, "notebooks")).map((file) => readFileSync(file, "utf8"));
  const before = contents();
  const copy = path.join(top, "guesswork-notebooks", "1-playing.ipynb");
  writeNotebook(
    copy,
    `import { keeperOf } from "../starter/provided/guessing"; import { stepsOf } from "./guessing";
     import { binary } from "../starter/guessing/binary"; const keeper = keeperOf(5), steps = stepsOf(binary, 0, 8, 5);`,
    `[binary(keeper, 0, 8), ...steps.map((step) => step.after)].join()`,
  );
  expect(guesswork(["notebooks", "1-playing"], { root, cwd: top }).status).toBe(0);
  expect(wordsOf(readNotebook(copy).cells[1].outputs)).toBe("5,4,2,1\n");
  expect(notebooksIn(path.dirname(copy))).toHaveLength(before.length);
  expect(contents().every((text, at) => text === before[at])).toBe(true);

  guesswork(["plot", "--max", "1"], { root, cwd: top });
  expect([top, path.join(root, "starter")].map((at) => existsSync(path.join(at, "plot.png")))).toEqual([true, false]);
});

test("a cell compares the strategies that are written, and a failing cell stops no other", () => {
  const { root, write: writeWork } = studentRepo({ finish: ["linear", "binary"] });
  // This jump keeps a stride of its own, which a sweep must notice instead of drawing a flat line.
  const jump = readFileSync(path.join(NOTEBOOKS, "../solutions/guessing/jump.ts"), "utf8");
  writeWork("guessing/jump.ts", jump.replace("+= STRIDE", "+= 10"));
  const file = path.join(root, "notebooks", "mine.ipynb");
  writeNotebook(
    file,
    `import { jumpWithStride } from "./guessing"; jumpWithStride(7)`,
    `import { binary } from "../starter/guessing/binary"; import { lucky } from "../starter/guessing/lucky";
     import { written } from "./guessing"; written(binary, lucky).map(({ name }) => name).join()`,
  );
  const { status, stdout } = guesswork(["notebooks", "mine"], { root });
  expect([status, stdout]).toEqual([1, expect.stringMatching(/1 cell failed.*waiting for lucky\n.*did not hop by 7/)]);
  expect(wordsOf(readNotebook(file).cells[1].outputs)).toMatch(
    /^> \*\*Part of this cell waits for `lucky`.*\nbinary\n$/,
  );
});
