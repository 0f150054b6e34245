import { existsSync } from "node:fs";
import path from "node:path";
import type { Advice } from "../../first-aid.mjs";
import { project } from "../../project.ts";
import { published } from "../published.ts";
import type { Repo } from "./repo.ts";
import { FIX_URL, UPDATE } from "./update.ts";

export const hasDungeon = project.assignments.some(({ name, builtIn }) => builtIn && name === "dungeon");

/** Where a student stands in the course. */
export interface Progress {
  /** A part of the course has yet to come, with the update. */
  awaitsUpdate: boolean;
  /** The dungeon is set, and has not been built here. */
  awaitsDungeon: boolean;
  /** The public checks that are here all pass. */
  isDone(): Promise<boolean>;
}

export const progressIn = (root: string): Progress => ({
  awaitsUpdate: (published().later ?? []).length > 0,
  awaitsDungeon: hasDungeon && !existsSync(path.join(root, "dungeon")),
  async isDone() {
    const { results } = await (await import("../public-checks.ts")).runPublicChecks("starter");
    return results.every(({ status, bonus }) => status === "passed" || bonus);
  },
});

/** How to go on when nothing is wrong. */
export async function onwardAdvice(repo: Repo, progress: Progress): Promise<Advice> {
  const saved = "All is well: your work is committed and pushed.";
  const advice = (what: string, next: string): Advice => ({ well: true, what: `${saved}\n${what}`, next });
  if (await repo.commit(UPDATE)) return advice("You have merged all that the course has published.", "npm run check");
  if (!progress.awaitsUpdate) return advice("The checks say what is left to do.", "npm run check");
  const hasUpstream = await repo.ask("remote", "get-url", "upstream");
  if (!(await progress.isDone())) {
    const later = "If the update is already announced, docs/student/merge.md says how to get it.";
    return progress.awaitsDungeon
      ? advice(
          `Start with the dungeon. First set KEY to your course user name, in starter/dungeon/answers.ts.`,
          "npm run dungeon",
        )
      : advice(`Some checks do not pass yet.${hasUpstream ? "" : ` ${later}`}`, "npm run check");
  }
  if (hasUpstream) return advice("The update is not out yet.", "npm run check");
  return advice(
    `Until the update is announced, there is nothing to do here. Once it is, you need an upstream remote.\n${FIX_URL}`,
    "git remote add upstream URL",
  );
}
