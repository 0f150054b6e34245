// The states that a repository's branch has been in, read from git's objects: none of its files, links or filters
// touch the disk.
import { pickStudentFiles, type StudentFiles } from "../../engine/files.ts";
import { workEntries } from "../intake/find-work.ts";
import type { Repository } from "./stand-in.ts";

/** A commit on the branch itself, as opposed to one that was merged into it. */
export interface Step {
  id: string;
  /** When it was committed, by the student's own clock. Unlike the author's date, this moves when a commit is amended. */
  date: string;
  /** What it changed in the work folder, by paths within that. */
  files: string[];
}

const LIMITS = { timeout: 30_000, mostBytes: 32 * 1024 * 1024 };
const MOST_STEPS = 2000;

/** Newest first. */
export async function stepsTo(repository: Repository, commit: string, folder: string): Promise<Step[]> {
  const options = ["-z", "--first-parent", "--sparse", "--name-only", "--no-renames", "--format=/%H %ct %D"];
  const log = await repository
    .git(LIMITS)
    .raw("log", `--max-count=${MOST_STEPS}`, ...options, commit, "--", folder || ".");
  const steps: Step[] = [];
  let isCutOff = false;
  // No path starts with "/", so that marks where a commit starts.
  for (const field of log.split("\0").filter(Boolean)) {
    const [, id, seconds, names] = /^\/(\w+) (\d*) (.*)/.exec(field) ?? [];
    // Where a shallow clone ends, a commit seems to have made every file.
    if (id) isCutOff = names.split(", ").includes("grafted");
    if (id) steps.push({ id, date: new Date(Math.min(Number(seconds), 1e11) * 1000).toISOString(), files: [] });
    else if (!isCutOff) steps.at(-1)?.files.push(field.replace(/^\n/, "").slice((folder && folder.length + 1) || 0));
  }
  return steps;
}

export async function filesAt(
  repository: Repository,
  commit: string,
): Promise<{ files: StudentFiles; folder: string; notices: string[] }> {
  const listing = await repository.git(LIMITS).raw("ls-tree", "-r", "-l", "-z", commit);
  const blobs = [...listing.matchAll(/(\d+) blob (\w+) +(\d+)\t([^\0]+)\0|[^\0]+\0/gy)].flatMap(
    ([, mode, oid, size, name]) => {
      return oid ? { path: name, oid, size: Number(size), isLink: mode === "120000" } : [];
    },
  );
  const { folder, entries, notices } = workEntries(blobs);
  // Each wanted file gets an empty buffer, and one call to git then fills them all.
  const wanted: { oid: string; bytes: Buffer }[] = [];
  const want = (oid: string, size: number): Buffer => wanted[wanted.push({ oid, bytes: Buffer.alloc(size) }) - 1].bytes;
  const files = await pickStudentFiles(entries.map((entry) => ({ ...entry, read: () => want(entry.oid, entry.size) })));
  const input = wanted.map(({ oid }) => `${oid}\n`).join("");
  let rest: Buffer = input && (await repository.git({ input }).binaryCatFile(["--batch"]));
  for (const { bytes } of wanted) {
    const start = rest.indexOf("\n") + 1;
    rest.copy(bytes, 0, start);
    rest = rest.subarray(start + bytes.length + 1);
  }
  return { files, folder, notices };
}
