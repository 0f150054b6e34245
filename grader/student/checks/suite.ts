// Turns the declared checks into jest tests: one for each check and submission. `check` and `grade` run this as their
// only test file. Under `npx jest` it is the set-up file, and makes tests of the checks in the file that jest is on.
import { checkpointOf } from "../results";
import { declared, grading } from "./declare";
import { type Check, Marking } from "./marking";

const { job } = grading();

const checks = new Map<string, Check>();
for (const { file, hidden } of job.checkFiles) {
  jest.requireActual(file);
  for (const check of declared.slice(checks.size)) {
    const { bonus = false } = check;
    const points = job.points?.[check.id] ?? check.points;
    checks.set(check.id, { ...check, file, hidden, bonus, points, maxScore: bonus ? 0 : points });
  }
}

const listed = job.checkpoints.flatMap((id) => [...checks.values()].filter((check) => checkpointOf(check) === id));
job.onDeclared?.(listed.map(({ id, title, hidden, bonus, maxScore }) => ({ id, title, hidden, bonus, maxScore })));

const { testPath } = expect.getState();
const chosen = new Set(
  listed
    .filter(({ id, hidden }) => id.includes(job.filter ?? "") && (!hidden || job.seed !== undefined))
    .filter(({ file }) => testPath === __filename || testPath === file),
);
if (chosen.size === 0) test.todo("no check was chosen");

job.submissions.forEach((_, index) => {
  let marking: Marking | undefined;
  for (const check of chosen) {
    test(`${check.id}: ${check.title}`, async () => {
      marking ??= new Marking(job.submissions[index], checks, chosen);
      const { status, message } = await marking.mark(check);
      if (marking.graded.checks.length === chosen.size) {
        job.onGraded(index, marking.graded);
        marking = job.submissions[index] = undefined;
      }
      // The message stands in for the stack, which would only show the grader's own frames.
      if (status !== "passed" && !check.bonus) throw { message, stack: message };
    });
  }
});
