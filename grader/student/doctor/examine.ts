import { existsSync } from "node:fs";
import path from "node:path";
import type { Advice } from "./advice.ts";
import { Repo } from "./repo.ts";
import {
  branchAdvice,
  conflictAdvice,
  identityAdvice,
  pushAdvice,
  uncommittedAdvice,
  wrongTurnAdvice,
} from "./unfinished.ts";
import { onwardAdvice, updateAdvice } from "./update.ts";

/** The first thing that stands between this repo and work that is merged, committed and pushed. */
export async function examine(root: string): Promise<Advice> {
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
  return (
    (await identityAdvice(repo)) ??
    (await wrongTurnAdvice(repo)) ??
    (await conflictAdvice(repo, status)) ??
    uncommittedAdvice(status) ??
    (await branchAdvice(repo, status)) ??
    (await updateAdvice(repo)) ??
    (await pushAdvice(repo, status)) ??
    onwardAdvice(repo)
  );
}
