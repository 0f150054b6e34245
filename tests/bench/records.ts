// What the records cost: the size of the results, and one student's mark as the desk saves it.
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { viewGrades } from "../../grader/staff/grade/open.ts";
import { applyMarks } from "../../grader/staff/records/write.ts";
import { writeClass } from "./class.ts";
import { median, report, timeCommand } from "./time.ts";

const SIZE = 300;

export async function run(folder: string, seed: number): Promise<void> {
  const out = path.join(folder, "records");
  await writeClass(path.join(folder, "records-class"), SIZE, "folders", seed);
  await timeCommand(["grade", "records-class", "--only", "cp2,cp3", "--out", out], folder);
  report(
    `results.json, ${SIZE} on cp2 and cp3`,
    `${(statSync(path.join(out, "results.json")).size / 1e6).toFixed(1)} MB`,
  );

  mkdirSync(path.join(out, "marks"));
  const mark = (first: number): void => {
    const rows = Array.from({ length: SIZE }, (_, student) => `s${student},${student === 0 ? first : 8},Clear work\n`);
    writeFileSync(path.join(out, "marks", "ta.csv"), `id,review,comment\n${rows.join("")}`);
  };
  mark(10);
  const grades = await viewGrades({ out });
  await applyMarks(grades);
  const seconds = await median(9, async (run) => {
    mark(run);
    const started = performance.now();
    await applyMarks(grades);
    return (performance.now() - started) / 1000;
  });
  report("one changed mark, into the total, the CSV and the feedback", `${(1000 * seconds).toFixed(0)} ms`);
}
