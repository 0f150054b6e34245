import path from "node:path";
import chalk from "chalk";
import { HAS_SOLUTIONS, KIT } from "../../here.ts";
import { printable } from "../../engine/text.ts";
import type { Advice } from "./advice.ts";
import { setupAdvice } from "./setup.ts";

const IN_THE_KIT: Advice = {
  well: true,
  what: "The set-up is fine. This is the kit and not a student's repo, so there is no git state to look at.",
  next: "npm run check",
};

export async function doctor(): Promise<void> {
  // simple-git is loaded only once the packages are known to be there.
  const { what, next, well } =
    setupAdvice(KIT, process) ?? (HAS_SOLUTIONS ? IN_THE_KIT : await (await import("./examine.ts")).examine(KIT));
  // npm runs us at the top of the repo, but the student's shell may be deep in the dungeon.
  const back = path.relative(process.env.INIT_CWD ?? process.cwd(), KIT).replaceAll(path.sep, "/");
  const command = /^git (add|diff) /.test(next) && /^[./]+$/.test(back) ? `cd ${back} && ${next}` : next;
  console.log(`${well ? chalk.green("✓") : chalk.yellow("!")} ${printable(what).replaceAll("\n", "\n  ")}`);
  console.log(`\n${chalk.cyan("Next:")} ${chalk.bold(printable(command))}`);
  if (!well) console.log(chalk.dim("Afterwards, run npm run doctor again."));
  process.exitCode = well ? 0 : 1;
}
