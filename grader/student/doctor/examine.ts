import { existsSync } from "node:fs";
import path from "node:path";
import { type Advice, damageAdvice, wrongTurnAdvice } from "../../first-aid.mjs";
import { lostWorkAdvice } from "./lost-work.ts";
import { hasDungeon, onwardAdvice, type Progress } from "./onward.ts";
import { Repo } from "./repo.ts";
import { branchAdvice, conflictAdvice, identityAdvice, pushAdvice, uncommittedAdvice } from "./unfinished.ts";
import { leftOutAdvice, updateAdvice } from "./update.ts";

/** The first thing that stands between this repo and work that is merged, committed and pushed. */
export async function examine(root: string, progress: Progress): Promise<Advice> {
  const repo = new Repo(root);
  if (!(await repo.ask("version"))) {
    return {
      what: "git is not installed. Get it from https://git-scm.com, and open a new terminal.",
      next: "npm run doctor",
    };
  }
  if (!existsSync(path.join(root, ".git"))) {
    return {
      what: "This folder is not the top of a git repo. Was it downloaded as a zip?\nClone your own repo somewhere else, with its address in place of URL, and copy your starter folder into it.",
      next: "git clone URL",
    };
  }
  const status = await repo.status().catch((error: Error) => error);
  if (status instanceof Error)
    return { what: `git cannot read this repo:\n${status.message.trim()}`, next: "git status" };
  // An update that was left out is brought in as a whole, with its conflict, and not file by file.
  const leftOut = await leftOutAdvice(repo);
  return (
    (await identityAdvice(repo)) ??
    wrongTurnAdvice(root) ??
    (leftOut ? undefined : damageAdvice(root)) ??
    (await conflictAdvice(repo, status)) ??
    (await lostWorkAdvice(repo)) ??
    uncommittedAdvice(status) ??
    (await branchAdvice(repo, status)) ??
    leftOut ??
    (await updateAdvice(repo, progress.awaitsUpdate && hasDungeon)) ??
    (await pushAdvice(repo, status)) ??
    onwardAdvice(repo, progress)
  );
}
