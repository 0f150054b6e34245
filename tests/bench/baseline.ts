// What a course would do without this kit: one jest process with ts-jest for each submission, running plain tests.
import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import pLimit from "p-limit";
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
test("measure", () => expect(measure(linear, 0, 4, 8).mean).toBeLessThan(3));
const results = (n: number) => ({ best: n, mean: n, worst: n, stdDev: n });
test("isBetterThan", () => expect(isBetterThan(results(1), results(2))).toBe(true));
`;
const PATIENCE_MS = 10_000;

export interface Baseline {
  /** Seconds that one submission takes while every core has one. */
  each: number;
  /** Submissions a second, on all cores. */
  rate: number;
  hung: number;
  /** The rate when the time lost to hung submissions counts too. */
  rateWithHung: number;
}

/** Submissions that hang it are killed. `each` and `rate` leave them out, which favours the baseline. */
export async function baseline(
  projects: string[],
  folder: string,
  isolatedModules: boolean,
  cores = availableParallelism(),
): Promise<Baseline> {
  const jest = fileURLToPath(import.meta.resolve("jest/bin/jest"));
  const limit = pLimit(cores);
  const grade = (project: string): ReturnType<typeof timeNode> => {
    const copy = path.join(folder, path.basename(project));
    cpSync(path.join(project, "starter"), path.join(copy, "starter"), { recursive: true });
    cpSync(path.join(KIT, "starter", "provided"), path.join(copy, "starter", "provided"), { recursive: true });
    symlinkSync(path.join(KIT, "node_modules"), path.join(copy, "node_modules"), "junction");
    const compilerOptions = {
      strict: true,
      target: "ES2022",
      lib: ["ES2022"],
      module: "CommonJS",
      esModuleInterop: true,
      skipLibCheck: true,
      types: ["jest", "node"],
      isolatedModules,
    };
    const config = {
      preset: "ts-jest",
      cacheDirectory: path.join(folder, "cache"),
      moduleNameMapper: { "^(\\..*)\\.js$": "$1" },
    };
    writeFileSync(path.join(copy, "tsconfig.json"), JSON.stringify({ compilerOptions }));
    writeFileSync(path.join(copy, "package.json"), JSON.stringify({ jest: config }));
    writeFileSync(path.join(copy, "plain.test.ts"), PLAIN_TESTS);
    return timeNode([jest, "--runInBand"], copy, { timeout: PATIENCE_MS });
  };
  const timings = await Promise.all(projects.map((project) => limit(() => grade(project))));
  const finished = timings.filter(({ code }) => code !== null);
  const mean = (some: typeof timings): number => some.reduce((sum, { seconds }) => sum + seconds, 0) / some.length;
  const each = mean(finished);
  return { each, rate: cores / each, hung: timings.length - finished.length, rateWithHung: cores / mean(timings) };
}
