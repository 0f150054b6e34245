// `plot`, the kernel and each notebook, on the solutions.
import { statSync } from "node:fs";
import path from "node:path";
import { Kernel } from "../../grader/student/lab/kernel.ts";
import { notebooksIn } from "../../grader/student/lab/places.ts";
import { finishedCopy } from "./check.ts";
import { median, report, s, timeNode } from "./time.ts";

async function secondsOf(job: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await job();
  return (performance.now() - started) / 1000;
}

export async function run(folder: string): Promise<void> {
  const kit = finishedCopy(folder);
  async function command(...args: string[]): Promise<number> {
    const { code, seconds } = await timeNode(["grader/bin.js", ...args], kit);
    if (code !== 0) throw new Error(`${args.join(" ")} exited with ${code}.`);
    return seconds;
  }
  const plot = await median(5, () => command("plot"));
  report("plot", s(plot), `${Math.round(statSync(path.join(kit, "starter/plot.png")).size / 1000)} KB`);
  report("plot --max 2000", s(await command("plot", "--max", "2000")));

  const cwd = path.join(kit, "notebooks");
  const started = performance.now();
  using kernel = await Kernel.start({ cwd, launcher: path.join(cwd, "kernel", "launch.js") });
  report("the kernel, until it answers", s((performance.now() - started) / 1000));
  report("a cell", s(await median(9, (at) => secondsOf(() => kernel.execute(`const n = ${at}; n + 1`)))));
  report("2,000 prints", s(await secondsOf(() => kernel.execute("for (let i = 0; i < 2000; i++) console.log(i);"))));
  for (const name of notebooksIn(cwd).map((file) => path.basename(file))) {
    report(`notebooks ${name}`, s(await command("notebooks", name)));
  }
}
