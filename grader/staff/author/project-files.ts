// What an instructor's project needs besides its assignments.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import chalk from "chalk";
import writeFile from "write-file-atomic";
import { PROJECT } from "../../here.ts";
import { asJson, editorConfig, readKitFile, STARTER_CONFIG } from "../publish/kit-files.ts";

export function writeInProject(file: string, content: string | Buffer, { quiet = false } = {}): void {
  mkdirSync(path.dirname(path.join(PROJECT, file)), { recursive: true });
  writeFile.sync(path.join(PROJECT, file), content);
  if (!quiet) console.log(`${chalk.green("✓")} Wrote ${file}`);
}

/** Writes what git, the editor and plain `npx jest` need, where the project has nothing of its own. */
export function setUpProject(): void {
  const has = (file: string): boolean => existsSync(path.join(PROJECT, file));
  for (const file of ["starter/provided/todo.ts", ...STARTER_CONFIG]) {
    if (!has(file)) writeInProject(file, readKitFile(file));
  }
  if (!has(".gitignore")) writeInProject(".gitignore", "node_modules/\ngradescope-*.zip\n.ipynb_checkpoints/\n");
  if (!has("tsconfig.json")) writeInProject("tsconfig.json", editorConfig("solutions", "tests", "notebooks"));
  const isInManifest =
    has("package.json") && /"jest"\s*:\s*\{/.test(readFileSync(path.join(PROJECT, "package.json"), "utf8"));
  if (!isInManifest && !["js", "cjs", "mjs", "ts", "json"].some((ending) => has(`jest.config.${ending}`))) {
    writeInProject("jest.config.json", asJson({ preset: "guesswork" }));
  }
}
