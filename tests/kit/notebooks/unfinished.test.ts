import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readNotebook, wordsOf } from "../../../grader/student/lab/notebook-file.ts";
import { NOTEBOOKS, notebooksIn } from "../../../grader/student/lab/places.ts";
import { guesswork } from "../support/cli.ts";
import { studentRepo } from "./copy.ts";

const stubs = studentRepo();

test.each(notebooksIn(NOTEBOOKS).map((file) => path.basename(file)))(
  "on the stubs, %s runs to the end and says what it waits for",
  (name) => {
    const { status, stdout } = guesswork(["notebooks", name], { root: stubs.root });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/ran to the end in .* s; waiting for \w+/)]);
    const saved = readNotebook(path.join(stubs.root, "notebooks", name));
    expect(saved.cells.map(({ outputs }) => wordsOf(outputs)).join("")).not.toContain("solutions");
  },
);

const write = (file: string, ...sources: string[]) =>
  writeFileSync(file, JSON.stringify({ cells: sources.map((source) => ({ cell_type: "code", source })) }));

test("a cell compares the strategies that are written, and a failing cell stops no other", () => {
  const { root, write: writeWork } = studentRepo({ finish: ["linear", "binary"] });
  // This jump keeps a stride of its own, which a sweep must notice instead of drawing a flat line.
  const jump = readFileSync(path.join(NOTEBOOKS, "../solutions/guessing/jump.ts"), "utf8");
  writeWork("guessing/jump.ts", jump.replace("+= STRIDE", "+= 10"));
  const file = path.join(root, "notebooks", "mine.ipynb");
  write(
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

test("a notebook is left as it was when it cannot be read, or its kernel ends", () => {
  const file = path.join(stubs.root, "notebooks", "mine.ipynb");
  writeFileSync(file, "<<<<<<< HEAD\n{}");
  expect(guesswork(["notebooks", "mine"], { root: stubs.root })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("mine.ipynb cannot be read"),
  });
  write(file, "1", "process.exit()");
  const before = readFileSync(file, "utf8");
  expect(guesswork(["notebooks", "mine"], { root: stubs.root }).stdout).toContain("left as it was");
  expect(readFileSync(file, "utf8")).toBe(before);
});

test("an installed kit runs copies of its notebooks, and keeps what was typed into them", () => {
  const { top, root } = studentRepo({ inside: "node_modules/guesswork", finish: ["binary"] });
  const contents = () => notebooksIn(path.join(root, "notebooks")).map((file) => readFileSync(file, "utf8"));
  const before = contents();
  expect(guesswork(["notebooks", "nothing-like-this"], { root, cwd: top }).status).toBe(2);
  const copy = path.join(top, "guesswork-notebooks", "1-playing.ipynb");
  write(
    copy,
    `import { keeperOf } from "../starter/provided/guessing"; const keeper = keeperOf(5);`,
    `import { binary } from "../starter/guessing/binary"; String(binary(keeper, 0, 8))`,
  );
  expect(guesswork(["notebooks", "1-playing"], { root, cwd: top }).status).toBe(0);
  expect(wordsOf(readNotebook(copy).cells[1].outputs)).toBe("5\n");
  expect(contents().every((text, at) => text === before[at])).toBe(true);
});
