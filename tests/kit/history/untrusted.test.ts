import { execFileSync } from "node:child_process";
import { existsSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { scratch } from "../support/cli.ts";
import { readHistory, repo, tripwire } from "./repos.ts";

const files = ["a.ts"];

/** Its last commit claims to be signed, which gives git a reason to call gpg. */
function student() {
  const made = repo();
  made.commit("Start", { "starter/a.ts": "1", ".gitattributes": "*.ts diff=x filter=x\n" });
  made.commit("More", { "starter/a.ts": "2" });
  const signature = "\ngpgsig -----BEGIN PGP SIGNATURE-----\n -----END PGP SIGNATURE-----\n\n";
  const signed = `${made.git("cat-file", "commit", "HEAD").replace("\n\n", signature)}\n`;
  const head = made.run(["hash-object", "-w", "-t", "commit", "--stdin"], signed);
  made.git("update-ref", "HEAD", head);
  return { ...made, head };
}

const gpg = ({ program }) => `[log]\nshowSignature = true\n[gpg]\nprogram = "${program}"\n`;

// Each case names a plain git command that does run the program, so none can pass by being set up wrongly.
test.each([
  ["core.fsmonitor", (it, wire) => it.git("config", "core.fsmonitor", wire.command), ["status"]],
  ["textconv", (it, wire) => it.git("config", "diff.x.textconv", wire.command), ["log", "-p"]],
  ["an external diff", (it, wire) => it.git("config", "diff.external", wire.command), ["diff", "HEAD~"]],
  ["a filter", (it, wire) => it.git("config", "filter.x.clean", wire.command), ["hash-object", "starter/a.ts"]],
  ["gpg.program", (it, wire) => it.write(".git/config", gpg(wire)), ["log"]],
  ["an include", (it, wire) => it.git("config", "include.path", it.write("more", gpg(wire))), ["log"]],
  ["a hook", (it, wire) => it.write(".git/hooks/reference-transaction", `#!/bin/sh\n${wire.command}`), ["tag", "t"]],
  [
    "commondir",
    (it, wire) => {
      const other = student();
      other.write(".git/config", gpg(wire));
      it.write(".git/HEAD", it.head);
      other.git("fetch", it.folder);
      it.write(".git/commondir", other.gitDir);
    },
    ["log"],
  ],
])("%s never runs, and the history is still read", async (_, setUp, plain) => {
  const [it, wire] = [student(), tripwire()];
  setUp(it, wire);
  expect(await readHistory({ gitDir: it.gitDir, files })).toMatchObject({ head: it.head, commits: [{}, {}] });
  expect(existsSync(wire.mark)).toBe(false);
  it.git(...plain);
  expect(existsSync(wire.mark)).toBe(true);
});

test("no setting is even parsed, whether a pager or one that git adds in future", async () => {
  const it = student();
  it.write(".git/config", "[core]\npager = false\n[[[ not a setting");
  expect(() => it.git("log")).toThrow(/bad config/);
  expect(await readHistory({ gitDir: it.gitDir, files })).toMatchObject({ head: it.head });
});

test("a missing object is not fetched from a promisor remote", async () => {
  const [it, wire] = [student(), tripwire()];
  it.git("config", "remote.origin.url", scratch());
  it.git("config", "remote.origin.promisor", "true");
  it.git("config", "remote.origin.uploadpack", wire.command);
  const tree = it.git("rev-parse", "HEAD:starter");
  rmSync(path.join(it.gitDir, "objects", tree.slice(0, 2), tree.slice(2)));
  expect(await readHistory({ gitDir: it.gitDir, files })).toMatchObject({ status: "unavailable" });
  expect(existsSync(wire.mark)).toBe(false);
  expect(() => it.git("log", "--name-only")).toThrow();
  expect(existsSync(wire.mark)).toBe(true);
});

describe("nothing outside the submission is read", () => {
  test.each([".git", ".git/objects", ".git/objects/pack", ".git/refs", ".git/packed-refs", ".git/config"])(
    "through a link at %s",
    async (name) => {
      const it = student();
      it.git("gc");
      const [inside, outside] = [path.join(it.folder, name), path.join(scratch(), "moved")];
      renameSync(inside, outside);
      symlinkSync(outside, inside);
      expect(it.git("rev-parse", "HEAD")).toBe(it.head);
      expect((await readHistory({ gitDir: it.gitDir, files })).reason).toMatch(/link|somewhere else/);
    },
  );

  test("through a .git file", async () => {
    const gitDir = path.join(scratch(), ".git");
    writeFileSync(gitDir, `gitdir: ${student().gitDir}\n`);
    expect((await readHistory({ gitDir, files })).reason).toMatch(/somewhere else/);
  });

  test("through alternates", async () => {
    const copy = scratch();
    student().git("clone", "--shared", ".", copy);
    expect((await readHistory({ gitDir: path.join(copy, ".git"), files })).reason).toMatch(/borrows/);
  });
});

test("a pipe in place of a file is refused, not waited on", async () => {
  const { gitDir } = student();
  execFileSync("mkfifo", [path.join(gitDir, "packed-refs")]);
  expect((await readHistory({ gitDir, files })).reason).toMatch(/special file/);
});

test.each([
  ["prints too much", "\u200b".repeat(500_000), /printed more than/],
  ["unpacks to a great size", "x".repeat(40_000_000), /over limit/],
])("a commit that %s makes the history unavailable", async (_, message, reason) => {
  const it = student();
  it.run(["commit", "--quiet", "--allow-empty", "--file=-"], message);
  expect((await readHistory({ gitDir: it.gitDir, files })).reason).toMatch(reason);
});
