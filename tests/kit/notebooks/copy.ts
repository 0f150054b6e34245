import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../../grader/here.ts";
import { scratch } from "../support/cli.ts";

const SHIPPED = ["grader", "notebooks", "starter", "tests/public"];

/**
 * A copy of the kit as a student has it, with no solutions and no staff folder. `finish` lays solutions over stubs.
 * With `inside`, it is built and put there, as an installed package.
 */
export function studentRepo({ inside = "", finish = [] as string[] } = {}) {
  const top = scratch();
  const root = path.join(top, inside);
  for (const part of [...SHIPPED, "package.json"]) {
    const filter = (file: string) => !file.endsWith("plot.png") && file !== path.join(KIT, "grader", "staff");
    cpSync(path.join(KIT, part), path.join(root, part), { recursive: true, filter });
  }
  symlinkSync(path.join(KIT, "node_modules"), path.join(root, "node_modules"), "junction");
  if (inside) {
    const tsc = path.join(KIT, "node_modules/typescript-native/bin/tsc");
    const options = ["-p", "tsconfig.build.json", "--declaration", "false", "--outDir", path.join(root, "dist")];
    execFileSync(process.execPath, [tsc, ...options], { cwd: KIT });
  }
  for (const name of finish.length > 0 ? [...finish, "midpoint"] : []) {
    cpSync(path.join(KIT, "solutions/guessing", `${name}.ts`), path.join(root, "starter/guessing", `${name}.ts`));
  }
  const write = (file: string, text: string | Buffer) => {
    mkdirSync(path.dirname(path.join(root, "starter", file)), { recursive: true });
    writeFileSync(path.join(root, "starter", file), text);
  };
  /** Replaces a strategy. Its body starts on line 2. */
  const writeStrategy = (name: string, body: string) =>
    write(`guessing/${name}.ts`, `export function ${name}(keeper: any, min: number, max: number): any {\n${body}\n}\n`);
  return { top, root, write, writeStrategy };
}

/** Writes a notebook with these code cells. */
export function writeNotebook(file: string, ...sources: string[]) {
  const cell = { cell_type: "code", metadata: {}, execution_count: null, outputs: [] };
  const cells = sources.map((source, at) => ({ ...cell, id: `cell-${at}`, source }));
  const kernelspec = { display_name: "TypeScript (Guesswork)", language: "typescript", name: "guesswork" };
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify({ cells, metadata: { kernelspec }, nbformat: 4, nbformat_minor: 5 }));
}
