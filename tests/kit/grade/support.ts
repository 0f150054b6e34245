import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import { ZipFile } from "yazl";
import type { Results } from "../../../grader/staff/records/types.ts";
import { KIT } from "../../../grader/here.ts";

export type Files = Record<string, string | Buffer>;

export function write(folder: string, files: Files): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

export function zipOf(files: Files, modes: Record<string, number> = {}): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) {
    zip.addBuffer(Buffer.from(content), name, { compress: false, mode: modes[name] ?? 0o100644 });
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** For names that the zip writer would refuse or tidy. Both texts have the same length. */
export const patched = (zip: Buffer, from: string, to: string) =>
  Buffer.from(zip.toString("latin1").replaceAll(from, to), "latin1");

/** A project that holds the solutions, with these files of its starter/ changed. */
export function project(folder: string, changes: Files = {}): string {
  cpSync(path.join(KIT, "solutions"), path.join(folder, "starter"), { recursive: true });
  write(path.join(folder, "starter"), changes);
  return folder;
}

export const stub = (file: string): Files => ({ [file]: readFileSync(path.join(KIT, "starter", file)) });

export const git = (folder: string, ...args: string[]): string => runGit(folder, args);

function runGit(folder: string, args: string[], more = {}): string {
  const env = { ...process.env, ...more };
  const settings = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgSign=false"];
  return execFileSync("git", [...settings, ...args], { cwd: folder, env, encoding: "utf8", stdio: "pipe" }).trim();
}

export function commitAll(folder: string, date = ""): string {
  git(folder, "init");
  git(folder, "add", ".");
  runGit(folder, ["commit", "-m", "Work"], date ? { GIT_COMMITTER_DATE: date } : {});
  return git(folder, "rev-parse", "HEAD");
}

export const read = (...parts: string[]) => readFileSync(path.join(...parts), "utf8");
export const resultsIn = (folder: string): Results => JSON.parse(read(folder, "grades", "results.json"));
export const recordsIn = (folder: string) => new Map(resultsIn(folder).submissions.map((one) => [one.id, one]));
export const rowsIn = (file: string): Record<string, string>[] =>
  parse(readFileSync(file), { bom: true, columns: true });
