import { cpSync, symlinkSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../../grader/here.ts";
import { scratch } from "../support/cli.ts";

/** Enough of a student's repo to run `dungeon` and `doctor` in. */
export function copyOfKit({ installed = true } = {}) {
  const root = scratch();
  const grader = ["bin.js", "cli.ts", "student", "units/dungeon"].map((name) => `grader/${name}`);
  for (const name of [...grader, "starter", "package.json", "package-lock.json"]) {
    cpSync(path.join(KIT, name), path.join(root, name), { recursive: true });
  }
  if (installed) symlinkSync(path.join(KIT, "node_modules"), path.join(root, "node_modules"), "junction");
  return root;
}
