import { mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../../grader/here.ts";
import { GIT_ENV, write } from "../publish/support.ts";
import { guesswork, scratch } from "./cli.ts";

/** An instructor's own repo with these files, into which the kit is linked as `npm link` does it. */
export function ownCourse(files: Record<string, string> = {}) {
  const folder = write(scratch(), { "package.json": '{ "name": "my-course", "private": true }', ...files });
  mkdirSync(path.join(folder, "node_modules"));
  symlinkSync(KIT, path.join(folder, "node_modules", "guesswork"), "junction");
  return { folder, run: (...args: string[]) => guesswork(args, { cwd: folder, env: GIT_ENV }) };
}
