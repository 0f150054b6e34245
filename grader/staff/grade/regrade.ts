import { chooseCheckpoints } from "../course/course.ts";
import { some } from "../one-line.ts";
import { studentCalled } from "../records/class-grades.ts";
import { marksOf } from "../records/write.ts";
import { Checker } from "./checker.ts";
import type { GradeFlags } from "./flags.ts";
import { takeGrades } from "./open.ts";
import { beginRun, withProgress } from "./run.ts";

/** Runs today's checks and points on the kept files of every attempt. What was seen, and when, stays as it is. */
export async function regrade(flags: Partial<GradeFlags>): Promise<void> {
  using grades = await takeGrades(flags);
  const { submissions } = grades.results;
  const chosen = chooseCheckpoints(
    grades.course,
    flags.only,
    submissions.flatMap(({ checkpoints }) => checkpoints.map(({ id }) => id)),
  );
  const student = flags.student === undefined ? undefined : studentCalled(submissions, flags.student);
  const records = submissions.filter(
    (record) => !student || record === student || (student.team && record.team === student.team),
  );
  await marksOf(grades);
  const finish = beginRun(grades);

  // Checkpoints that were collected together are checked together again.
  const pieces = records.flatMap((record) => {
    const own = record.checkpoints.filter(({ id }) => chosen.includes(id));
    return [...Map.groupBy(own, ({ work }) => work).values()].map((checkpoints) => ({ record, checkpoints }));
  });
  const failed = new Set<string>();
  for (const [ids, group] of Map.groupBy(pieces, ({ checkpoints }) => checkpoints.map(({ id }) => id).join())) {
    using checker = new Checker(grades, ids.split(","), { reuse: false });
    await withProgress(group, async ({ record, checkpoints }) => {
      for (const observed of checkpoints) if (!(await checker.checkAll(observed))) failed.add(record.id);
    });
  }
  if (failed.size > 0) process.exitCode = 1;
  const notice = `Not all regraded, since the grader broke or kept files are damaged ("grade" restores those that it finds again): ${some([...failed])}`;
  await finish(records, failed.size > 0 ? [notice] : []);
}
