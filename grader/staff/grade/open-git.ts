// Opens a repo or a clone: its files, its history, and the way to its earlier commits.
import { GitError } from "simple-git";
import { type StudentFiles, TooLarge } from "../../engine/files.ts";
import { filesAt, type Step, stepsTo } from "../history/commits.ts";
import { type History, historyOf, unavailable } from "../history/history.ts";
import { openRepository, type Repository, Unavailable } from "../history/stand-in.ts";
import { Unreadable } from "../intake/entries.ts";
import { NO_WORK } from "../intake/find-work.ts";
import { clone, type Cloning, EmptyRepo, gitSaid } from "../intake/repo.ts";
import { oneLine } from "../one-line.ts";
import { hashOf } from "../records/kept-work.ts";
import type { Repo } from "../records/submission.ts";

export interface Branch {
  commit: string;
  /** Newest first. */
  steps: Step[];
  /** The files that were read are those of the commit. In a folder they may not be. */
  isClean: boolean;
  /** `undefined` when that commit holds no work that can be read. */
  filesAt(commit: string): Promise<StudentFiles | undefined>;
}

export interface Found {
  files: StudentFiles;
  notices?: string[];
  history?: History;
  /** Takes more calls to git, so it is made only when it is needed. */
  branch?(): Promise<Branch | undefined>;
  commit?: string;
}

/** Whatever is wrong with one repository stops no other. */
function problemOf(error: Error): { problem: string; empty: boolean } {
  if (![Unreadable, TooLarge, Unavailable, GitError].some((kind) => error instanceof kind)) throw error;
  const problem = error instanceof GitError ? `git could not read the repo (${gitSaid(error)})` : error.message;
  return { problem: oneLine(problem).slice(0, 400), empty: error instanceof EmptyRepo || problem === NO_WORK };
}

function branchOf(repository: Repository, commit: string, folder: string, files?: StudentFiles): Found["branch"] {
  const read = new Map<string, Promise<StudentFiles | undefined>>();
  const at = (id: string): Promise<StudentFiles | undefined> =>
    read.getOrInsertComputed(id, () =>
      filesAt(repository, id).then(
        ({ files }) => files,
        (error) => void problemOf(error),
      ),
    );
  return async () => {
    const steps = await stepsTo(repository, commit, folder).catch((error) => void problemOf(error));
    const committed = files && (await at(commit));
    return (
      steps && { commit, steps, filesAt: at, isClean: !files || (!!committed && hashOf(committed) === hashOf(files)) }
    );
  };
}

/** What `open` holds can be read until it is disposed of. */
export async function openRepo(
  repo: Repo,
  cloning: Cloning,
  open: DisposableStack,
): Promise<Found | { problem: string; empty: boolean }> {
  try {
    const { gitDir, commit, notices = [] } = open.use(await clone(repo, cloning));
    const repository = open.use(openRepository(gitDir));
    const { files, folder, notices: more } = await filesAt(repository, commit);
    const history = await historyOf(repository, { files: files.contents.keys(), folder, commit }).catch(unavailable);
    return { files, notices: [...notices, ...more], commit, history, branch: branchOf(repository, commit, folder) };
  } catch (error) {
    return problemOf(error as Error);
  }
}

/** A clone in a folder is graded as its files lie, whatever is wrong with its `.git`. */
export async function withHistory(
  found: Found,
  git: { gitDir: string; folder: string },
  open: DisposableStack,
): Promise<Found> {
  try {
    const repository = open.use(openRepository(git.gitDir));
    const history = await historyOf(repository, { files: found.files.contents.keys(), folder: git.folder });
    if (history.status !== "available") return { ...found, history };
    return {
      ...found,
      history,
      commit: history.head,
      branch: branchOf(repository, history.head, git.folder, found.files),
    };
  } catch (error) {
    return { ...found, history: unavailable(error as Error) };
  }
}
