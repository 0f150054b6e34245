import { mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { MOST_COMMITS } from "../../../grader/staff/history/history.ts";
import { scratch } from "../support/cli.ts";
import { readHistory, repo } from "./repos.ts";

const files = ["a.ts", "b.ts"];
const subjects = (history) => history.commits.map((commit) => [commit.subject, ...commit.files]);

test("gives the commits of each file with their dates, and HEAD even when it changed none of them", async () => {
  const { gitDir, commit } = repo();
  const first = commit("Start", { "starter/a.ts": "1", "starter/b.ts": "1" }, "2027-02-01T23:59:00-05:00");
  const second = commit("Fix b", { "starter/b.ts": "2", "notes.md": "" }, "2027-02-03T08:00:00+09:00");
  const head = commit("Tidy", { "README.md": "" });
  expect(await readHistory({ gitDir, files })).toEqual({
    status: "available",
    head,
    partial: false,
    commits: [
      { id: second, date: "2027-02-03T08:00:00+09:00", author: "Zoë", subject: "Fix b", files: ["b.ts"] },
      { id: first, date: "2027-02-01T23:59:00-05:00", author: "Zoë", subject: "Start", files },
    ],
  });
  expect(await readHistory({ gitDir, files: [] })).toMatchObject({ head, commits: [] });
});

test("reads a bare clone up to a given commit, with the project in a subfolder", async () => {
  const { git, commit } = repo();
  const collected = commit("On time", { "hw [1]/starter/a.ts": "1" });
  commit("Late", { "hw [1]/starter/a.ts": "2" });
  const gitDir = path.join(scratch(), "ada.git");
  git("clone", "--bare", ".", gitDir);
  const history = await readHistory({ gitDir, files, folder: "hw [1]/starter", commit: collected });
  expect(history).toMatchObject({ head: collected });
  expect(subjects(history)).toEqual([["On time", "a.ts"]]);
  expect(await readHistory({ gitDir, files, commit: "--all" })).toMatchObject({ status: "unavailable" });
});

test("a merge counts for the conflict that it settled, and HEAD may be a merge that changed nothing", async () => {
  const { gitDir, git, commit } = repo();
  commit("Start", { "starter/a.ts": "1" });
  git("switch", "-c", "update");
  commit("Update", { "starter/a.ts": "theirs", "starter/b.ts": "new" });
  git("switch", "--orphan", "other");
  commit("Unrelated", { "starter/a.ts": "other" });
  git("switch", "main");
  commit("Answer", { "starter/a.ts": "mine" });
  expect(() => git("merge", "update")).toThrow();
  commit("Merge", { "starter/a.ts": "both" });
  git("merge", "-s", "ours", "--allow-unrelated-histories", "other", "-m", "Connect");
  const history = await readHistory({ gitDir, files });
  expect(history).toMatchObject({ head: git("rev-parse", "HEAD") });
  expect(subjects(history).sort()).toEqual([
    ["Answer", "a.ts"],
    ["Merge", "a.ts"],
    ["Start", "a.ts"],
    ["Update", "a.ts", "b.ts"],
  ]);
});

test.each([
  ["packed", [], ["gc"]],
  ["detached", [], ["switch", "--detach"]],
  ["on a branch with a slash", [], ["switch", "-c", "work/cp2"]],
  ["hashed with SHA-256", ["--object-format=sha256"], ["status"]],
])("reads a repository that is %s", async (_, init, then) => {
  const { gitDir, git, commit } = repo(...init);
  const head = commit("Start", { "starter/a.ts": "1" });
  git(...then);
  expect(await readHistory({ gitDir, files })).toMatchObject({ head, commits: [{ id: head }] });
});

test("odd names and messages stay text", async () => {
  const { gitDir, commit } = repo();
  const odd = ["*.ts", '-é "q".ts', ":(top)x.ts"];
  commit("", { "starter/other.ts": "", [`starter/${odd[0]}`]: "" });
  commit(`/\x1b[2J${"x".repeat(500)}`, Object.fromEntries(odd.slice(1).map((file) => [`starter/${file}`, ""])));
  const [[subject, ...changed], first] = subjects(await readHistory({ gitDir, files: odd }));
  expect(subject).toMatch(/^\/\uFFFD\[2Jx{100,120}\.\.$/);
  expect(changed).toEqual(odd.slice(1));
  expect(first).toEqual(["", "*.ts"]);
});

test("a shallow clone, and a history past the limit, are marked as partial", async () => {
  const { gitDir, git, run } = repo();
  const step = (n) =>
    `commit refs/heads/main\ncommitter A <a@b> ${n} +0000\ndata 0\nM 644 inline starter/a.ts\ndata <<E\n${n}\nE\n`;
  run(["fast-import"], Array.from({ length: MOST_COMMITS + 20 }, (_, n) => step(n + 1)).join(""));
  const long = await readHistory({ gitDir, files });
  expect([long.partial, long.commits.length]).toEqual([true, MOST_COMMITS]);
  const shallow = scratch();
  git("clone", "--depth=2", "--no-local", ".", shallow);
  const short = await readHistory({ gitDir: path.join(shallow, ".git"), files });
  expect([short.partial, short.commits.length]).toEqual([true, 2]);
});

test("without .git, or with an empty one, the repository above is not used", async () => {
  const { folder, commit } = repo();
  commit("Staff only", { "ada/starter/a.ts": "1", "starter/a.ts": "1" });
  const gitDir = path.join(folder, "ada", ".git");
  expect(await readHistory({ gitDir, files })).toEqual({ status: "unavailable", reason: "the submission has no .git" });
  mkdirSync(gitDir);
  expect(await readHistory({ gitDir, files })).toEqual({ status: "unavailable", reason: ".git is incomplete" });
});

test("a repository with no commits, or with lost objects, is unavailable", async () => {
  const { gitDir, commit } = repo();
  expect(await readHistory({ gitDir, files })).toEqual({ status: "unavailable", reason: "it has no commits" });
  const head = commit("Start", { "starter/a.ts": "1" });
  rmSync(path.join(gitDir, "objects", head.slice(0, 2), head.slice(2)));
  expect(await readHistory({ gitDir, files })).toMatchObject({ reason: expect.stringMatching(/^git could not read/) });
});
