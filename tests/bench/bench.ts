import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { KIT } from "../../grader/here.ts";
import { project } from "../../grader/project.ts";
import { UsageError } from "../../grader/engine/usage-error.ts";
import { baseline } from "./baseline.ts";
import { type Form, FORMS, writeClass } from "./class.ts";
import { median, report, timeCommand, timeNode } from "./time.ts";
import { benchEverySecret, benchFilterSet, benchSolve } from "./units.ts";

type Part = (folder: string, seed: number) => Promise<void>;

const s = (seconds: number): string => `${seconds.toFixed(2)} s`;

async function grade(folder: string, size: number, form: Form, seed: number): Promise<number> {
  const name = `${form}-${size}`;
  await writeClass(path.join(folder, name), size, form, seed);
  const given = form === "repos" ? `${name}.csv` : name;
  const args = (run: number): string[] => ["grade", given, "--only", "cp2,cp3", "--out", `${name}-${run}`];
  const first = await timeCommand(args(0), folder, true);
  const seconds =
    size > 300 ? first.seconds : await median(3, async (run) => (await timeCommand(args(run + 1), folder)).seconds);
  const each = `${((1000 * seconds) / size).toFixed(1)} ms each`;
  report(`grade --only cp2,cp3, ${size} as ${form}`, s(seconds), each, `${first.peakMB.toFixed(0)} MB`);
  if (form === "folders")
    report(
      "  the CSV, feedback and report again (marks)",
      s((await timeCommand(["marks", "--out", `${name}-0`], folder)).seconds),
    );
  return size / seconds;
}

/** A copy of the kit whose starter/ is finished, so that its files can be saved. */
function finishedCopy(folder: string): string {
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

const PARTS: Record<string, Part> = {
  async check(folder, seed) {
    const kit = finishedCopy(folder);
    const ours = await afterSaves("check cp2", kit, ["check", "cp2"]);
    const projects = await writeClass(path.join(folder, "class"), 6, "folders", seed);
    const { each } = await baseline(projects, path.join(folder, "baseline"), false, 1);
    report("  one ts-jest process, alone on the machine", s(each), `check takes ${(ours / each).toFixed(2)} of that`);
    await watch(kit);
    for (const { id } of project.checkpoints) if (id !== "cp2") await afterSaves(`check ${id}`, kit, ["check", id]);
    await afterSaves("plot", kit, ["plot"]);
  },
  async class(folder, seed) {
    const rate = await grade(folder, 300, "folders", seed);
    const sample = Array.from({ length: 40 }, (_, student) => path.join(folder, "folders-300", `s${student}`));
    for (const isolated of [false, true]) {
      const plain = await baseline(sample, path.join(folder, `baseline-${isolated}`), isolated);
      const label = `  a ts-jest process each, ${isolated ? "isolatedModules" : "defaults"}`;
      report(
        label,
        `${s(plain.each)} each`,
        `grade is ${(rate / plain.rate).toFixed(1)} times as fast`,
        `or ${(rate / plain.rateWithHung).toFixed(1)} with the ${plain.hung} of 40 that hung`,
      );
    }
    report("grade, 300 as folders, every checkpoint", s((await timeCommand(["grade", "folders-300"], folder)).seconds));
  },
  async forms(folder, seed) {
    for (const form of FORMS) {
      for (const size of form === "folders" ? [1, 30] : [1, 30, 300]) await grade(folder, size, form, seed);
    }
  },
  async large(folder, seed) {
    for (const form of FORMS) {
      await grade(path.join(folder, form), 3000, form, seed);
      rmSync(path.join(folder, form), { recursive: true });
    }
  },
  async staff(folder) {
    const release = ["release", "template", "--phase"];
    for (const args of [["demo"], [...release, "1"], [...release, "2"], ["gradescope", "--only", "cp2"]]) {
      report(args.join(" "), s((await timeCommand(args, folder)).seconds));
    }
  },
  async notebooks(folder) {
    const kit = finishedCopy(folder);
    for (const name of readdirSync(path.join(kit, "notebooks")).filter((file) => file.endsWith(".ipynb"))) {
      const { code, seconds } = await timeNode(["grader/bin.js", "notebooks", name[0]], kit);
      report(`notebooks ${name}`, code === 0 ? s(seconds) : "failed");
    }
  },
  async units() {
    for (const { label, figures } of [benchFilterSet(), benchEverySecret(), benchSolve()]) {
      report(label);
      for (const [name, figure] of Object.entries(figures)) report(`  ${name}`, figure.toPrecision(4));
    }
  },
};

async function bench(names: string[], seed = randomInt(1e9)): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new UsageError(`there is no benchmark "${unknown}". They are ${Object.keys(PARTS).join(", ")}.`);
  console.log(`Node ${process.version}, ${availableParallelism()} ${process.arch} cores, --seed ${seed}\n`);
  for (const name of names.length > 0 ? names : Object.keys(PARTS)) {
    const folder = mkdtempSync(path.join(tmpdir(), "guesswork-bench-"));
    await PARTS[name](folder, seed).finally(() => rmSync(folder, { recursive: true, force: true }));
  }
}

const { positionals, values } = parseArgs({ allowPositionals: true, options: { seed: { type: "string" } } });
await bench(positionals, values.seed === undefined ? undefined : Number(values.seed));
