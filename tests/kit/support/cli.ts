import { spawnSync, type SpawnSyncOptions } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { KIT } from "../../../grader/here.ts";

/** Calls the command as a user does. `root` picks another copy of the kit, or a student's repo. */
export function guesswork(args: string[], { root = KIT, ...options }: SpawnSyncOptions & { root?: string } = {}) {
  const env = { ...process.env, FORCE_COLOR: "0", ...options.env };
  const bin = path.join(root, "grader", "bin.js");
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], { ...options, env, encoding: "utf8" });
  return { status, stdout, stderr };
}

const made: string[] = [];
afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A new folder, removed after the test file. Its name has a space and an accent, as users' folders do. */
export function scratch(): string {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "guesswork é ")));
  made.push(folder);
  return folder;
}
