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

/** Of each student's files, about 85% are right, 12% wrong and 3% untouched. One student in 30 loops for ever. */
function changesFor(student: number, seed: number): Changes {
  const chance = seededChance(seed + student * 7919);
  const changes: Changes = finishedDungeon(`s${student}`, { author: `Sample ${student}` });
  for (const file of FILES) {
    const draw = chance();
    const pool = (draw < 0.85 ? right : wrong).filter(({ files }) => Object.keys(files)[0] === file);
    const { files } = pool[pickBetween(0, pool.length, chance)];
    // Real submissions keep the stub's comments, and no two are the same text.
    const comments = stubOf(file)
      .match(/\/\*\*[^]*?\*\//g)
      ?.join("\n");
    const own = `${comments}\n${files[file]?.replace("\uFEFF", "")}\nexport const student${student} = ${seed};\n`;
    Object.assign(changes, draw < 0.97 ? { ...files, [file]: own } : { [file]: stubOf(file) });
  }
  if (chance() < 1 / 30) {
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
export async function writeClass(folder: string, size: number, form: Form, seed: number): Promise<string[]> {
  const projects = Array.from({ length: size }, (_, student) => path.join(folder, `s${student}`));
  mkdirSync(folder, { recursive: true });
  for (const [student, project] of projects.entries()) {
    const { contents } = await withChanges(changesFor(student, seed));
    const zip = new ZipFile();
    for (const [name, bytes] of contents) {
      // Each student's plot is a file of its own, too.
      const data = Buffer.concat([bytes, Buffer.from(name.endsWith(".png") ? `${student}` : "")]);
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
