import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { KIT } from "../../grader/here.ts";
import { git, read, write } from "../kit/grade/support.ts";
import { guesswork, scratch } from "../kit/support/cli.ts";
import { serverWith } from "../kit/systems/repos.ts";

const AS_TERMINAL = "data:text/javascript,process.stderr.isTTY=true";

test("feedback reaches 300 repos, of which one refuses, though the first run is killed halfway", async () => {
  const cwd = scratch();
  const ids = Array.from({ length: 300 }, (_, n) => `s${n}`);
  write(cwd, { "roster.csv": serverWith(cwd, ids) });
  expect(guesswork(["grade", "roster.csv", "--only", "cp2"], { cwd }).status).toBe(0);
  const served = () => ids.filter((id) => existsSync(path.join(cwd, `${id}.git/refs/heads/feedback`)));

  const args = ["--import", AS_TERMINAL, path.join(KIT, "grader/bin.js"), "feedback", "--push"];
  const first = spawn(process.execPath, args, { cwd });
  let bar = "";
  first.stderr.on("data", (chunk) => (bar += chunk));
  while (served().length < 150 && first.exitCode === null) await setTimeout(50);
  first.kill("SIGKILL");
  await once(first, "close");
  expect(bar).toMatch(/█.* 1\d\d of 300 repos/);
  // The pushes that were under way end by themselves.
  await setTimeout(3000);
  const done = served().length;
  expect(done).toBeLessThan(200);

  const { status, stdout } = guesswork(["feedback", "--push"], { cwd });
  expect(stdout).toMatch(/^Refused:\n {2}s0: .*\(archived\)\n/);
  expect([status, stdout]).toEqual([
    1,
    expect.stringContaining(`to ${299 - done} repos; ${done} up to date; 1 refused`),
  ]);
  for (const id of ids.slice(1)) {
    const shown = git(path.join(cwd, `${id}.git`), "show", "feedback:FEEDBACK.txt", "feedback^@");
    expect(shown).toBe(read(cwd, "grades", "feedback", `${id}.txt`).trim());
  }
}, 900_000);
