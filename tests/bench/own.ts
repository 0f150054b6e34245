// 300 distinct submissions of an instructor's own assignment, beside one ts-jest process for each.
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../grader/here.ts";
import { pickBetween, seededChance } from "../../starter/provided/chance.ts";
import { baseline } from "./baseline.ts";
import { ANSWERS, TESTS } from "./own-assignment.ts";
import { median, report, s, timeCommand } from "./time.ts";

const SIZE = 300;
/** For each of four exports, so that about a quarter of the class has a mistake. */
const CHANCE_OF_A_MISTAKE = 0.07;

export function writeCourse(course: string, seed: number): void {
  const write = (file: string, text: string): void => {
    mkdirSync(path.dirname(path.join(course, file)), { recursive: true });
    writeFileSync(path.join(course, file), text);
  };
  write("package.json", "{}");
  write("solutions/sorting/sorting.ts", ANSWERS.map(([first]) => first).join("\n\n"));
  for (const [kind, tests] of Object.entries(TESTS)) write(`tests/${kind}/sorting/sorting.test.ts`, tests);
  mkdirSync(path.join(course, "node_modules"));
  symlinkSync(KIT, path.join(course, "node_modules", "guesswork"), "junction");
  const chance = seededChance(seed);
  for (let student = 0; student < SIZE; student++) {
    const parts = ANSWERS.map((ways) => ways.at(chance() < CHANCE_OF_A_MISTAKE ? -1 : pickBetween(0, 2, chance)));
    write(
      `class/s${student}/starter/sorting/sorting.ts`,
      `${parts.join("\n\n")}\nexport const student = ${student};\n`,
    );
  }
}

export async function run(folder: string, seed: number): Promise<void> {
  const course = path.join(folder, "own");
  writeCourse(course, seed);
  const seconds = await median(
    3,
    async (run) => (await timeCommand(["grade", "class", "--out", `out-${run}`], course)).seconds,
  );
  const { submissions } = JSON.parse(readFileSync(path.join(course, "out-0", "results.json"), "utf8"));
  const full = submissions.filter((one: { score: number; maxScore: number }) => one.score === one.maxScore).length;
  report(`grade, ${SIZE} of a 20-test assignment with its type check`, s(seconds), `${full} with full marks`);
  const { each, rate } = await baseline(path.join(folder, "own-baseline"), {
    course: { folder: course, name: "sorting" },
  });
  report("a ts-jest process each", `${s(each)} each`, `grade is ${(SIZE / seconds / rate).toFixed(1)} times as fast`);
}
