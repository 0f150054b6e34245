import path from "node:path";
import { printable } from "../../engine/text.ts";
import { type Repository, Unavailable } from "./stand-in.ts";

export interface Commit {
  id: string;
  /** The author's date in ISO 8601, by the student's own clock, which they can set to anything. */
  date: string;
  author: string;
  subject: string;
  /** Those of the student's files that it changed. */
  files: string[];
}

/** Evidence for the code review. */
export type History =
  | {
      status: "available";
      /** The commit at HEAD, or the one that was asked for. */
      head: string;
      /** The commits that changed one of the student's files, newest first. */
      commits: Commit[];
      /** There are older commits than these: the clone is shallow, or the history is past the limit. */
      partial: boolean;
    }
  | { status: "unavailable"; reason: string };

interface HistoryRequest {
  /** The student's files, relative to `folder`, with "/". */
  files: Iterable<string>;
  /** Where the work folder is in the repository, with "/". */
  folder?: string;
  /** A commit's full id, to read up to in place of HEAD. */
  commit?: string;
}

export const MOST_COMMITS = 500;
const LIMITS = { timeout: 10_000, mostBytes: 1024 * 1024 };

/** No path starts with "/", so that marks where a commit starts. `%D` says "grafted" where a shallow clone ends. */
const FORMAT = "/%H%n%aI%n%<(60,trunc)%an%n%<(120,trunc)%s%n%D";

function parseLog(log: string, names: Map<string, string>): History {
  const walked: Commit[] = [];
  let shallow = false;
  for (const field of log.split("\0")) {
    if (field.startsWith("/")) {
      const [id, date, author, subject, marks] = field.split("\n").map((line) => printable(line.trim()).slice(0, 200));
      walked.push({ id: id.slice(1), date, author, subject, files: [] });
      shallow ||= marks.split(", ").includes("grafted");
    } else {
      const name = names.get(field.replace(/^\n/, ""));
      if (name !== undefined) walked.at(-1)?.files.push(name);
    }
  }
  const commits = walked.slice(0, MOST_COMMITS).filter((commit) => commit.files.length > 0);
  return { status: "available", head: walked[0].id, commits, partial: shallow || walked.length > MOST_COMMITS };
}

/** A full disk is ours to report. It says nothing about the student's repository. */
export function unavailable(error: NodeJS.ErrnoException): History {
  if (error.code === "ENOSPC" || error.code === "EDQUOT") throw error;
  const said = printable(error.message.trim().split("\n")[0]).slice(0, 200);
  return { status: "unavailable", reason: error instanceof Unavailable ? said : `git could not read it (${said})` };
}

export async function historyOf(repository: Repository, request: HistoryRequest): Promise<History> {
  const { files, folder = "starter", commit } = request;
  if (commit !== undefined && !/^[0-9a-f]{40,64}$/.test(commit)) throw new Unavailable("the commit's id is not valid");
  const names = new Map([...files].map((file) => [path.posix.join(folder, file), file]));
  // --sparse also lists commits that changed none of the files, so HEAD comes first.
  // A merge counts for the files in which it differs from both sides, such as a conflict that it settled.
  const options = ["-z", "--sparse", "--diff-merges=combined", "--name-only", "--no-renames", `--format=${FORMAT}`];
  const most = `--max-count=${names.size > 0 ? MOST_COMMITS + 1 : 1}`;
  return parseLog(
    await repository.git(LIMITS).raw("log", most, ...options, commit ?? "HEAD", "--", ...names.keys()),
    names,
  );
}
