import path from "node:path";
import { type Cell, joined, readNotebook, wordsOf } from "../../grader/student/lab/notebook-file.ts";
import { NOTEBOOKS, notebooksIn } from "../../grader/student/lab/places.ts";
import { awaitedStubs, runNotebook } from "../../grader/student/lab/rerun.ts";
import { studentRepo } from "../kit/notebooks/copy.ts";
import { guesswork } from "../kit/support/cli.ts";

const NAMES = notebooksIn(NOTEBOOKS).map((file) => path.basename(file));
const stubs = studentRepo();

// What `check` says belongs to the checks, whose wording has tests of its own.
const said = ({ source, outputs }: Cell) => (joined(source).startsWith("await check(") ? "" : wordsOf(outputs));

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
