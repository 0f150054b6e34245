// Some of the web's advice, such as -X theirs, puts the course's blank files over a student's own, and git says nothing.
import { type Advice, listed, restoring, THE_COURSES } from "../../first-aid.mjs";
import type { Repo } from "./repo.ts";
import { FIRST, UPDATE } from "./update.ts";

/** Work that a merge, or a change that is not committed yet, has replaced with the course's version of its file. */
export async function lostWorkAdvice(repo: Repo): Promise<Advice | undefined> {
  if (!(await repo.commit(FIRST))) return undefined;
  const newest = (await repo.commit(UPDATE)) ?? FIRST;
  const differing = async (...args: string[]): Promise<Set<string>> =>
    new Set((await repo.ask("diff", "--name-only", "-z", "--no-renames", ...args, "--", "starter"))?.split("\0"));
  /** The files that are not as the course gave them, in a commit or else on disk. */
  const ownIn = async (...commit: string[]): Promise<Set<string>> =>
    (await differing(FIRST, ...commit)).intersection(await differing(newest, ...commit));

  const merges = (await repo.ask("rev-list", "--merges", "--parents", "HEAD")) ?? "";
  const changes = merges.split("\n").flatMap((line) => {
    const [merge, ...parents] = line.split(" ");
    return parents.map((parent) => [parent.slice(0, 12), merge]);
  });
  for (const [before, merge] of [["HEAD"], ...changes]) {
    const replaced = (await differing("--diff-filter=M", before)).difference(await ownIn());
    if (replaced.size === 0) continue;
    const received = (await repo.ask("merge-base", before, newest)) ?? FIRST;
    const written = replaced.intersection(await differing(received, before));
    const keptByMerge = merge ? await ownIn(merge) : new Set();
    const lost = [...written.difference(keptByMerge)].filter((file) => !THE_COURSES.test(file));
    if (lost.length === 0) continue;
    const otherwise = merge ? "" : " If you meant to start again, commit instead.";
    return {
      what: `Your work in these files has been replaced by the course's blank versions:${listed(lost)}\nThis brings it back.${otherwise}`,
      next: restoring(before, lost),
    };
  }
  return undefined;
}
