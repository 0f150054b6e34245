// The staff's commands that take no class.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../grader/here.ts";
import { report, s, timeCommand } from "./time.ts";

export async function run(folder: string): Promise<void> {
  const time = async (cwd: string, lines: string[]): Promise<void> => {
    for (const line of lines) report(line, s((await timeCommand(line.split(" "), cwd)).seconds));
  };
  await time(folder, [
    "demo",
    "checks",
    "release template --phase 1",
    "release template --phase 2",
    "gradescope --only cp2",
  ]);
  const own = path.join(folder, "own");
  mkdirSync(path.join(own, "node_modules"), { recursive: true });
  symlinkSync(KIT, path.join(own, "node_modules", "guesswork"), "junction");
  writeFileSync(path.join(own, "package.json"), "{}");
  await time(own, [
    "new sorting",
    "stubs sorting",
    "check sorting --solutions",
    "audit sorting",
    "release template",
    "gradescope",
  ]);
}
