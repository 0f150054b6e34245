// A course that is running on the last release takes this one as a published fix. It needs the kit's git history.
import { cpSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../grader/here.ts";
import { git, write } from "../kit/publish/support.ts";
import { guesswork, scratch } from "../kit/support/cli.ts";
import { typed } from "./package.ts";

const LAST_RELEASE = "fdc1156";

test("a student with finished work merges it with no conflict, runs npm ci, and keeps their score", () => {
  const [old, office, student] = [
    scratch(),
    write(scratch(), { "course.yaml": "format: 1\nseed: one-seed-for-both-7f3a91\n" }),
    scratch(),
  ];
  const template = path.join(office, "template");
  typed(old, `git -C "${KIT}" archive ${LAST_RELEASE} | tar -x && npm ci --loglevel error`);
  for (const phase of ["1", "2"]) {
    expect(guesswork(["release", "template", "--phase", phase], { root: old, cwd: office }).status).toBe(0);
  }

  git(office, "clone", "--branch", "update", template, student);
  cpSync(path.join(old, "solutions"), path.join(student, "starter"), { recursive: true });
  git(student, "add", "--all");
  git(student, "commit", "-m", "Finish");
  const score = /Public score: 125 of 125\./;
  expect(typed(student, "npm ci --loglevel error && npm test")).toMatch(score);

  const { stdout } = guesswork(["release", "template"], { cwd: office });
  expect(stdout).toMatch(/"workflow" scope[^]*"npm ci"/);
  git(student, "pull", "--no-rebase", "--no-edit");
  expect(git(student, "diff", "--name-only", "HEAD^1", "--", "starter", ":!starter/provided")).toBe(
    "starter/.language.d.ts\nstarter/tsconfig.json",
  );
  expect(guesswork(["check"], { root: student }).stderr).toContain("npm ci");
  expect(typed(student, "npm ci && npm test")).toMatch(score);

  // Work on the old stubs, and the notebooks as they were published, run in plain Node too.
  rmSync(path.join(student, "starter", "plot.png"));
  typed(
    student,
    "npm run plot && npm run play -- guessing --strategy jump --secret 9 && npm run play target-nine </dev/null",
  );
  expect(readdirSync(path.join(student, "starter"))).toContain("plot.png");
  typed(student, "npm run notebooks");
});
