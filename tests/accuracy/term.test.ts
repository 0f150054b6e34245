// A whole course, with real git and real bash: from the template, through two students' repos, to the gradebook.
import { spawnSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { KIT } from "../../grader/here.ts";
import { fillIn } from "../programs/dungeon/index.ts";
import { guesswork, scratch } from "../kit/support/cli.ts";
import { playDungeon } from "../kit/support/dungeon.ts";
import { git, GIT_ENV, install, read, write } from "../kit/publish/support.ts";

const ANSWERS = "starter/dungeon/answers.ts";
const [office, server] = [scratch(), scratch()];
const upstream = path.join(server, "template.git");

/** Types these lines into bash, with `URL` filled in, as far as the first that fails. */
function bash(cwd: string, lines: string) {
  const script = lines.replace(/\bURL\b/, () => `"$TEMPLATE"`);
  return spawnSync("bash", ["-ec", script], { cwd, env: { ...GIT_ENV, TEMPLATE: upstream }, encoding: "utf8" });
}

function staff(...args: string[]) {
  const { status, stdout, stderr } = guesswork(args, { cwd: office, env: GIT_ENV });
  expect([status, status === 0 ? "" : stderr]).toEqual([0, ""]);
  return stdout;
}

/** Releases, then runs the commands that it printed. */
function publish(phase: string) {
  const printed = staff("release", "the template", "--phase", phase).match(/^ +git .*/gm)!;
  expect(bash(office, printed.join("\n")).status).toBe(0);
}

/** Makes a repo as GitHub's "Use this template" does: main's files, in a first commit of its own. */
function enrol(id: string) {
  const repo = path.join(scratch(), "project");
  git(server, "clone", upstream, repo);
  rmSync(path.join(repo, ".git"), { recursive: true });
  git(server, "init", "--bare", "-b", "main", `${id}.git`);
  git(repo, "init", "-b", "main");
  git(repo, "remote", "add", "origin", path.join(server, `${id}.git`));
  install(repo);
  const run = (...args: string[]) => guesswork(args, { root: repo, cwd: repo, env: GIT_ENV });
  const edit = (file: string, change: (text: string) => string) => write(repo, { [file]: change(read(repo, file)) });
  function save(message: string) {
    git(repo, "add", "--all");
    git(repo, "commit", "-m", message);
    git(repo, "push", "-u", "origin", "main");
  }
  save("Initial commit");

  async function winDungeon() {
    const stub = read(repo, ANSWERS);
    edit(ANSWERS, () => fillIn(stub, id, {}));
    expect(run("dungeon").status).toBe(0);
    const { answers, transcript } = await playDungeon(path.join(repo, "dungeon"));
    write(repo, { [ANSWERS]: fillIn(stub, id, answers), "starter/dungeon/transcript.txt": transcript });
    edit("starter/writeup.md", (text) => text.replace("YOUR NAME HERE", id));
    save("Finish the dungeon");
  }

  /** Follows the README, and gives the conflicts, which it then settles: the update's name, with its own answer. */
  function merge() {
    const [, steps] = /```sh\n(git remote add[^`]*)```/.exec(read(repo, "README.md"))!;
    expect(bash(repo, steps).stdout).toContain("CONFLICT");
    const files = git(repo, "diff", "--name-only", "--diff-filter=U").split("\n");
    const hunks = read(repo, ANSWERS).match(/^<<<<<<< /gm)?.length;
    edit(ANSWERS, (text) => text.replace(/^<{7} .*\n.*(= .*)\n={7}\n(.*)= .*\n>{7} .*/m, "$2$1"));
    save("Merge the update");
    return { files, hunks };
  }
  return { repo, run, edit, save, winDungeon, merge };
}

const ONE_CONFLICT = { files: [ANSWERS], hunks: 1 };
let ada: ReturnType<typeof enrol>;

test("the instructor releases phase 1, and a student passes cp1", async () => {
  staff("init");
  git(server, "init", "--bare", "-b", "main", upstream);
  publish("1");
  ada = enrol("ada");
  expect(ada.run("check")).toMatchObject({ status: 1, stdout: expect.stringContaining("Public score: 0 of 20.") });
  for (const early of [["plot"], ["check", "cp2/binary"]])
    expect(ada.run(...early).stderr).toContain("comes with the update");
  await ada.winDungeon();
  expect(ada.run("check", "cp1")).toMatchObject({ status: 0, stdout: expect.stringContaining("20 of 20.") });
  expect(git(ada.repo, "ls-files", "dungeon", "node_modules")).toBe("");
});

test("phase 2 merges with exactly one conflict, and the solutions pass the public checks", () => {
  publish("2");
  expect(ada.merge()).toEqual(ONE_CONFLICT);
  cpSync(path.join(KIT, "solutions/guessing"), path.join(ada.repo, "starter/guessing"), { recursive: true });
  ada.edit("starter/writeup.md", () => read(KIT, "solutions/writeup.md").replace(/^Author: .*/m, "Author: ada"));
  expect(ada.run("plot").status).toBe(0);
  const { status, stdout } = ada.run("check");
  const [, open, held] = /Public score: (\d+) of \1\. Hidden checks hold another (\d+) points/.exec(stdout) ?? [];
  expect({ status, points: Number(open) + Number(held) }).toEqual({ status: 0, points: 100 });
  ada.save("Finish the project");
});

test("a student who copies the template after phase 2 gets the same single conflict", async () => {
  const ben = enrol("ben");
  await ben.winDungeon();
  expect(ben.merge()).toEqual(ONE_CONFLICT);
});

test("the repos are collected by roster, and the three checkpoints reach one Canvas file", () => {
  const titles = ["Checkpoint 1 (71)", "Checkpoint 2 (72)", "Checkpoint 3 (73)"];
  write(office, {
    "roster.csv": `id,repo\n${["ada", "ben"].map((id) => `${id},${path.join(server, `${id}.git`)}\n`).join("")}`,
    "gradebook.csv": [
      `Student,ID,SIS User ID,SIS Login ID,Section,${titles}`,
      "    Points Possible,,,,,20,40,40",
      '"Example, Ada",1201,U1,ada,A1,,,',
      '"Example, Ben",1202,U2,ben,A1,,,\n',
    ].join("\n"),
  });
  for (const checkpoint of ["cp1", "cp2", "cp3"]) staff("grade", "roster.csv", "--only", checkpoint);
  staff("canvas", "gradebook.csv");
  const rows = parse<Record<string, string>>(read(office, "grades/canvas.csv"), { columns: true, bom: true });
  expect(rows.slice(1).map((row) => [row["SIS Login ID"], ...titles.map((title) => parseFloat(row[title]))])).toEqual([
    ["ada", 20, 40, 40],
    // Of cp2, Ben has only the merge.
    ["ben", 20, 3, 0],
  ]);
});
