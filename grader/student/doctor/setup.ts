import type { Advice } from "./advice";
import { packageTrouble } from "./packages";

export type Machine = Pick<NodeJS.Process, "platform" | "env" | "version">;

/** What must be right before git matters. */
export function setupAdvice(root: string, { platform, env, version }: Machine): Advice | undefined {
  const [major, minor] = version.slice(1).split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    return {
      what: `This is Node ${version}, and the project needs 20.19 or later.\nInstall the LTS version from https://nodejs.org, and open a new terminal.`,
      next: "npm ci",
    };
  }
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
