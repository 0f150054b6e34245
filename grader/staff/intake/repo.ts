// A roster's repo is cloned bare, so none of its files, links or filters touch the disk.
import { mkdirSync, mkdtempDisposableSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { pathspec, remoteUrl, type SimpleGit } from "simple-git";
import { UsageError } from "../../engine/usage-error.ts";
import { safeGit } from "../../student/git.ts";
import type { Repo } from "../records/submission.ts";
import { shownPath } from "../typed-path.ts";
import { Unreadable } from "./entries.ts";
import { withoutPassword } from "./roster.ts";

export interface Cloning {
  /** Where a clone may lie while it is read. */
  scratch: string;
  seconds: number;
  megabytes?: number;
}

export interface Clone extends Disposable {
  gitDir: string;
  /** The full id of the commit to grade. */
  commit: string;
  notices?: string[];
}

/** The repo was reached, and has nothing in it. */
export class EmptyRepo extends Unreadable {}

const MOST_MEGABYTES = 500;
/** Leaves out `ext`, by which an address can name a program to run. */
export const PROTOCOLS = "https:http:ssh:git:file";
const ENV = { GIT_ALLOW_PROTOCOL: PROTOCOLS, GIT_TEMPLATE_DIR: "" };

export function gitSaid({ message }: Error): string {
  const lines = withoutPassword(message).trim().split("\n");
  const line = lines.find((line) => line.startsWith("fatal:")) ?? lines.find((line) => line.startsWith("error:"));
  return (line ?? lines[0]).replace(/^(fatal|error): /, "");
}

function gitFor(folder: string, { seconds }: Cloning, abort?: AbortSignal): SimpleGit {
  mkdirSync(folder, { recursive: true });
  return safeGit(folder, { timeout: seconds * 1000, env: ENV, config: ["safe.bareRepository=all"], abort });
}

/** The commit at a repo's head, without cloning it. `undefined` when that cannot be said. */
export async function headOf(repo: string, cloning: Cloning): Promise<string | undefined> {
  try {
    return /^(\w+)\tHEAD$/m.exec(await gitFor(cloning.scratch, cloning).cmd`ls-remote ${remoteUrl(repo)} HEAD`)?.[1];
  } catch {
    return undefined;
  }
}

/** Files come and go there while git works. */
function bytesIn(folder: string): number {
  try {
    const sizes = readdirSync(folder).map((name) => statSync(path.join(folder, name), { throwIfNoEntry: false })?.size);
    return sizes.reduce((total: number, size = 0) => total + size, 0);
  } catch {
    return 0;
  }
}

async function fetchInto(gitDir: string, repo: string, cloning: Cloning): Promise<void> {
  const { seconds, megabytes = MOST_MEGABYTES } = cloning;
  const [started, tooLarge] = [performance.now(), new AbortController()];
  const measure = (): void => {
    if (bytesIn(path.join(gitDir, "objects", "pack")) > megabytes * 2 ** 20) tooLarge.abort();
  };
  const watch = setInterval(measure, 200);
  try {
    // --no-local: copying a local repo's objects would follow the links among them.
    await gitFor(gitDir, cloning, tooLarge.signal).cmd`clone --bare --no-local ${remoteUrl(repo)} ${pathspec(".")}`;
    measure();
    tooLarge.signal.throwIfAborted();
  } catch (error) {
    // What the server says starts with "remote:", and is about its own disk.
    if (/^(?!remote:).*: (No space left on device|Disk quota exceeded)\s*$/m.test((error as Error).message)) {
      throw new UsageError(
        `the disk that holds ${shownPath(path.dirname(cloning.scratch))} is full; make room, and grade again`,
      );
    }
    const slow = performance.now() - started >= seconds * 1000;
    const why = tooLarge.signal.aborted
      ? `it is over ${megabytes} MB`
      : slow
        ? `it took over ${seconds} s`
        : gitSaid(error as Error);
    throw new Unreadable(`the repo could not be cloned (${why})`);
  } finally {
    clearInterval(watch);
  }
}

/** A repo that was made with one default branch and pushed to under another has a HEAD that names nothing. */
async function commitToGrade(git: SimpleGit, named?: string): Promise<Pick<Clone, "commit" | "notices">> {
  const idOf = (name: string): Promise<string> => git.revparse(["--verify", `${name}^{commit}`]);
  const commit = await idOf(named ?? "HEAD").catch(() => undefined);
  if (commit) return { commit };
  if (named) throw new Unreadable(`the repo has no commit ${named}`);
  const listed = await git.raw("for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads");
  const branches = listed.split("\n").filter((name) => name && name !== "feedback");
  if (branches.length === 0) throw new EmptyRepo("the repo has no commits");
  if (branches.length > 1) {
    throw new Unreadable(
      `the repo's default branch does not exist; make one of these the default: ${branches.join(", ")}`,
    );
  }
  const notice = `the repo's default branch does not exist, so its one branch was graded: ${branches[0]}`;
  return { commit: await idOf(`refs/heads/${branches[0]}`), notices: [notice] };
}

export async function clone({ repo, commit }: Repo, cloning: Cloning): Promise<Clone> {
  mkdirSync(cloning.scratch, { recursive: true });
  const { path: gitDir, remove } = mkdtempDisposableSync(path.join(cloning.scratch, "repo-"));
  try {
    await fetchInto(gitDir, repo, cloning);
    return { gitDir, ...(await commitToGrade(gitFor(gitDir, cloning), commit)), [Symbol.dispose]: remove };
  } catch (error) {
    remove();
    throw error;
  }
}
