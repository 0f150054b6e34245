import { existsSync, mkdirSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { safeGit } from "../../../grader/student/git.ts";
import { scratch } from "../support/cli.ts";
import { repo, tripwire } from "./repos.ts";

const before = { ...process.env };
afterEach(() => void (process.env = { ...before }));

test("runs no hook", async () => {
  const [it, wire] = [repo(), tripwire()];
  it.write(".git/hooks/pre-commit", `#!/bin/sh\n${wire.command}`);
  const git = safeGit(it.folder, { config: ["user.name=Staff", "user.email=staff@example.edu"] });
  await git.raw("commit", "--allow-empty", "-m", "Ours");
  expect([it.git("log", "--format=%s"), existsSync(wire.mark)]).toEqual(["Ours", false]);
  it.commit("Plain", {});
  expect(existsSync(wire.mark)).toBe(true);
});

test("finds no repository above its folder, or named by an inherited variable", async () => {
  const { folder, gitDir } = repo();
  Object.assign(process.env, { GIT_DIR: gitDir, EDITOR: "vi", GIT_PAGER: "less" });
  mkdirSync(path.join(folder, "inner"));
  await expect(safeGit(path.join(folder, "inner")).raw("status")).rejects.toThrow(/not a git repository/);
});

test("fails at once where a server wants a password", async () => {
  const wire = tripwire();
  Object.assign(process.env, { SSH_ASKPASS: wire.program, no_proxy: "127.0.0.1" });
  const server = createServer((_, reply) => reply.writeHead(401, { "WWW-Authenticate": "Basic" }).end());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const git = safeGit(scratch(), { config: ["credential.helper="] });
  const listing = git.raw("ls-remote", `http://127.0.0.1:${server.address().port}/x.git`);
  await expect(Promise.resolve(listing).finally(() => server.close())).rejects.toThrow(/terminal prompts disabled/);
  expect(existsSync(wire.mark)).toBe(false);
});

test("gives up after the timeout, even when a program that git started lives on and keeps printing", async () => {
  const stuck = "alias.stuck=!trap '' INT; while echo busy; do sleep 0.05; done";
  await expect(safeGit(scratch(), { timeout: 300, config: [stuck] }).raw("stuck")).rejects.toThrow(/timeout/);
});

test("rejects a failure that prints nothing", async () => {
  await expect(safeGit(repo().folder).raw("config", "no.such")).rejects.toThrow("git ended with exit code 1");
});
