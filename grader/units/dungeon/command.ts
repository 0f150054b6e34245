import { statSync } from "node:fs";
import path from "node:path";
import chalk from "chalk";
import { giveUp, importWork, printable, INSTALLED, PROJECT, CodeError } from "guesswork/local";
import { UsageError, type WorkOptions } from "guesswork/commands";
import { buildDungeon } from "./build.ts";
import { normalKey } from "./secrets.ts";

export async function dungeonCommand(given: string | undefined, options: WorkOptions): Promise<void> {
  const answers =
    given === undefined ? await importWork<{ KEY: unknown }>("dungeon/answers.ts", ["KEY"], options) : { KEY: given };
  if (answers instanceof CodeError) {
    const hint = answers.message.includes("conflict markers")
      ? "Finish the merge first. npm run doctor shows how."
      : 'The key and each answer go between straight quotes: export const KEY = "ada";';
    return giveUp(new CodeError(`${answers.message}\n${hint}`));
  }
  const key = normalKey(String(answers.KEY ?? ""));
  if (!key) {
    throw new UsageError(
      "KEY is empty. Set it to your course user name in starter/dungeon/answers.ts, and save the file.",
    );
  }

  // An installed package is no place to write.
  const folder = path.join(INSTALLED ? process.cwd() : PROJECT, "dungeon");
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw new UsageError(`${folder} is a file, and the dungeon needs that name for a folder. Rename the file.`);
  }
  const renamed = buildDungeon(folder, key);

  console.log(`The dungeon is ready, for the key "${printable(key)}".`);
  if (given !== undefined) console.log("Its answers fit only when KEY in starter/dungeon/answers.ts is the same.");
  for (const name of renamed) console.log(`Something of yours was in the way. It is now dungeon/${name}`);
  console.log("Keep a transcript as you play: docs/student.md says how. From the top of your repo, type:\n");
  console.log(chalk.cyan("    cd dungeon\n    cat letter\n"));
}
