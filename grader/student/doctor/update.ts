// The way from "the update is announced" to "it is merged".
import { quoted } from "../../engine/text.ts";
import type { Advice } from "../../first-aid.mjs";
import type { Repo } from "./repo.ts";

export const FIRST = "refs/tags/phase1";
export const UPDATE = "refs/remotes/upstream/update";
const FETCH = "git fetch upstream --tags";
export const FIX_URL = "In place of URL, put the template's address, copied from the course's announcement.";

/** The same for the https and ssh addresses of one repo. */
const placeOf = (url: string): string =>
  url
    .toLowerCase()
    .replace(/^\w+:\/\/|[^/@]*@|(\.git)?\/*$/g, "")
    .replace(":", "/");

/** Students paste this output to others, so nothing before the @ is shown, whatever the scheme. */
const withoutLogin = (text: string): string => text.replace(/\/\/[^/@\s]*@/g, "//");

async function remoteAdvice(repo: Repo, url: string): Promise<Advice | undefined> {
  const repoint = (what: string): Advice => ({
    what: `upstream is ${withoutLogin(url)}\n${what}\n${FIX_URL}`,
    next: "git remote set-url upstream URL",
  });
  const isOrigin = placeOf(url) === placeOf((await repo.ask("remote", "get-url", "origin")) ?? "");
  // A repo that is made from the template has a history of its own. Only a clone starts with the template's commit.
  if (isOrigin && (await repo.ask("rev-list", "--max-parents=0", "HEAD")) === ((await repo.commit(FIRST)) ?? "none")) {
    return {
      what: "origin and upstream are the same, and this is a clone of the template itself.\nMake an empty repo of your own, and put its address in place of URL.",
      next: "git remote set-url origin URL",
    };
  }
  if (isOrigin) return repoint("That is your own repo, and it should be the course's template.");

  let offered: string;
  try {
    offered = await repo.git.raw(["ls-remote", "upstream", FIRST, "refs/heads/update"]);
  } catch (error) {
    // Offline, what was fetched before is enough to go on with.
    if (await repo.commit(UPDATE)) return undefined;
    const [said] = withoutLogin((error as Error).message)
      .trim()
      .split("\n");
    return repoint(
      `git cannot read it: ${said}\nIf the address is right, go online, and sign in by running ${FETCH}. If not:`,
    );
  }
  if (!offered.includes(FIRST)) return repoint("It has no tag phase1, so it is not the course's template.");
  const newest = /^(\w+)\trefs\/heads\/update$/m.exec(offered)?.[1];
  if (newest && (newest !== (await repo.commit(UPDATE)) || !(await repo.commit(FIRST)))) {
    return { what: "The template has news that this computer has not fetched.", next: FETCH };
  }
  return undefined;
}

async function mergeAdvice(repo: Repo, willConflict: boolean): Promise<Advice | undefined> {
  if (!(await repo.commit(UPDATE))) return undefined;
  if (!(await repo.holds(FIRST))) {
    return {
      what: 'Your repo is not connected to the template yet, so git would refuse to merge "unrelated histories".\nThis connects them, and changes none of your files.',
      next: 'git merge -s ours --allow-unrelated-histories phase1 -m "connect to the template"',
    };
  }
  if (await repo.holds(UPDATE)) return undefined;
  const what = willConflict
    ? "The update is ready to merge. Expect one conflict: that is the exercise."
    : "News from the course is ready to merge.";
  return { what, next: "git merge --no-edit upstream/update" };
}

export async function leftOutAdvice(repo: Repo): Promise<Advice | undefined> {
  const merged = await repo.ask("merge-base", "HEAD", UPDATE);
  if (!merged) return undefined;
  const added = async (from: string): Promise<string[]> =>
    (await repo.ask("diff", "--name-only", "--no-renames", "--diff-filter=A", from, merged))
      ?.split("\n")
      .filter(Boolean) ?? [];
  const [brought, absent] = [await added(FIRST), await added("HEAD")];
  if (brought.length === 0 || brought.some((file) => !absent.includes(file))) return undefined;
  return {
    what: "The update counts as merged, but none of its files is here: -s ours, or a revert, left them out.\nThis brings them in. Expect one conflict.",
    next: `git diff --binary phase1 ${merged.slice(0, 12)} | git apply --3way`,
  };
}

export async function updateAdvice(repo: Repo, willConflict: boolean): Promise<Advice | undefined> {
  const url = await repo.ask("remote", "get-url", "upstream");
  if (url) return (await remoteAdvice(repo, url)) ?? mergeAdvice(repo, willConflict);
  const mistyped = (await repo.ask("remote"))?.split("\n").find((name) => /^u|stream/i.test(name));
  if (!mistyped) return undefined;
  return {
    what: `There is a remote called ${mistyped}, and the course's commands call it upstream.`,
    next: `git remote rename ${quoted(mistyped)} upstream`,
  };
}
