import { chooseCheckpoints } from "../course/course.ts";
import { groupBy } from "../course/students.ts";
import { some } from "../one-line.ts";
import { readKeptWork } from "../records/index.ts";
import { marksOf, studentCalled } from "../records/book.ts";
import { put, resultFor } from "../records/update.ts";
import type { GradeFlags } from "./commands.ts";
import { openBook } from "./open.ts";
import { drops, finish, run } from "./run.ts";

/** Runs today's checks and points on the very files that were graded before. Commits and times stay as they are. */
export async function regrade(flags: GradeFlags): Promise<void> {
  const book = await openBook(flags);
  const { outDir, course, results } = book;
  const chosen = chooseCheckpoints(course, flags.only);
  const records =
    flags.student === undefined ? results.submissions : [studentCalled(results.submissions, flags.student)];
  const marks = await marksOf(book);
  const before = new Map(records.map((record) => [record, record.checkpoints.filter(({ id }) => chosen.includes(id))]));

  // Checkpoints that were graded on the same files are graded together again.
  const pieces = [...before].flatMap(([record, had]) =>
    [...groupBy(had, ({ work }) => (work ? [work] : []))].map(([work, parts]) => ({ record, work, parts })),
  );
  const failed = new Set<string>();
  for (const [ids, items] of groupBy(pieces, ({ parts }) => [parts.map(({ id }) => id).join()])) {
    await run(book, {
      items,
      checkpoints: ids.split(","),
      read: async ({ work }) => readKeptWork(outDir, work),
      onGraded({ record, parts }, graded) {
        for (const part of parts) {
          const result = resultFor(part.id, part, graded, course);
          if (result.checkpoint.status === "graded") put(record, result);
          else failed.add(record.id);
        }
      },
    });
  }
  const notices =
    failed.size > 0 ? [`Not regraded, since the kept files are gone or the grader broke: ${some([...failed])}`] : [];
  if (failed.size > 0) process.exitCode = 1;
  await finish(book, marks, records, [...notices, ...drops(before)]);
}
