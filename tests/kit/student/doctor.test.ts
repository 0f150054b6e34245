import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { examine as examineRepo } from "../../../grader/student/doctor/examine.ts";
import { setupAdvice } from "../../../grader/student/doctor/doctor.ts";
import { KIT } from "../../../grader/here.ts";
import { secretsOf } from "../../../grader/units/dungeon/secrets.ts";
import { fillIn } from "../../programs/dungeon/index.ts";
import { guesswork, scratch } from "../support/cli.ts";
import { studentRepo } from "./repo.ts";

const ANSWERS = "starter/dungeon/answers.ts";
const [FIRST, SECOND] = [`grader/units/dungeon/phase1/${ANSWERS}`, ANSWERS].map((file) =>
  fs.readFileSync(path.join(KIT, file), "utf8"),
);
const filled = (stub) => fillIn(stub, "ada", secretsOf("ada"));

const FETCH = "git fetch upstream --tags";
const CONNECT = 'git merge -s ours --allow-unrelated-histories phase1 -m "connect to the template"';
const MERGE = "git merge --no-edit upstream/update";
const SAVE = 'git add starter && git commit -am "Save my work"';
const ADD = `git add ${ANSWERS}`;
const UPSTREAM = "git remote add upstream ../template";
const FETCHED = `${UPSTREAM} && ${FETCH}`;

const examine = (repo, progress = {}) =>
  examineRepo(repo, { awaitsUpdate: true, awaitsDungeon: false, isDone: async () => true, ...progress });

const world = scratch();
process.env.GIT_CONFIG_GLOBAL = path.join(world, "gitconfig");
process.env.GIT_CONFIG_NOSYSTEM = "1";
for (const name of Object.keys(process.env))
  if (/^(GIT_(AUTHOR|COMMITTER)_|EMAIL$)/.test(name)) delete process.env[name];

const bash = (cwd, script) =>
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
function student(script) {
  const copy = scratch();
  fs.cpSync(world, copy, { recursive: true });
  const repo = path.join(copy, "mine");
  bash(repo, script);
  return repo;
}

/** Types a command as a student would, who first settles a conflict if it is to be added. */
function type(repo, command) {
  const file = path.join(repo, ANSWERS);
  const text = fs.readFileSync(file, "utf8");
  if (command === ADD) {
    expect(text.match(/^<{7}/gm)).toHaveLength(1);
    const settled = text.replace(/<{7}.*\n(.*\n)[^]*>{7}.*\n/, (_, ours) => ours.replace("SPELL", "INCANTATION"));
    fs.writeFileSync(file, settled);
  }
  bash(repo, command.replace(/(add|set-url) upstream URL/, "$1 upstream ../template"));
}

/** Does what doctor says, this many times at most, and gives the commands. */
async function obey(repo, most = 12) {
  const typed = [];
  while (typed.length < most) {
    const { next } = await examine(repo);
    if (next === "npm run check") break;
    typed.push(next);
    type(repo, next);
  }
  return typed;
}

const FINISH = [ADD, "git commit -a --no-edit", "git push"];
const FROM_FETCH = [FETCH, CONNECT, MERGE, ...FINISH];

test.each([
  ["no upstream", "true", ["git remote add upstream URL", ...FROM_FETCH]],
  ["uncommitted answers", `${UPSTREAM}; echo more >> starter/writeup.md`, [SAVE, ...FROM_FETCH]],
  ["a mistyped name", "git remote add upsteam ../template", ["git remote rename upsteam upstream", ...FROM_FETCH]],
  ["a mistyped address", "git remote add upstream ../tempalte", ["git remote set-url upstream URL", ...FROM_FETCH]],
  [
    "their own repo as upstream",
    "git remote add upstream ../mine.git/",
    ["git remote set-url upstream URL", ...FROM_FETCH],
  ],
  [
    "some other repo as upstream",
    "git init ../other; git remote add upstream ../other",
    ["git remote set-url upstream URL", ...FROM_FETCH],
  ],
  ["a refused merge", `${FETCHED}; git merge upstream/update`, FROM_FETCH.slice(1)],
  [
    "a merge without -s ours",
    `${FETCHED}; git merge --allow-unrelated-histories upstream/update`,
    ["git merge --abort", ...FROM_FETCH.slice(1)],
  ],
  ["a rebase", `${FETCHED}; git rebase upstream/update`, ["git rebase --abort", ...FROM_FETCH.slice(1)]],
  [
    "-s ours on the update itself",
    `${FETCHED}; git merge -s ours --allow-unrelated-histories upstream/update`,
    [expect.stringMatching(/git apply --3way$/), ADD, SAVE, "git push"],
  ],
  ["a conflict", `${FETCHED}; ${CONNECT}; ${MERGE}`, FINISH],
  ["markers that were added", `${FETCHED}; ${CONNECT}; ${MERGE}; ${ADD}`, FINISH],
  ["markers that were committed", `${FETCHED}; ${CONNECT}; ${MERGE}; git commit -am oops`, [ADD, SAVE, "git push"]],
  ["the update checked out", `${FETCHED}; git switch update`, ["git switch main", ...FROM_FETCH.slice(1)]],
  [
    "a commit on no branch",
    `${FETCHED}; git checkout upstream/update; git commit --allow-empty -m x`,
    [expect.stringMatching(/^git branch rescued-\w+ && git switch main$/), ...FROM_FETCH.slice(1)],
  ],
  ["an upstream that is out of reach, once fetched", `${FETCHED}; rm -rf ../template`, FROM_FETCH.slice(1)],
])("from %s, its commands lead to a pushed merge", async (_, script, commands) => {
  const repo = student(script);
  // The first case follows doctor all the way. Another does so until it has joined that way, and then knows the rest.
  const joins = commands.findIndex((_, at) => `${FROM_FETCH}`.endsWith(`${commands.slice(at)}`)) + 1;
  const asked = script === "true" ? undefined : joins;
  expect(await obey(repo, asked)).toEqual(commands.slice(0, asked));
  for (const command of commands.slice(asked ?? Infinity)) type(repo, command);
  expect(bash(repo, `git -C ../mine.git show main:${ANSWERS} main:starter/binary.ts`).stdout).toBe(
    `${filled(SECOND)}stub\n`,
  );
});

test("a later fix is fetched and merged", async () => {
  const repo = student(UPSTREAM);
  for (const command of FROM_FETCH) type(repo, command);
  bash(repo, "cd ../template; git switch update; echo fix > README.md; git add .; git commit -m fix");
  expect(await obey(repo)).toEqual([FETCH, MERGE, "git push"]);
});

test.each([
  ["checkpoint 1 is pushed", "true", /Until the update is announced/, "git remote add upstream URL", true],
  ["the update is not out", `${UPSTREAM}; git -C ../template branch -D update`, /not out yet/, "npm run check", true],
  [
    "a conflict is edited but not added",
    `${FETCHED}; ${CONNECT}; ${MERGE}; cp ../second ${ANSWERS}; echo >> ${ANSWERS}`,
    /has not been told/,
    ADD,
  ],
  [
    "the update's whole file was taken",
    `${FETCHED}; ${CONNECT}; ${MERGE}; git checkout --theirs ${ANSWERS}`,
    /all that you wrote in it is gone/,
    `git checkout -m ${ANSWERS}`,
  ],
  [
    "a page has markers",
    "echo '<<<<<<< HEAD' > README.md; git add .",
    /README.md has conflict markers/,
    "git add README.md",
  ],
  ["a new file is not added", "touch 'starter/my helper.ts'", /starter\/my helper.ts/, SAVE],
  ["a file outside starter is changed", "touch a b; git add a; git commit -m a; echo x > a", /start:\n +a$/, SAVE],
  ["the repo online is ahead", "git reset --hard HEAD~", /lacks/, "git pull --no-rebase --no-edit"],
  ["there is no origin", "git remote remove origin", /nowhere to push/, "git remote add origin URL"],
  ["a branch was never pushed", "git switch -c draft", /not tied/, "git push -u origin draft"],
  [
    "the template itself was cloned",
    `cd ..; rm -rf mine; git clone template mine; cd mine; git remote add upstream "$(git remote get-url origin)"`,
    /clone of the template/,
    "git remote set-url origin URL",
  ],
  ["git has no name", "git config user.name ''", /who you are/, 'git config --global user.name "Your Name"'],
  ["it came as a zip", "rm -rf .git", /not the top of a git repo/, "git clone URL"],
])("when %s", async (_, script, what, next, well = undefined) => {
  expect(await examine(student(script))).toEqual({ what: expect.stringMatching(what), next, well });
});

test.each([
  ["a fresh clone starts with the dungeon", { awaitsDungeon: true, isDone: async () => false }, "npm run dungeon"],
  ["unfinished work comes before the merge", { isDone: async () => false }, "npm run check"],
  ["a course in one part has no merge", { awaitsUpdate: false }, "npm run check"],
])("%s", async (_, progress, next) => {
  expect(await examine(path.join(world, "mine"), progress)).toMatchObject({ well: true, next });
});

test("the wrong shell is named", () => {
  const machine = { platform: "win32", env: { MSYSTEM: "MINGW64" } };
  expect(setupAdvice(world, machine)).toBeUndefined();
  expect(setupAdvice(world, { ...machine, env: {} }).what).toContain("Open Git Bash");
});

describe("the command", () => {
  const said = (root, options = {}) => {
    const { status, stdout, stderr } = guesswork(["doctor"], { root, ...options });
    return `${status} ${stdout}${stderr}`;
  };

  test("sends a student who is in the dungeon back to the top first", () => {
    const { root } = studentRepo();
    bash(root, "git init");
    expect(said(root, { env: { INIT_CWD: path.join(root, "dungeon", "crypt") } })).toContain(
      `\nNext: cd ../.. && ${SAVE}\n`,
    );
  });

  test("notices a package of another version", () => {
    const { root } = studentRepo();
    const lock = JSON.parse(fs.readFileSync(path.join(root, "package-lock.json"), "utf8"));
    lock.packages["node_modules/chalk"].version = "9.9.9";
    fs.writeFileSync(path.join(root, "package-lock.json"), JSON.stringify(lock));
    expect(said(root)).toMatch(/^1 .*out of date: it has chalk \d.*9.9.9 is needed.\n\nNext: npm ci\n/);
  });

  test("check, too, names a package that an update has added", () => {
    const { root } = studentRepo();
    const lock = JSON.parse(fs.readFileSync(path.join(root, "package-lock.json"), "utf8"));
    lock.packages[""].dependencies.added = "1.0.0";
    fs.writeFileSync(path.join(root, "package-lock.json"), JSON.stringify(lock));
    expect(guesswork(["check"], { root })).toMatchObject({
      status: 2,
      stderr: "error: node_modules is out of date: added is missing. Run: npm ci\n",
    });
  });

  describe("when a file of the course's is damaged", () => {
    const { root } = studentRepo();
    const CONFLICT = (file) =>
      `{ echo '<<<<<<< HEAD'; cat ${file}; echo =======; echo '>>>>>>> x'; } > .new; mv .new ${file}`;
    beforeAll(() => {
      fs.writeFileSync(path.join(root, "tests/public/course.json"), "{}");
      bash(root, "echo node_modules > .gitignore; git init; git add .; git commit -m start; git tag start");
    });

    test.each([
      ["check", CONFLICT("tests/public/course.json")],
      ["doctor", `${CONFLICT("grader/cli.ts")}; git commit -am oops`],
      ["doctor", "rm -r grader/engine; git commit -am oops"],
      ["doctor", "echo '// mine' >> starter/provided/todo.ts"],
      ["doctor", "rm starter/guessing/binary.ts; git commit -am oops"],
      ["first-aid", CONFLICT("package.json")],
    ])("%s puts it back after: %s", (command, script) => {
      bash(root, `git reset --hard start; ${script}`);
      const start = command === "first-aid" ? "grader/first-aid.mjs" : `grader/bin.js ${command}`;
      const { status, stdout, stderr } = bash(root, `FORCE_COLOR=0 "${process.execPath}" ${start}`);
      expect([status, stderr]).toEqual([1, ""]);
      const next = /^Next: (git checkout .*)/m.exec(stdout)[1];
      expect(bash(root, `${next} && git diff start --exit-code`).status).toBe(0);
    });
  });

  test("says npm ci, with no stack, when the packages that it runs on are missing", () => {
    const { root } = studentRepo({ installed: false });
    expect(said(root)).toBe("1 The packages are not installed: there is no node_modules folder.\n\nNext: npm ci\n");
    fs.mkdirSync(path.join(root, "node_modules"));
    expect(said(root)).toMatch(/^1 node_modules is out of date: \S+ is missing.\n\nNext: npm ci\n$/);
  });
});
