// What `grade` and `regrade` share.
import { availableParallelism } from "node:os";
import type { SingleBar } from "cli-progress";
import pLimit from "p-limit";
import { some } from "../one-line.ts";
import type { ClassGrades } from "../records/class-grades.ts";
import type { StudentRecord } from "../records/types.ts";
import { saveReport, saveRun } from "../records/write.ts";

/** Enough to keep the lanes busy while repos are cloned, and few enough to hold in memory. */
const READ_AHEAD = 32;

export async function progressBar(total: number, what: string): Promise<SingleBar | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const { SingleBar, Presets } = await import("cli-progress");
  const format = `{bar} {value} of {total} ${what}`;
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true, barsize: 30 }, Presets.shades_classic);
  bar.start(total, 0);
  return bar;
}

/** Works on several items at once. After a failure it starts no more, and waits for those that are under way. */
export async function withProgress<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const bar = await progressBar(items.length, "graded");
  const failures: unknown[] = [];
  await pLimit(availableParallelism() + READ_AHEAD).map(items, async (item) => {
    if (failures.length === 0) await work(item).catch((error) => failures.push(error));
    bar?.increment();
  });
  bar?.stop();
  if (failures.length > 0) throw failures[0];
}

/** Writes the report, and shows these students in the terminal. */
export async function showClass(grades: ClassGrades, records: StudentRecord[], notices: string[]): Promise<void> {
  const { leads } = await saveReport(grades);
  console.log((await import("./summary.ts")).summary(grades, records, notices, leads));
}

/** Notes how things stand, and gives the function that ends the run: it saves, and says whose grades have fallen. */
export function beginRun(grades: ClassGrades): (records: StudentRecord[], notices: string[]) => Promise<void> {
  const { submissions } = grades.results;
  const feedback = submissions.map((record) => record.feedback);
  const before = new Map(
    submissions.map((record) => [record, record.checkpoints.map(({ id, final }) => ({ id, final }))]),
  );
  return async (records, notices) => {
    await saveRun(grades, notices, feedback);
    const fallen = records.flatMap((record) =>
      (before.get(record) ?? []).flatMap(({ id, final }) => {
        const now = record.checkpoints.find((checkpoint) => checkpoint.id === id)?.final ?? Infinity;
        return final !== null && now < final ? `${record.id} (${id}: ${final} to ${now})` : [];
      }),
    );
    if (fallen.length > 0) notices.push(`Lower than before: ${some(fallen)}`);
    await showClass(grades, records, notices);
  };
}
