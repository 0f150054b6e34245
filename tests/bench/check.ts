// A student's commands.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, symlinkSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../grader/here.ts";
import { project } from "../../grader/project.ts";
import { baseline } from "./baseline.ts";
import { median, report, s, timeNode } from "./time.ts";

/** A copy of the kit whose starter/ is finished, so that its files can be saved. */
export function finishedCopy(folder: string): string {
  for (const name of [
    "grader",
    "starter",
    "notebooks",
    "tests/public",
    "package.json",
    "tsconfig.json",
    "jest.config.js",
  ]) {
    cpSync(path.join(KIT, name), path.join(folder, "kit", name), { recursive: true });
  }
  cpSync(path.join(KIT, "solutions"), path.join(folder, "kit", "starter"), { recursive: true });
  symlinkSync(path.join(KIT, "node_modules"), path.join(folder, "kit", "node_modules"), "junction");
  return path.join(folder, "kit");
}

/** Each run comes after a save, as a student's does. */
async function afterSaves(label: string, kit: string, args: string[]): Promise<number> {
  const seconds = await median(5, async () => {
    save(kit);
    const { code, seconds } = await timeNode(["grader/bin.js", ...args], kit);
    if (code !== 0) throw new Error(`${label} exited with ${code}.`);
    return seconds;
  });
  report(label, s(seconds));
  return seconds;
}

const save = (kit: string): void =>
  appendFileSync(path.join(kit, "starter/guessing/binary.ts"), `// ${Math.random()}\n`);

async function watch(kit: string): Promise<void> {
  const child = spawn(process.execPath, ["grader/bin.js", "check", "cp2", "--watch"], { cwd: kit });
  const answered = async (): Promise<void> => {
    for (let text = ""; !text.includes("Watching");) text += (await once(child.stdout, "data"))[0];
  };
  try {
    await answered();
    const seconds = await median(7, async () => {
      await new Promise((resolve) => setTimeout(resolve, 500));
      const started = performance.now();
      save(kit);
      await answered();
      return (performance.now() - started) / 1000;
    });
    report("check cp2 --watch, from a save to its answer", s(seconds));
  } finally {
    child.kill();
  }
}

export async function run(folder: string): Promise<void> {
  const kit = finishedCopy(folder);
  const ours = await afterSaves("check cp2", kit, ["check", "cp2"]);
  const { each } = await baseline(path.join(folder, "baseline"), { isolatedModules: false, cores: 1, each: 5 });
  report("  one ts-jest process, alone on the machine", s(each), `check takes ${(ours / each).toFixed(2)} of that`);
  await watch(kit);
  for (const { id } of project.checkpoints) if (id !== "cp2") await afterSaves(`check ${id}`, kit, ["check", id]);
  await afterSaves("play guessing --secret 5", kit, ["play", "guessing", "--strategy", "binary", "--secret", "5"]);
}
