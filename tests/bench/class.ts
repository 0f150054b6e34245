// A class of distinct, model-written submissions, drawn from the sample programs.
import { execFileSync } from "node:child_process";
import { createWriteStream, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { pathToFileURL } from "node:url";
import { ZipFile } from "yazl";
import { KIT } from "../../grader/here.ts";
import { pickBetween, seededChance } from "../../starter/provided/chance.ts";
import { finishedDungeon } from "../programs/dungeon/index.ts";
import { right, wrong } from "../programs/guessing/index.ts";
import { type Changes, withChanges } from "../programs/program.ts";

/** "repos" are clones too, but `grade` is given their roster and clones each. */
export const FORMS = ["folders", "clones", "zips", "repos"] as const;
export type Form = (typeof FORMS)[number];

const FILES = ["linear", "binary", "jump", "lucky", "possible", "clever", "measure"].map(
  (name) => `guessing/${name}.ts`,
);
const stubOf = (file: string): string => readFileSync(path.join(KIT, "starter", file), "utf8");

/**
 * In the usual class, a quarter of the students have one wrong file. In the rough one, about 12% of all files are wrong and
 * 3% untouched, so two students in three lose points, and one in 30 also loops for ever.
 */
export type Mix = "usual" | "rough";

function changesFor(student: number, seed: number, mix: Mix): Changes {
  const chance = seededChance(seed + student * 7919);
  const changes: Changes = finishedDungeon(`s${student}`, { author: `Sample ${student}` });
  const faulty = student % 4 === 0 && FILES[pickBetween(0, FILES.length, chance)];
  for (const file of FILES) {
    const draw = mix === "rough" ? chance() : file === faulty ? 0.9 : 0;
    const pool = (draw < 0.85 ? right : wrong).filter(({ files }) => Object.keys(files)[0] === file);
    const { files } = pool[pickBetween(0, pool.length, chance)];
    // Real submissions keep the stub's comments.
    const comments = stubOf(file)
      .match(/\/\*\*[^]*?\*\//g)
      ?.join("\n");
    const own = `${comments}\n${files[file]?.replace("\uFEFF", "")}\n`;
    Object.assign(changes, draw < 0.97 ? { ...files, [file]: own } : { [file]: stubOf(file) });
  }
  if (mix === "rough" && chance() < 1 / 30) {
    const file = FILES[pickBetween(0, 4, chance)];
    changes[file] = stubOf(file).replace(
      /return todo\(.*/,
      "let guess = min;\n  while (min < max) guess++;\n  return guess;",
    );
  }
  if (chance() < 0.7) changes["guessing/optimal.ts"] = stubOf("guessing/optimal.ts");
  return changes;
}

/** Writes `size` projects into `folder`, and gives their paths. */
export async function writeClass(
  folder: string,
  size: number,
  form: Form,
  seed: number,
  mix: Mix = "usual",
): Promise<string[]> {
  const projects = Array.from({ length: size }, (_, student) => path.join(folder, `s${student}`));
  mkdirSync(folder, { recursive: true });
  for (const [student, project] of projects.entries()) {
    const { contents } = await withChanges(changesFor(student, seed, mix));
    const zip = new ZipFile();
    for (const [name, bytes] of contents) {
      // No two students share a file, not even a helper or a plot.
      const own = name.endsWith(".ts")
        ? `\nexport const student${student}_${name.replace(/\W/g, "_")} = ${seed};\n`
        : `\n${student}`;
      const data = Buffer.concat([bytes, Buffer.from(own)]);
      if (form === "zips") {
        zip.addBuffer(data, `project/starter/${name}`);
        continue;
      }
      mkdirSync(path.dirname(path.join(project, "starter", name)), { recursive: true });
      writeFileSync(path.join(project, "starter", name), data);
    }
    zip.end();
    if (form === "zips") await pipeline(zip.outputStream, createWriteStream(`${project}.zip`));
    if (form === "folders" || form === "zips") continue;
    const identity = ["-c", "user.name=Sample", "-c", "user.email=sample@example.com", "-c", "commit.gpgsign=false"];
    for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Hand in"]]) {
      execFileSync("git", args, { cwd: project, stdio: "ignore" });
    }
  }
  const rows = projects.map((project, student) => `s${student},${pathToFileURL(project)}\n`);
  if (form === "repos") writeFileSync(`${folder}.csv`, `id,repo\n${rows.join("")}`);
  return projects;
}
