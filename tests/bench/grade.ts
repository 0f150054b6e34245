// The headline: a class of 300, beside one ts-jest process for each submission.
import path from "node:path";
import { baseline } from "./baseline.ts";
import { type Form, type Mix, writeClass } from "./class.ts";
import { median, report, s, timeCommand } from "./time.ts";

/** Times a first and a second collection, and gives the first's submissions a second. */
export async function timeGrade(
  folder: string,
  size: number,
  form: Form,
  seed: number,
  mix: Mix = "usual",
): Promise<number> {
  const name = `${mix}-${form}-${size}`;
  await writeClass(path.join(folder, name), size, form, seed, mix);
  const given = form === "repos" ? `${name}.csv` : name;
  const args = (run: number): string[] => ["grade", given, "--only", "cp2,cp3", "--out", `${name}-${run}`];
  const first = await timeCommand(args(0), folder, true);
  const seconds =
    size === 300 && form === "folders"
      ? await median(3, async (run) => (await timeCommand(args(run + 1), folder)).seconds)
      : first.seconds;
  const each = `${((1000 * seconds) / size).toFixed(1)} ms each`;
  report(`grade --only cp2,cp3, ${size} as ${form}, ${mix} class`, s(seconds), each, `${first.peakMB.toFixed(0)} MB`);
  const again = (await timeCommand(args(0), folder)).seconds;
  report("  again, unchanged", s(again), `${(again / seconds).toFixed(2)} of the first time`);
  return size / seconds;
}

export async function run(folder: string, seed: number): Promise<void> {
  const rates = [await timeGrade(folder, 300, "folders", seed), await timeGrade(folder, 300, "folders", seed, "rough")];
  for (const isolatedModules of [false, true]) {
    const { each, rate } = await baseline(path.join(folder, `baseline-${isolatedModules}`), { isolatedModules });
    const [usual, rough] = rates.map((ours) => (ours / rate).toFixed(1));
    const label = `a ts-jest process each${isolatedModules ? ", isolatedModules" : ""}`;
    report(label, `${s(each)} each`, `grade is ${usual} times as fast`, `${rough} on the rough class`);
  }
  for (const args of [["grade", "usual-folders-300"], ["marks"], ["regrade"]]) {
    report(`${args[0]}, 300 on every checkpoint`, s((await timeCommand(args, folder)).seconds));
  }
}
