import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { guesswork, scratch } from "../kit/support/cli.ts";
import { copyOfKit, git, read, SEED, write } from "../kit/publish/support.ts";

// The dungeon alone keeps these quick. course.test.ts releases a whole course.
const home = write(scratch(), { "course.yaml": `format: 1\nseed: ${SEED}\ncheckpoints: [cp1]\n` });
const release = (dir: string, phase: number, root?: string) =>
  guesswork(["release", dir, "--phase", String(phase)], { cwd: home, root });
const refusal = (pattern: RegExp) => ({ status: 2, stdout: "", stderr: expect.stringMatching(pattern) });
const refs = (dir: string) => git(dir, "for-each-ref");

const published = path.join(home, "the template");
let said: string;
beforeAll(() => (said = release("the template", 1).stdout));

function clone() {
  const dir = path.join(scratch(), "clone");
  git(home, "clone", published, dir);
  return dir;
}

test("phase 1 is one commit on main, tagged, and the push command has the tag", () => {
  expect(git(published, "log", "--all", "--format=%D")).toBe("HEAD -> main, tag: phase1");
  expect(git(published, "status", "--porcelain", "--ignored")).toBe("");
  expect(said).toContain("git -C 'the template' push origin main --tags");
});

describe("a folder that it did not make is left alone", () => {
  test("someone's files, a file, or another repo", () => {
    const dir = write(scratch(), { "README.md": "mine" });
    expect(release(dir, 1)).toEqual(refusal(/is not a template that release made/));
    expect(release(path.join(dir, "README.md"), 1)).toEqual(refusal(/is a file/));
    expect(readdirSync(dir)).toEqual(["README.md"]);
    git(dir, "init", "-b", "main");
    git(dir, "add", ".");
    git(dir, "commit", "-m", "Mine");
    git(dir, "tag", "phase1");
    expect(release(dir, 2)).toEqual(refusal(/is not a template that release made/));
    expect(read(dir, "README.md")).toBe("mine");
  });

  test("a student's repo", () => {
    const dir = clone();
    git(dir, "commit", "--allow-empty", "-m", "My work");
    expect(release(dir, 2)).toEqual(refusal(/has moved its main branch/));
  });
});

test("a checkout that a full disk cut short is an error, and the next run finishes it", () => {
  const real = execFileSync("bash", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  const script = `#!/bin/bash\n"${real}" "$@" || exit\n[[ " $* " != *" checkout "* ]] || : > grader/cli.ts\n`;
  const bin = write(scratch(), { git: script });
  chmodSync(path.join(bin, "git"), 0o755);
  const env = { PATH: `${bin}${path.delimiter}${process.env.PATH}` };
  expect(guesswork(["release", "cut short"], { cwd: home, env })).toEqual(refusal(/could not write grader\/cli.ts/));
  expect(release("cut short", 1).status).toBe(0);
  expect(git(path.join(home, "cut short"), "status", "--porcelain")).toBe("");
});

test("phase 2 needs phase 1", () => {
  expect(release("nowhere", 2)).toEqual(refusal(/--phase 1 first/));
  expect(existsSync(path.join(home, "nowhere"))).toBe(false);
});

test("it refuses a history from which a solution has been deleted", () => {
  const dir = clone();
  git(dir, "switch", "-c", "update");
  write(dir, { "docs/example.txt": read(import.meta.dirname, "../../solutions/guessing/lucky.ts") });
  git(dir, "add", ".");
  git(dir, "commit", "-m", "Add an example");
  git(dir, "revert", "--no-edit", "HEAD");
  git(dir, "switch", "main");
  const before = refs(dir);
  expect(release(dir, 2)).toEqual(
    refusal(/history .* docs\/example.txt holds a solution \(solutions\/guessing\/lucky/),
  );
  expect(refs(dir)).toBe(before);
});

describe("with a kit that has been changed", () => {
  const kit = copyOfKit();
  function whileChanged<T>(files: Record<string, string>, job: () => T) {
    const originals = Object.keys(files).map(
      (file) => [file, existsSync(path.join(kit, file)) && read(kit, file)] as const,
    );
    write(kit, files);
    try {
      return job();
    } finally {
      for (const [file, text] of originals) {
        if (text === false) rmSync(path.join(kit, file));
        else write(kit, { [file]: text });
      }
    }
  }

  test.each([
    [/the solutions miss full marks, at cp1\//, { "solutions/dungeon/transcript.txt": "$ ls\n" }],
    [/the stubs already pass cp1\//, { "starter/writeup.md": read(kit, "solutions/writeup.md") }],
    [
      /starter\/dungeon\/old.ts holds a solution/,
      { "starter/dungeon/old.ts": read(kit, "solutions/guessing/jump.ts") },
    ],
    [/docs\/student.md holds the course's seed/, { "docs/student.md": `The seed is ${SEED}.` }],
  ])("it writes nothing when %s", (reason, files) => {
    expect(whileChanged(files, () => release("refused", 1, kit))).toEqual(refusal(reason));
    expect(existsSync(path.join(home, "refused"))).toBe(false);
  });

  test("a fix is one more commit on update, from any clone, and changes no student's file", () => {
    const dir = clone();
    const phase1 = git(dir, "rev-parse", "phase1");
    expect(release(dir, 2).stdout).toContain("push origin main update --tags");
    git(dir, "push", "origin", "update");
    const phase2 = git(dir, "rev-parse", "update");

    const colleague = clone();
    const edits = Object.fromEntries(
      ["grader/engine/text.ts", "starter/dungeon/answers.ts"].map((file) => [file, `${read(kit, file)}// Fixed.\r\n`]),
    );
    const { stdout } = whileChanged(edits, () => release(colleague, 2, kit));
    expect(stdout).toMatch(/stay as published:\s+starter\/dungeon\/answers.ts/);
    expect(git(colleague, "rev-parse", "main", "phase1", "update~1").split("\n")).toEqual([phase1, phase1, phase2]);
    expect(git(colleague, "diff", "--name-only", "update~1", "update")).toBe("grader/engine/text.ts");
    expect(git(colleague, "grep", "--count", "// Fixed\\.$", "update")).toBe("update:grader/engine/text.ts:1");

    const before = refs(dir);
    expect(release(dir, 2).stdout).toContain("nothing new");
    expect(release(dir, 1)).toEqual(refusal(/a fix needs --phase 2/));
    expect(refs(dir)).toBe(before);
  });
});
