// A roster's repo is cloned bare and read from git's objects, so none of its files, links or filters touch the disk.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import path from "node:path";
import { GitError, pathspec, remoteUrl } from "simple-git";
import { pickStudentFiles, type StudentFiles } from "../../engine/files.ts";
import { safeGit } from "../../student/git.ts";
import { readHistory } from "../history/index.ts";
import { Unreadable, workEntries } from "./find-work.ts";
import { orProblem, type Submission } from "./submission.ts";

export interface RepoRequest {
  /** A URL or a full path. */
  repo: string;
  commit?: string;
  /** Where the clone may lie while it is read. */
  scratch: string;
  seconds: number;
}

const MOST_LISTED_BYTES = 32 * 1024 * 1024;
const PROTOCOLS = { GIT_ALLOW_PROTOCOL: "https:http:ssh:git:file" };

/** An ssh address keeps its user, since the result is recorded as the submission's source. */
export const withoutPassword = (text: string): string => text.replace(/(https?:\/\/)[^/\s]*@/gi, "$1");

function gitSaid({ message }: Error): string {
  const lines = withoutPassword(message).trim().split("\n");
  return (lines.find((line) => /^(fatal|error):/.test(line)) ?? lines[0]).replace(/^(fatal|error): /, "");
}

async function clone({ repo, seconds }: RepoRequest, gitDir: string): Promise<void> {
  const git = safeGit(gitDir, { timeout: seconds * 1000, env: PROTOCOLS });
  const started = Date.now();
  try {
    // --no-local: copying a local repo's objects would follow the links among them.
    await git.cmd`clone --bare --no-local ${remoteUrl(repo)} ${pathspec(".")}`;
  } catch (error) {
    const why = Date.now() - started >= seconds * 1000 ? `it took over ${seconds} s` : gitSaid(error as Error);
    throw new Unreadable(`the repo could not be cloned (${why})`);
  }
}

async function readCommit(
  gitDir: string,
  commit?: string,
): Promise<{ files: StudentFiles; folder: string; id: string }> {
  const git = safeGit(gitDir, { mostBytes: MOST_LISTED_BYTES, config: ["safe.bareRepository=all"] });
  const id = await git.revparse(["--verify", `${commit ?? "HEAD"}^{commit}`]).catch(() => {
    throw new Unreadable(commit ? `the repo has no commit ${commit}` : "the repo has no commits on its default branch");
  });
  const listing = await git.raw("ls-tree", "-r", "-l", "-z", id);
  const blobs = [...listing.matchAll(/(\d+) blob (\w+) +(\d+)\t([^\0]+)\0|[^\0]+\0/gy)].flatMap(
    ([, mode, oid, size, name]) => {
      return oid ? { path: name, oid, size: Number(size), isLink: mode === "120000" } : [];
    },
  );
  const { folder, entries } = workEntries(blobs);
  // Each wanted file gets an empty buffer, and one call to git then fills them all.
  const wanted: { oid: string; bytes: Buffer }[] = [];
  const want = (oid: string, size: number): Buffer => wanted[wanted.push({ oid, bytes: Buffer.alloc(size) }) - 1].bytes;
  const files = await pickStudentFiles(entries.map((entry) => ({ ...entry, read: () => want(entry.oid, entry.size) })));
  const input = wanted.map(({ oid }) => `${oid}\n`).join("");
  let rest: Buffer =
    input && (await safeGit(gitDir, { input, config: ["safe.bareRepository=all"] }).binaryCatFile(["--batch"]));
  for (const { bytes } of wanted) {
    const start = rest.indexOf("\n") + 1;
    rest.copy(bytes, 0, start);
    rest = rest.subarray(start + bytes.length + 1);
  }
  return { files, folder, id };
}

export async function readRepo(request: RepoRequest): Promise<Submission> {
  mkdirSync(request.scratch, { recursive: true });
  const gitDir = mkdtempSync(path.join(request.scratch, "repo-"));
  try {
    return await orProblem(async () => {
      await clone(request, gitDir);
      const { files, folder, id } = await readCommit(gitDir, request.commit).catch((error: Error) => {
        throw error instanceof GitError ? new Unreadable(`git could not read the repo (${gitSaid(error)})`) : error;
      });
      return {
        files,
        commit: id,
        history: await readHistory({ gitDir, files: files.contents.keys(), folder, commit: id }),
      };
    });
  } finally {
    rmSync(gitDir, { recursive: true, force: true, maxRetries: 3 });
  }
}
