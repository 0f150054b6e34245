import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { historyOf, unavailable } from "../../../grader/staff/history/history.ts";
import { openRepository } from "../../../grader/staff/history/stand-in.ts";
import { scratch } from "../support/cli.ts";

const ENV = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_CONFIG_GLOBAL: "/dev/null" };

export async function readHistory({ gitDir, ...request }) {
  try {
    using repository = openRepository(gitDir);
    return await historyOf(repository, request as never);
  } catch (error) {
    return unavailable(error);
  }
}

/** A new repository, driven by plain git. */
export function repo(...initOptions: string[]) {
  const folder = scratch();
  const run = (args: string[], input?: string | Buffer) => {
    const who = ["-c", "user.name=Zoë", "-c", "user.email=zoe@example.edu"];
    return execFileSync("git", [...who, ...args], {
      cwd: folder,
      env: ENV,
      input,
      stdio: "pipe",
      encoding: "utf8",
    }).trim();
  };
  const git = (...args: string[]) => run(args);
  const write = (file: string, text: string) => {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), text, { mode: 0o755 });
    return path.join(folder, file);
  };
  const commit = (subject: string, files: Record<string, string>, date = "2027-02-01T09:00:00-05:00") => {
    for (const [file, text] of Object.entries(files)) write(file, text);
    git("add", "-A");
    git("commit", "--allow-empty", "--allow-empty-message", `--date=${date}`, "-m", subject);
    return git("rev-parse", "HEAD");
  };
  git("init", "-b", "main", ...initOptions);
  return { folder, gitDir: path.join(folder, ".git"), run, git, write, commit };
}

/** A program that leaves a mark when it is run. */
export function tripwire() {
  const folder = scratch();
  const [program, mark] = [path.join(folder, "program"), path.join(folder, "mark")];
  writeFileSync(program, `#!/bin/sh\n: > '${mark}'\n`, { mode: 0o755 });
  return { program, command: `'${program}'`, mark };
}
