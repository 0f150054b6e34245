// format-1/ was written by version 0.1.0, from model-written submissions. Only the paths in it have been shortened.
import { cpSync } from "node:fs";
import path from "node:path";
import { readKeptWork } from "../../../grader/staff/records/kept-work.ts";
import { guesswork, scratch } from "../support/cli.ts";
import { read, resultsIn } from "./support.ts";

const FIXTURE = path.join(import.meta.dirname, "format-1");
const cwd = scratch();
cpSync(FIXTURE, cwd, { recursive: true });

const whole = ({ id, name, status, score, maxScore, total, maxTotal, marks, checks, checkpoints }) => ({
  ...{ id, name, status, score, maxScore, total, maxTotal, checks },
  marks: marks.map(({ item, score, comment }) => ({ item, score, comment })),
  checkpoints: checkpoints.map(({ id, work, commit, history, daysLate, penalty, final }) => {
    return { id, work, commit, history, daysLate, penalty, final };
  }),
});

test("results of format 1 open whole, and marks changes no total", () => {
  expect(guesswork(["marks"], { cwd })).toMatchObject({ status: 0, stderr: "" });
  const [before, after] = [resultsIn(FIXTURE), resultsIn(cwd)];
  expect([before.format, after.format, after.seed]).toEqual([1, 2, before.seed]);
  expect(after.submissions.map(({ total }) => total)).toEqual([48.5, 36, 32, 12, 36, 40]);
  expect(after.submissions.map(whole)).toEqual(before.submissions.map(whole));
  expect(read(cwd, "grades/feedback/cy.txt")).toMatch(/Attempt 1: .*31 points, replaced\n.*Attempt 2: .*\(counts\)/);
  expect(readKeptWork(path.join(cwd, "grades"), after.submissions[0].checkpoints[0].work).contents.size).toBe(6);
});

test("regrade checks the result that was replaced too", () => {
  expect(guesswork(["regrade"], { cwd })).toMatchObject({ status: 0, stderr: "" });
  const { submissions } = resultsIn(cwd);
  expect(submissions.map(({ total }) => total)).toEqual([48.5, 36, 32, 12, 36, 40]);
  expect(read(cwd, "grades/feedback/cy.txt")).toMatch(/Attempt 1: .*31 points\n/);
});
