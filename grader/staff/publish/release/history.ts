// The template's git repository. Commits are written with fast-import, so the work tree stays on `main`, and none of the
// instructor's own git settings, such as a list of ignored files, can change what is published.
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../../engine/usage-error.ts";
import { safeGit } from "../../../student/git.ts";
import { shownPath } from "../../typed-path.ts";
import type { Files } from "../kit-files.ts";

export type Phase = 1 | 2;

/** The newest commit that students can get. */
export interface Released {
  commit: string;
  phase: Phase;
  files: Files;
}

/** A file's contents at some time, or a commit's or a tag's own text. */
export interface GitObject {
  name: string;
  bytes: Buffer;
}

const TRAILER = "Guesswork-Phase";
const STAFF = "Course staff <staff@example.invalid> now";

const lines = (text: string): string[] => text.split("\n").filter(Boolean);
const isRepo = (dir: string): boolean => existsSync(path.join(dir, ".git"));
const unfinished = (dir: string): string => path.join(dir, ".git", "guesswork-unfinished");

async function contents(dir: string, ids: string[]): Promise<Buffer[]> {
  if (ids.length === 0) return [];
  const batch: Buffer = await safeGit(dir, { input: `${ids.join("\n")}\n` }).binaryCatFile(["--batch"]);
  let end = -1;
  return ids.map(() => {
    const start = batch.indexOf("\n", end + 1) + 1;
    end = start + Number(batch.toString("latin1", end + 1, start).split(" ")[2]);
    return batch.subarray(start, end);
  });
}

async function filesAt(dir: string, commit: string): Promise<Files> {
  const listing = await safeGit(dir).raw("ls-tree", "-r", "-z", commit);
  const blobs = [...listing.matchAll(/\d+ blob (\w+)\t([^\0]+)\0/g)];
  const ids = blobs.map(([, id]) => id);
  return new Map((await contents(dir, ids)).map((bytes, index) => [blobs[index][2], bytes]));
}

/** Everything that any branch or tag leads to, and so everything that a push could send. */
export async function everyObject(dir: string): Promise<GitObject[]> {
  const listed = lines(await safeGit(dir).raw("rev-list", "--objects", "--all")).map((line) => line.split(/ (.*)/));
  const ids = listed.map(([id]) => id);
  return (await contents(dir, ids)).map((bytes, index) => {
    return { name: listed[index][1] || `the commit ${ids[index].slice(0, 7)}`, bytes };
  });
}

/** What `dir` holds: nothing yet, or a template. A fresh clone of one will do. Anything else is refused. */
export async function released(dir: string): Promise<Released | undefined> {
  if (!existsSync(dir)) return undefined;
  const refuse = (reason: string): never => {
    throw new UsageError(`${shownPath(dir)} ${reason}, so it was left alone.`);
  };
  if (!statSync(dir).isDirectory()) refuse("is a file, not a folder");
  const git = safeGit(dir);
  // An annotated tag has two ids: its own, then its commit's.
  const listing = isRepo(dir) ? await git.raw("for-each-ref", "--format=%(refname) %(objectname) %(*objectname)") : "";
  const refs = new Map(lines(listing).map((line) => [line.split(" ")[0], line.trim().split(" ").pop() as string]));
  if (refs.size === 0 && readdirSync(dir).every((name) => name === ".git" || name === ".DS_Store")) return undefined;

  const phaseAt = async (commit: string): Promise<number> => {
    // The newest that says, since the instructor may have added commits of their own.
    return parseInt(await git.raw("log", "--topo-order", `--format=%(trailers:key=${TRAILER},valueonly)`, commit));
  };
  const first = refs.get("refs/tags/phase1");
  if (!first || (await phaseAt(first)) !== 1) return refuse("is not empty, and is not a template that release made");
  if (refs.get("refs/heads/main") !== first) {
    refuse("has moved its main branch from the tag phase1, as a student's repo does and a template must not");
  }
  if ((await git.branchLocal()).current === "update") refuse('has the branch update checked out ("git switch main")');

  // A colleague may have pushed a fix, and a fresh clone has only the remote's branch.
  const tips = [...refs].filter(([ref]) => /^refs\/(heads|remotes\/origin)\/update$/.test(ref)).map(([, id]) => id);
  const [commit, other] = lines(await git.raw("merge-base", "--independent", first, ...tips));
  if (other) refuse("has an update branch that has diverged from the published one");
  return { commit, phase: (await phaseAt(commit)) as Phase, files: await filesAt(dir, commit) };
}

export interface NewCommit {
  phase: Phase;
  message: string;
  /** With no parent, it starts `main` and is tagged. Otherwise it goes on `update`. */
  parent?: string;
  /** `undefined` removes a file. */
  changes: Map<string, Buffer | undefined>;
}

export async function commit(dir: string, { phase, message, parent, changes }: NewCommit): Promise<void> {
  const data = (content: string | Buffer): (string | Buffer)[] => {
    return [`data ${Buffer.byteLength(content)}\n`, content, "\n"];
  };
  const stream = [
    `commit refs/heads/${parent ? "update" : "main"}\nmark :1\ncommitter ${STAFF}\n`,
    data(`${message}\n\n${TRAILER}: ${phase}\n`),
    parent ? `from ${parent}\n` : "",
    ...[...changes].map(([file, bytes]) => (bytes ? [`M 100644 inline ${file}\n`, ...data(bytes)] : `D ${file}\n`)),
    parent ? "" : "reset refs/tags/phase1\nfrom :1\n",
    "done\n",
  ];
  mkdirSync(dir, { recursive: true });
  if (!isRepo(dir)) await safeGit(dir).init();
  if (!parent) writeFileSync(unfinished(dir), "");
  const input = Buffer.concat(stream.flat().map((part) => Buffer.from(part)));
  await safeGit(dir, { input }).raw("fast-import", "--date-format=now", "--done");
}

/** Fills the folder with main's files, unless that has been done. A run that a full disk cut short is finished by the next. */
export async function checkOutMain(dir: string): Promise<void> {
  if (!existsSync(unfinished(dir))) return;
  await safeGit(dir).checkout(["--force", "main"]);
  const [damaged] = lines(await safeGit(dir).raw("status", "--porcelain", "--untracked-files=no"));
  if (damaged) throw new UsageError(`cannot release to ${shownPath(dir)}: git could not write ${damaged.slice(3)}`);
  rmSync(unfinished(dir));
}

export async function pushState(dir: string): Promise<{ hasOrigin: boolean; hasUpdate: boolean }> {
  const [remotes, branches] = await Promise.all([safeGit(dir).getRemotes(), safeGit(dir).branchLocal()]);
  return { hasOrigin: remotes.some(({ name }) => name === "origin"), hasUpdate: branches.all.includes("update") };
}
