// A template with its update, and a student who has pushed checkpoint 1, in real git repos.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { examine as examineRepo } from "../../../grader/student/doctor/examine.ts";
import { KIT } from "../../../grader/here.ts";
import { secretsOf } from "../../../grader/units/dungeon/secrets.ts";
import { fillIn } from "../../programs/dungeon/index.ts";
import { scratch } from "../support/cli.ts";

export const ANSWERS = "starter/dungeon/answers.ts";
const [FIRST, SECOND] = [`grader/units/dungeon/phase1/${ANSWERS}`, ANSWERS].map((file) =>
  fs.readFileSync(path.join(KIT, file), "utf8"),
);
const filled = (stub) => fillIn(stub, "ada", secretsOf("ada"));

export const FETCH = "git fetch upstream --tags";
export const CONNECT = 'git merge -s ours --allow-unrelated-histories phase1 -m "connect to the template"';
export const MERGE = "git merge --no-edit upstream/update";
export const SAVE = 'git add starter && git commit -am "Save my work"';
export const ADD = `git add ${ANSWERS}`;
export const UPSTREAM = "git remote add upstream ../template";
export const FETCHED = `${UPSTREAM} && ${FETCH}`;

export const examine = (repo, progress = {}) =>
  examineRepo(repo, { awaitsUpdate: true, awaitsDungeon: false, isDone: async () => true, ...progress });

export const world = scratch();
process.env.GIT_CONFIG_GLOBAL = path.join(world, "gitconfig");
process.env.GIT_CONFIG_NOSYSTEM = "1";
for (const name of Object.keys(process.env))
  if (/^(GIT_(AUTHOR|COMMITTER)_|EMAIL$)/.test(name)) delete process.env[name];

export const bash = (cwd, script) =>
  spawnSync("bash", ["-c", script], { cwd, encoding: "utf8", env: { ...process.env, GIT_EDITOR: "true" } });

beforeAll(() => {
  const files = {
    first: FIRST,
    second: SECOND,
    filled: filled(FIRST),
    gitconfig: "[user]\nname=Ada\nemail=ada@example.edu\nuseConfigOnly=true\n[init]\ndefaultBranch=main\n",
  };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(world, name), text);
  const made = bash(
    world,
    `set -e; export GIT_TEMPLATE_DIR=
    git init template; cd template; mkdir -p starter/dungeon; cp ../first ${ANSWERS}; echo Author: > starter/writeup.md
    git add .; git commit -m one; git tag phase1; cp -R starter ../starter
    git switch -c update; cp ../second ${ANSWERS}; echo stub > starter/binary.ts; git add .; git commit -m two; git switch main
    cd ..; git init --bare mine.git; git init mine; cd mine; mv ../starter .; git add .; git commit -m "Initial commit"
    cp ../filled ${ANSWERS}; echo Author: Ada > starter/writeup.md; git commit -am cp1
    git remote add origin ../mine.git; git push -u origin main`,
  );
  expect(made.status).toBe(0);
});

/** A student who has pushed checkpoint 1, and has then typed this. */
export function student(script) {
  const copy = scratch();
  fs.cpSync(world, copy, { recursive: true });
  const repo = path.join(copy, "mine");
  bash(repo, script);
  return repo;
}

/** Types a command as a student would, who first settles a conflict if it is to be added. */
export function type(repo, command) {
  const file = path.join(repo, ANSWERS);
  const text = fs.readFileSync(file, "utf8");
  if (command === ADD) {
    expect(text.match(/^<{7}/gm)).toHaveLength(1);
    const settled = text.replace(/<{7}.*\n(.*\n)[^]*>{7}.*\n/, (_, ours) => ours.replace("SPELL", "INCANTATION"));
    fs.writeFileSync(file, settled);
  }
  bash(repo, command.replace(/(add|set-url) upstream URL/, "$1 upstream ../template"));
}

/** Does what doctor says, and gives the commands. */
export async function obey(repo) {
  const typed = [];
  while (typed.length < 12) {
    const { next } = await examine(repo);
    if (next === "npm run check") break;
    typed.push(next);
    type(repo, next);
  }
  return typed;
}

export const FINISH = [ADD, "git commit -a --no-edit", "git push"];
export const FROM_FETCH = [FETCH, CONNECT, MERGE, ...FINISH];

/** From wherever the script leaves a student, doctor must name these commands, and they must end in a pushed merge. */
export async function leadsToTheMerge(_title, script, commands) {
  const repo = student(script);
  expect(await obey(repo)).toEqual(commands);
  expect(bash(repo, `git -C ../mine.git show main:${ANSWERS} main:starter/binary.ts`).stdout).toBe(
    `${filled(SECOND)}stub\n`,
  );
}
