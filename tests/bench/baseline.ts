// The best that a course would do without this kit: a jest process with ts-jest for each submission, one on each core. It
// loads only jest's types, runs 45 plain tests on right programs, and finds all but the student's files in its cache.
import { appendFileSync, cpSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { KIT } from "../../grader/here.ts";
import { timeNode } from "./time.ts";

const PLAIN_TESTS = `
import { Dealer, keeperOf, Strategy } from "./starter/provided/guessing";
import { binary } from "./starter/guessing/binary";
import { clever } from "./starter/guessing/clever";
import { jump } from "./starter/guessing/jump";
import { linear } from "./starter/guessing/linear";
import { lucky } from "./starter/guessing/lucky";
import { isBetterThan, measure } from "./starter/guessing/measure";
import { firstPossible, possibleCount } from "./starter/guessing/possible";

const strategies: Record<string, Strategy> = { linear, binary, jump, lucky, clever };
for (const [name, strategy] of Object.entries(strategies)) {
  for (const [min, max] of [[0, 1], [0, 2], [0, 3], [0, 16], [5, 18], [40, 57], [0, 100], [1000, 1031]]) {
    test(name + " on " + [min, max], () => {
      const secrets = Array.from({ length: max - min }, (_, i) => min + i);
      expect(secrets.map((secret) => strategy(keeperOf(secret), min, max))).toEqual(secrets);
    });
  }
}
test("possibleCount", () => expect(possibleCount(keeperOf(1), 0, 3)).toBe(4));
test("firstPossible", () => expect(firstPossible(new Dealer(0, 4).deal(), 2, 3)).toBe(2));
test("measure's best", () => expect(measure(linear, 0, 4, 8).best).toBe(1));
test("measure", () => expect(measure(linear, 0, 4, 8).mean).toBeLessThan(3));
const results = (n: number) => ({ best: n, mean: n, worst: n, stdDev: n });
test("isBetterThan", () => expect(isBetterThan(results(1), results(2))).toBe(true));
`;

/** An instructor's own assignment, in place of the guessing game. */
interface Course {
  folder: string;
  name: string;
}

interface BaselineOptions {
  isolatedModules?: boolean;
  cores?: number;
  each?: number;
  course?: Course;
}

export interface Baseline {
  /** Seconds that one submission takes while every core has one. */
  each: number;
  /** Submissions a second, on all cores. */
  rate: number;
}

/** Gives a function that grades a new submission in this folder. The folder stays the same, since the cache goes by path. */
function graderIn(folder: string, isolatedModules: boolean, course?: Course): () => Promise<number> {
  const { folder: home, name } = course ?? { folder: KIT, name: "guessing" };
  const work = path.join(folder, "starter", name);
  const given = course ? "tests" : "starter/provided";
  cpSync(path.join(home, "solutions", name), work, { recursive: true });
  cpSync(path.join(home, given), path.join(folder, given), { recursive: true });
  symlinkSync(path.join(KIT, "node_modules"), path.join(folder, "node_modules"), "junction");
  const compilerOptions = {
    ...{ strict: true, target: "ES2022", lib: ["ESNext"], module: "CommonJS", esModuleInterop: true },
    ...{ allowImportingTsExtensions: true, noEmit: true, skipLibCheck: true, types: ["jest"], isolatedModules },
  };
  const jest = { preset: "ts-jest", cacheDirectory: path.join(folder, ".cache") };
  writeFileSync(path.join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  writeFileSync(path.join(folder, "package.json"), JSON.stringify({ jest }));
  if (!course) writeFileSync(path.join(folder, "plain.test.ts"), PLAIN_TESTS);
  return async () => {
    for (const file of readdirSync(work)) appendFileSync(path.join(work, file), `// ${Math.random()}\n`);
    const { code, seconds } = await timeNode(
      [fileURLToPath(import.meta.resolve("jest/bin/jest")), "--runInBand"],
      folder,
    );
    if (code !== 0) throw new Error(`The baseline's tests failed in ${folder}.`);
    return seconds;
  };
}

/** Each core grades one submission to warm its cache, and then `each` more. */
export async function baseline(
  folder: string,
  { isolatedModules = false, cores = availableParallelism(), each = 10, course }: BaselineOptions,
): Promise<Baseline> {
  const totals = Array.from({ length: cores }, async (_, core) => {
    const grade = graderIn(path.join(folder, String(core)), isolatedModules, course);
    await grade();
    let seconds = 0;
    for (let student = 0; student < each; student++) seconds += await grade();
    return seconds;
  });
  const mean = (await Promise.all(totals)).reduce((a, b) => a + b) / (cores * each);
  return { each: mean, rate: cores / mean };
}
