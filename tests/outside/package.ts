// The kit as users get it. Installing needs the npm registry.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../grader/here.ts";
import { git } from "../kit/publish/support.ts";
import { scratch } from "../kit/support/cli.ts";

/** Runs a line as if typed in a new terminal, which knows nothing of the npm script that runs these tests. */
export function typed(cwd: string, line: string, status = 0) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(INIT_CWD|npm_(package|lifecycle)_.*)$/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), FORCE_COLOR: "0" };
  const result = spawnSync(line, { cwd, env, shell: true, encoding: "utf8" });
  if (result.status !== status) throw new Error(`${line} gave ${result.status}:\n${result.stdout}${result.stderr}`);
  // Only a project's own package.json can settle install scripts, so `npm install` of the kit does warn of those.
  if (!line.includes("npm install")) expect(result.stderr).not.toMatch(/^npm warn|Warning:/m);
  return result.stdout;
}

/** The working tree as a repo of its own, so that what is not committed yet is tested too. */
export const checkout = path.join(scratch(), "guesswork");
beforeAll(() => {
  const files = git(KIT, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0").filter(Boolean);
  for (const file of files.filter((one) => existsSync(path.join(KIT, one)))) {
    cpSync(path.join(KIT, file), path.join(checkout, file));
  }
  git(checkout, "init", "-b", "main");
  git(checkout, "add", ".");
  git(checkout, "commit", "-m", "The kit");
});

export function tarball() {
  typed(checkout, "npm ci");
  return path.join(checkout, typed(checkout, "npm pack --silent").trim());
}
