// The same 300 zips, in a folder and as each course system's download, and the commands that send grades back.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../grader/here.ts";
import { zipOf } from "../../grader/staff/systems/zip-of.ts";
import * as systems from "../kit/systems/downloads.ts";
import { serverWith } from "../kit/systems/repos.ts";
import { writeClass } from "./class.ts";
import { median, report, s, timeCommand, timeNode } from "./time.ts";

const SIZE = 300;
const COURSE =
  "format: 1\nseed: bench\ncheckpoints: [cp2]\ntimeZone: America/New_York\ndeadlines: { cp2: 2026-02-08 23:59 }\n";

export async function run(folder: string, seed: number): Promise<void> {
  const projects = await writeClass(path.join(folder, "zips"), SIZE, "zips", seed);
  const letters = (n: number): string => [...String(n)].map((digit) => "abcdefghij"[Number(digit)]).join("");
  const members = projects.map((_, n) => ({
    login: `s${n}`,
    first: "Sample",
    last: `S${letters(n)}`,
    number: 1000 + n,
  }));
  const handings = members.map((one, n) => {
    return { by: [one], at: "2026-02-08T10:00:00", files: { "project.zip": readFileSync(`${projects[n]}.zip`) } };
  });
  writeFileSync(path.join(folder, "course.yaml"), COURSE.replace("bench", String(seed).padEnd(16, "0")));
  const seconds = async (...args: string[]): Promise<number> => (await timeCommand(args, folder)).seconds;
  const grade = (name: string, ...args: string[]): Promise<number> =>
    median(3, (run) => seconds("grade", ...args, "--out", `${name}-${run}`));

  const plain = await grade("zips", "zips");
  report(`${SIZE} zips`, s(plain));
  for (const name of ["canvas", "moodle", "brightspace", "blackboard", "gradescope"] as const) {
    const { download, sheet } = systems[name](members, handings);
    writeFileSync(path.join(folder, `${name}.zip`), await zipOf(Object.entries(download)));
    writeFileSync(path.join(folder, `${name}.csv`), sheet);
    const time = await grade(name, `${name}.zip`, "--roster", `${name}.csv`);
    report(`${SIZE} uploads from ${name}, with its roster`, s(time), `${(time / plain).toFixed(2)} times the zips`);
    if (name !== "gradescope") report(`guesswork ${name}`, s(await seconds(name, `${name}.csv`, "--out", `${name}-0`)));
  }

  const roster = serverWith(
    folder,
    members.map(({ login }) => login),
  );
  writeFileSync(path.join(folder, "repos.csv"), roster);
  await seconds("grade", "repos.csv");
  for (const label of [`feedback --push to ${SIZE} local repos`, "the same again"]) {
    // One of the repos refuses.
    const { seconds, code } = await timeNode([path.join(KIT, "grader", "bin.js"), "feedback", "--push"], folder);
    if (code !== 1) throw new Error(`guesswork feedback --push exited with ${code}.`);
    report(label, s(seconds));
  }
}
