import { printable } from "../../engine/text.ts";
import { type Advice, harmIn, tell } from "../../first-aid.mjs";
import { HAS_SOLUTIONS, KIT, PROJECT } from "../../here.ts";
import { asTyped } from "../typed.ts";
import { packageTrouble } from "./packages.js";
import { hasDungeon, progressIn } from "./onward.ts";

const FOR_STAFF: Advice = {
  well: true,
  what: "The set-up is fine. This is the staff's copy and not a student's repo, so there is no git state to look at.",
  next: asTyped("npm run check"),
};

/** What must be right before git matters. */
export function setupAdvice(
  root: string,
  { platform, env }: Pick<NodeJS.Process, "platform" | "env">,
): Advice | undefined {
  // Git Bash sets MSYSTEM. Under WSL the platform is Linux.
  if (hasDungeon && platform === "win32" && !env.MSYSTEM) {
    return {
      what: "This is PowerShell or cmd, where the dungeon's commands do not work.\nOpen Git Bash, which comes with Git for Windows, and go to your repo there.",
      next: "npm run doctor",
    };
  }
  const trouble = packageTrouble(root);
  return trouble ? { what: trouble, next: "npm ci" } : undefined;
}

async function advise(): Promise<Advice> {
  const setup = setupAdvice(KIT, process);
  if (HAS_SOLUTIONS) return setup ?? FOR_STAFF;
  // A lockfile that is damaged would send npm ci the wrong way. simple-git is loaded only once the packages are there.
  if (setup) return harmIn(KIT) ?? setup;
  return (await import("./examine.ts")).examine(KIT, progressIn(KIT));
}

export async function doctor(): Promise<void> {
  const { what, next, well } = await advise();
  tell({ what: printable(what), next: printable(next), well }, PROJECT);
}
