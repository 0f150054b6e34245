// git trusts the repository that it is in: dozens of settings name a program to run. So git is never shown a student's.
// It gets a stand-in, with our settings and a copy of the student's branches, and borrows only the objects.
import { lstatSync, mkdirSync, mkdtempDisposableSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { SimpleGit } from "simple-git";
import { type GitOptions, safeGit } from "../../student/git.ts";

/** Its message completes "The history is unavailable: ...". */
export class Unavailable extends Error {}

const MOST_ENTRIES = 100_000;
const MOST_BRANCH_FILES = 1000;
const MOST_BRANCH_BYTES = 4 * 1024 * 1024;

/** All that is used of a `.git`. */
const USED = /^(HEAD|config|shallow|packed-refs|refs|(objects|reftable|refs\/heads)(\/.*)?)$/s;

/** The files that are used, with "/". A link could lead out of the submission, and a pipe would never end. */
function usedFiles(gitDir: string): string[] {
  const files: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    for (const entry of readdirSync(path.join(gitDir, folder), { withFileTypes: true })) {
      const name = folder + entry.name;
      if (!USED.test(name)) continue;
      if (entry.isDirectory()) folders.push(`${name}/`);
      else if (entry.isFile()) files.push(name);
      else throw new Unavailable(".git holds a link or a special file");
    }
    if (files.length + folders.length > MOST_ENTRIES) throw new Unavailable(`.git holds over ${MOST_ENTRIES} files`);
  }
  return files;
}

/** Two facts about how the repository is stored. Only these fixed words pass from the student's settings to ours. */
function settingsFor(theirs: string): string {
  const lines = theirs
    .toLowerCase()
    .replace(/[ \t\r]/g, "")
    .split("\n");
  return [
    "[core]\nrepositoryFormatVersion = 1\nbare = true\ncommitGraph = false\nmultiPackIndex = false\n[extensions]",
    lines.includes("objectformat=sha256") ? "objectFormat = sha256" : "",
    lines.includes("refstorage=reftable") ? "refStorage = reftable" : "",
  ].join("\n");
}

/** Fills the empty folder `standIn`, and gives the environment in which git reads `gitDir` through it. */
function fill(gitDir: string, standIn: string): Record<string, string> {
  const files = usedFiles(gitDir);
  if (!files.includes("HEAD")) throw new Unavailable(".git is incomplete");
  if (!files.some((file) => file.startsWith("objects/"))) throw new Unavailable("it has no commits");
  // In lower case, since many file systems would find it under any.
  if (files.some((file) => file.toLowerCase() === "objects/info/alternates")) {
    throw new Unavailable(".git borrows its commits from another repository");
  }
  const small = files.filter((file) => !file.startsWith("objects/"));
  const bytes = (): number => small.reduce((total, file) => total + lstatSync(path.join(gitDir, file)).size, 0);
  if (small.length > MOST_BRANCH_FILES || bytes() > MOST_BRANCH_BYTES) {
    throw new Unavailable(`.git holds over ${MOST_BRANCH_FILES} branches, or over 4 MB of branches and settings`);
  }
  mkdirSync(path.join(standIn, "refs"));
  for (const file of small) {
    const content = readFileSync(path.join(gitDir, file));
    mkdirSync(path.dirname(path.join(standIn, file)), { recursive: true });
    writeFileSync(path.join(standIn, file), file === "config" ? settingsFor(content.toString()) : content);
  }
  return {
    GIT_DIR: standIn,
    GIT_OBJECT_DIRECTORY: path.resolve(gitDir, "objects"),
    // The marker's own settings, such as log.showSignature, would change the output.
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_CONFIG_COUNT: "0",
    // A few kilobytes can unpack to a commit of gigabytes.
    GIT_ALLOC_LIMIT: "32m",
  };
}

/** A repository from someone else, which is safe to read until it is disposed of. */
export interface Repository extends Disposable {
  git(options: GitOptions): SimpleGit;
}

export function openRepository(gitDir: string): Repository {
  const stats = lstatSync(gitDir, { throwIfNoEntry: false });
  if (!stats) throw new Unavailable("the submission has no .git");
  if (!stats.isDirectory()) throw new Unavailable(".git only points to a repository somewhere else");
  const standIn = mkdtempDisposableSync(path.join(tmpdir(), "guesswork-history-"));
  try {
    const env = { ...fill(gitDir, standIn.path), GIT_LITERAL_PATHSPECS: "1" };
    return { git: (options) => safeGit(standIn.path, { ...options, env }), [Symbol.dispose]: standIn.remove };
  } catch (error) {
    standIn.remove();
    throw error;
  }
}
