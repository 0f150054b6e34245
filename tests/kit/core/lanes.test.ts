// What happens to a class when the system kills one of the grader's processes.
import type { ChildProcess } from "node:child_process";
import path from "node:path";
import { gradeAll } from "../../../grader/staff/grade-all";
import * as child from "../../../grader/student/child";
import type { Graded } from "../../../grader/student/results";
import { withChanges } from "../../programs/program";
import { lost } from "../support/grade";

/** Grades a class whose odd-numbered students have a syntax error, and kills a process after the first result. */
async function gradeKilling(victim: string): Promise<Graded[]> {
  const started = jest.spyOn(child, "startChild");
  const results: Graded[] = [];
  await gradeAll({
    items: Array.from({ length: 30 }, (_, student) => student),
    selection: { checkpoints: ["cp2"], seed: "a test seed" },
    read: (student) => withChanges(student % 2 ? { "guessing/lucky.ts": "}" } : {}),
    onGraded(student, graded) {
      const at = started.mock.calls.findIndex(([file]) => path.basename(file) === victim);
      if (student === 0) (started.mock.results[at].value as ChildProcess).kill("SIGKILL");
      expect(results[student]).toBeUndefined();
      results[student] = graded;
    },
  });
  started.mockRestore();
  return results;
}

test.each(["lane.ts", "server.ts"])("when %s is killed, every student still gets their own result", async (victim) => {
  const results = await gradeKilling(victim);
  expect(results.map((graded) => [graded.status, lost(graded).length > 0])).toEqual(
    Array.from({ length: 30 }, (_, student) => ["graded", student % 2 === 1]),
  );
});
