import fs from "node:fs";
import path from "node:path";
import { setupAdvice } from "../../../grader/student/doctor/doctor.ts";
import { guesswork } from "../support/cli.ts";
import {
  ADD,
  ANSWERS,
  bash,
  CONNECT,
  examine,
  FETCH,
  FETCHED,
  FROM_FETCH,
  leadsToTheMerge,
  MERGE,
  obey,
  SAVE,
  student,
  type,
  UPSTREAM,
  world,
} from "./merging.ts";
import { studentRepo } from "./repo.ts";

test("with no upstream, its commands lead to a pushed merge", () =>
  leadsToTheMerge("", "true", ["git remote add upstream URL", ...FROM_FETCH]));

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
  [
    "histories were merged unconnected",
    `${FETCHED}; git merge --allow-unrelated-histories upstream/update`,
    /before your repo was connected/,
    "git merge --abort",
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
