// Turns the declared checks into jest tests. Under `npx jest` this is the set-up file, and makes a test of each check in
// the file that jest is on. `check` and `grade` run it as their only test file, with all of a submission's checks in one
// test: they report the results themselves, and jest holds on to every test until its run ends.
import { checkpointOf } from "../results";
import { declared, grading } from "./declare";
import { type Check, Marking } from "./marking";

const { job, checkFiles } = grading();

const checks = new Map<string, Check>();
for (const { file, hidden } of checkFiles) {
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

if (testPath === __filename) {
  for (let number = 1; number <= job.size; number++) {
    test(`submission ${number}`, async () => {
      const marking = new Marking(await job.next(), checks, chosen);
      for (const check of chosen) await marking.mark(check);
      job.onGraded(marking.graded);
    });
  }
} else {
  let marking: Marking;
  beforeAll(async () => void (marking = new Marking(await job.next(), checks, chosen)));
  for (const check of chosen) {
    test(`${check.id}: ${check.title}`, async () => {
      const { status, message } = await marking.mark(check);
      // The message stands in for the stack, which would only show the grader's own frames.
      if (status !== "passed" && !check.bonus) throw { message, stack: message };
    });
  }
}
