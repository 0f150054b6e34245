import type { Advice } from "./advice.ts";
import { packageTrouble } from "./packages.js";

export type Machine = Pick<NodeJS.Process, "platform" | "env">;

/** What must be right before git matters. */
export function setupAdvice(root: string, { platform, env }: Machine): Advice | undefined {
  // Git Bash sets MSYSTEM. Under WSL the platform is Linux.
  if (platform === "win32" && !env.MSYSTEM) {
    return {
      what: "This is PowerShell or cmd, where the dungeon's commands do not work.\nOpen Git Bash, which comes with Git for Windows, and go to your repo there.",
      next: "npm run doctor",
    };
  }
  const trouble = packageTrouble(root);
  return trouble ? { what: trouble, next: "npm ci" } : undefined;
}
