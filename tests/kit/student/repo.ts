import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../../grader/here.ts";
import { scratch } from "../support/cli.ts";

/** The kit as a student has it, with no solutions and no staff folder. `more` is copied too. */
export function studentRepo({ installed = true, more = [] as string[] } = {}) {
  const root = scratch();
  const filter = (file: string) => file !== path.join(KIT, "grader", "staff") || more.includes("solutions");
  for (const name of ["grader", "starter", "tests/public", "package.json", "package-lock.json", ...more]) {
    cpSync(path.join(KIT, name), path.join(root, name), { recursive: true, filter });
  }
  if (installed) symlinkSync(path.join(KIT, "node_modules"), path.join(root, "node_modules"), "junction");
  const write = (file: string, text: string | Buffer) => {
    mkdirSync(path.dirname(path.join(root, "starter", file)), { recursive: true });
    writeFileSync(path.join(root, "starter", file), text);
  };
  return { root, write };
}

/** A file with `binary`, whose body starts on line 2. */
export const binaryWith = (body: string) => ({
  "guessing/binary.ts": `export function binary(keeper: any, min: number, max: number): any {\n${body}\n}\n`,
});

const REPLAY_EACH = `
  import fs from "node:fs";
  import { play } from "./grader/units/guessing/play/play.ts";
  const shown = [];
  for (const { files, name = "binary", encoding, ...setting } of JSON.parse(fs.readFileSync(0, "utf8"))) {
    for (const [file, text] of Object.entries(files)) fs.writeFileSync("starter/" + file, text, encoding);
    let stdout = "";
    console.log = (text) => (stdout += text + "\\n");
    process.exitCode = 0;
    await play(name, { min: 4, max: 8, secret: 5, ...setting });
    shown.push({ status: process.exitCode, stdout });
  }
  process.stdout.write(JSON.stringify(shown));`;

/** Saves each case's files and replays a game. One process does them all, so each must get a fresh copy. */
export function replayEach(root: string, cases: object[]): { status: number; stdout: string }[] {
  const env = { ...process.env, FORCE_COLOR: "0" };
  const options = { cwd: root, env, input: JSON.stringify(cases), encoding: "utf8" } as const;
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", REPLAY_EACH], options);
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}
