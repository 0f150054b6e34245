import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readNotebook, wordsOf } from "../../../grader/student/lab/notebook-file.ts";
import { guesswork } from "../support/cli.ts";
import { ownCourse } from "../support/own-course.ts";
import { studentRepo, writeNotebook } from "./copy.ts";

test("a notebook is left as it was when it cannot be read, or its kernel ends", () => {
  const stubs = studentRepo();
  const file = path.join(stubs.root, "notebooks", "mine.ipynb");
  writeFileSync(file, "<<<<<<< HEAD\n{}");
  expect(guesswork(["notebooks", "mine"], { root: stubs.root })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("mine.ipynb cannot be read"),
  });
  writeNotebook(file, "1", "process.exit()");
  const before = readFileSync(file, "utf8");
  expect(guesswork(["notebooks", "mine"], { root: stubs.root }).stdout).toContain("left as it was");
  expect(readFileSync(file, "utf8")).toBe(before);
});

test("an instructor's own notebook runs on the stubs, or on the solutions, even through a helper of its own", () => {
  const code = (body: string) => `export function topK(list: number[], k: number): number[] { ${body} }`;
  const { folder, run } = ownCourse({
    "solutions/sorting/sorting.ts": code("return list.toSorted((a, b) => b - a).slice(0, k);"),
    "starter/sorting/sorting.ts": code("return [];"),
    "tests/public/sorting/top.test.ts": "",
    "notebooks/best.ts": `import { topK } from "../starter/sorting/sorting"; export const best = topK([3, 9], 1);`,
  });
  const file = path.join(folder, "notebooks", "sorting.ipynb");
  writeNotebook(
    file,
    `import { topK } from "../starter/sorting/sorting.ts"; import { best } from "./best.ts";
     import { say } from "guesswork/notebook"; say(JSON.stringify([topK([3, 9, 4], 2), best]))`,
  );
  const shown = (...flags: string[]) => [
    run("notebooks", ...flags).stdout,
    wordsOf(readNotebook(file).cells[0].outputs),
  ];
  expect(shown()).toEqual([expect.stringMatching(/^sorting.ipynb: ran to the end.*\n$/), "[[],[]]"]);
  expect(shown("--solutions")[1]).toBe("[[9,4],[9]]");
  expect(existsSync(path.join(folder, "guesswork-notebooks"))).toBe(false);
});
