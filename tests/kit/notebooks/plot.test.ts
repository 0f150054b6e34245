import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { inflateSync } from "node:zlib";
import { KIT } from "../../../grader/here.ts";
import { costOf, stepsOf, worstCase } from "../../../notebooks/guessing.ts";
import { random } from "../../../starter/provided/guessing/index.ts";
import { guesswork } from "../support/cli.ts";
import { gradeVariants } from "../support/grade.ts";
import { studentRepo } from "./copy.ts";

const ALL = ["linear", "binary", "jump", "lucky", "possible", "clever", "optimal", "measure"];
const SAVED = readFileSync(path.join(KIT, "solutions/plot.png"));
// Processors compress differently, so PNGs are compared by their palette and their pixels.
const pictureIn = (png: Buffer) =>
  Buffer.concat([png.subarray(0, png.indexOf("IDAT") - 4), inflateSync(png.subarray(png.indexOf("IDAT") + 4))]);
const squeezed = (text: string) => text.replace(/ +/g, " ");

test("the solutions give the documented table, their ranking, and the saved pictures", () => {
  const { root } = studentRepo({ finish: ALL });
  const { status, stdout } = guesswork(["plot"], { root });
  expect(status).toBe(0);
  expect(squeezed(stdout)).toContain(`
 linear 1 50.50 100 28.87
 binary 6 6.72 7 0.45
 jump 2 11.72 20 4.00
 lucky 1 10.59 13 2.63
 clever 0 5.73 7 1.43
`);
  expect([...stdout.matchAll(/^ +\d\. (\w+)/gm)].map(([, name]) => name).join(" ")).toBe(
    "optimal clever binary lucky jump linear random",
  );
  expect(stdout).toMatch(/100 ┼.* linear 100\n[^]* 20 ┤.* jump 20\n.* lucky 13\n[^]* binary 7\n/);
  const png = readFileSync(path.join(root, "starter/plot.png"));
  expect(pictureIn(png).equals(pictureIn(SAVED))).toBe(true);
  expect(png.length).toBeLessThan(25_000);
  expect(readFileSync(path.join(KIT, "docs/images/plot.png")).equals(SAVED)).toBe(true);
});

test("untouched stubs get no picture, which would earn its points for nothing", () => {
  const { root } = studentRepo();
  const { status, stdout } = guesswork(["plot"], { root });
  expect([status, existsSync(path.join(root, "starter/plot.png"))]).toEqual([1, false]);
  expect(stdout).not.toContain("solutions");
});

test("with half the stubs written it plots those, and names the rest", () => {
  const { root } = studentRepo({ finish: ["linear", "binary"] });
  const { status, stdout } = guesswork(["plot", "--min", "500", "--max", "517"], { root });
  expect([status, existsSync(path.join(root, "starter/plot.png"))]).toEqual([0, true]);
  expect(stdout).toMatch(/linear 17\n[^]*binary 5\n/);
  expect(stdout.match(/\w+(?= is not written yet)/g)).toEqual(["jump", "lucky", "clever", "optimal", "measure"]);
});

test("a faulty strategy is left out with its replay, and the figures are the student's own", () => {
  const { root, write, writeStrategy } = studentRepo({ finish: ["linear"] });
  writeStrategy("binary", "console.log('noise'); return min;");
  writeStrategy("lucky", "for (;;) keeper.askIfEqual(-1);");
  writeStrategy("clever", "return keeper.isStillPossible(0) ? 0 : 1;");
  write(
    "guessing/measure.ts",
    `export const measure = (_, min, max, rounds) => ({ best: min, mean: rounds, worst: max, stdDev: 0 });
     export const isBetterThan = () => true;`,
  );
  const { status, stdout } = guesswork(["plot", "--max", "9", "--rounds", "7"], { root });
  expect(status).toBe(1);
  expect(squeezed(stdout)).toContain("linear 0 7.00 9 0.00\n random");
  expect(stdout).toContain("linear and random are each better than the other");
  expect(stdout).toContain("Replay: npm run play -- guessing --strategy binary --min 0 --max 2 --secret 1\n");
  expect(stdout).toMatch(/lucky had not finished after \d+ questions/);
  expect(stdout).toMatch(/clever returned \d on \[0, 9\), but the secret was \d/);
  expect(stdout).not.toContain("noise");
});

test("a measure that returns too little is explained", () => {
  const { root, write } = studentRepo();
  write("guessing/measure.ts", "export const measure = () => ({ best: 1 }), isBetterThan = () => true;");
  expect(guesswork(["plot"], { root }).stdout).toContain("measure returned { best: 1 }, but");
});

test.each([
  ["--max 2001", "2000 numbers at most"],
  ["--rounds 0", "from 1 to 100000"],
  ["--min 100", "is empty"],
])("%s is a wrong call", (words, cause) => {
  expect(guesswork(["plot", ...words.split(" ")])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test("cp3/plot wants a whole PNG, and waits while there is none", async () => {
  const plots = [SAVED, null, Buffer.from("not a picture"), Buffer.alloc(0), SAVED.subarray(0, 5000)];
  const variants = plots.map((plot) => ({ "plot.png": plot }));
  const graded = await gradeVariants(variants, { checkpoints: ["cp3"], filter: "cp3/plot" });
  const statuses = graded.map(({ checks }) => checks.find(({ id }) => id === "cp3/plot")!.status);
  expect(statuses).toEqual(["passed", "todo", "failed", "failed", "failed"]);
});

test.each([
  [() => costOf(random, 0, 10, 50), "50 is not in the range [0, 10)"],
  [() => stepsOf(random, 0, 10, 10), "10 is not in the range [0, 10)"],
  [() => worstCase(random, 5, 5), "[5, 5) is no range"],
  [() => worstCase(random, 0, 2.5), "[0, 2.5) is no range"],
  [() => worstCase(random, 0, 1e9), "To play one secret, use costOf"],
])("a wrong call in a notebook is not blamed on the strategy (%#)", (call, cause) => {
  expect(call).toThrow(cause);
});
