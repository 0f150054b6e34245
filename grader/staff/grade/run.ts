// What `grade`, `regrade` and `marks` share. The lanes start first, and the rest loads while they work.
import type { SingleBar } from "cli-progress";
import type { StudentFiles } from "../../engine/files.ts";
import type { CheckResult, Graded } from "../../engine/results.ts";
import { refuseUnknownChecks } from "../course/course.ts";
import { gradeAll } from "../grade-all.ts";
import { some } from "../one-line.ts";
import type { CheckpointRecord, Mark, StudentRecord } from "../records/index.ts";
import type { Book } from "../records/book.ts";

export interface Run<Item> {
  items: Item[];
  checkpoints: string[];
  read(item: Item): Promise<StudentFiles | undefined>;
  onGraded(item: Item, graded: Graded): void;
}

/** Most verdicts are the same for most students, so a class keeps one copy of each. */
function sharing(): (check: CheckResult) => CheckResult {
  const seen = new Map<string, CheckResult>();
  return (check) => {
    if (check.status === "failed" || check.figure !== undefined || check.detail) return check;
    const key = `${check.id} ${check.status} ${check.message}`;
    return seen.get(key) ?? (seen.set(key, check) && check);
  };
}

async function progressBar(total: number): Promise<SingleBar | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const { SingleBar, Presets } = await import("cli-progress");
  const format = "{bar} {read} read, {value} of {total} graded";
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true, barsize: 30 }, Presets.shades_classic);
  bar.start(total, 0, { read: 0 });
  return bar;
}

export async function run<Item>(
  { course, results }: Book,
  { items, checkpoints, read, onGraded }: Run<Item>,
): Promise<void> {
  const bar = await progressBar(items.length);
  const share = sharing();
  let [opened, done] = [0, 0];
  try {
    await gradeAll({
      items,
      selection: { checkpoints, seed: results.seed, points: course.points },
      async read(item) {
        const files = await read(item);
        bar?.update({ read: ++opened });
        return files;
      },
      onGraded(item, graded) {
        if (done++ === 0) refuseUnknownChecks(course, graded.checks);
        onGraded(item, { ...graded, checks: graded.checks.map(share) });
        bar?.update(done);
      },
    });
  } finally {
    bar?.stop();
  }
}

/** Writes everything, and shows these students. */
export async function finish(
  book: Book,
  marks: Map<StudentRecord, Mark[]>,
  records: StudentRecord[],
  notices: string[] = [],
): Promise<void> {
  await (await import("../records/write.ts")).writeBook(book, marks);
  console.log((await import("./summary.ts")).summary(book, records, notices));
}

/** A notice of the students who now score less than they did in these results. */
export function drops(before: Map<StudentRecord, CheckpointRecord[]>): string[] {
  const fallen = [...before].flatMap(([record, had]) =>
    had.flatMap(({ id, score }) => {
      const now = record.checkpoints.find((checkpoint) => checkpoint.id === id)?.score ?? score;
      return now < score ? `${record.id} (${id}: ${score} to ${now})` : [];
    }),
  );
  return fallen.length > 0 ? [`Lower than before: ${some(fallen)}`] : [];
}
