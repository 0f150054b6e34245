import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Files } from "../../../grader/staff/publish/kit-files.ts";
import { KIT } from "../../../grader/here.ts";
import { scratch } from "../support/cli.ts";

export const SEED = "a-seed-for-the-tests-7f3a91";

/** git as a new user has it, whatever this machine's settings are. */
export const GIT_ENV = {
  ...process.env,
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "A Student",
  GIT_AUTHOR_EMAIL: "student@example.invalid",
  GIT_COMMITTER_NAME: "A Student",
  GIT_COMMITTER_EMAIL: "student@example.invalid",
};

export const git = (cwd: string, ...args: string[]) =>
  execFileSync("git", args, { cwd, env: GIT_ENV, encoding: "utf8", stdio: "pipe" }).trim();

export const read = (...parts: string[]) => readFileSync(path.join(...parts), "utf8");

export function write(folder: string, files: Record<string, string | Buffer>) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), content);
  }
  return folder;
}

/**
 * Stands in for `npm ci`, which needs the network. Only the packages that the folder's own package.json names can be
 * found from it.
 */
export function install(folder: string) {
  for (const name of Object.keys(JSON.parse(read(folder, "package.json")).dependencies)) {
    const link = path.join(folder, "node_modules", name);
    mkdirSync(path.dirname(link), { recursive: true });
    symlinkSync(path.join(KIT, "node_modules", name), link, "junction");
  }
}

/** A kit that a test may damage. */
export function copyOfKit() {
  const kit = scratch();
  const { files } = JSON.parse(read(KIT, "package.json"));
  for (const place of [
    ...files.filter((one: string) => !/dist|CHANGELOG/.test(one)),
    "package.json",
    "package-lock.json",
    "LICENSE",
  ]) {
    cpSync(path.join(KIT, place), path.join(kit, place), { recursive: true });
  }
  install(kit);
  return kit;
}

/** The kit's packages whose names these files' code quotes, found without the code under test. */
export function importedPackages(files: Files) {
  const code = [...files]
    .filter(([file]) => /\.[jt]s$/.test(file))
    .map(([, bytes]) => String(bytes).replace(/^import type .*/gm, ""))
    .join("\n");
  const { dependencies, devDependencies } = JSON.parse(read(KIT, "package.json"));
  return Object.keys({ ...dependencies, ...devDependencies }).filter((name) => {
    return new RegExp(`(from |import |\\(\\s*)["\`]${name}["\`/]`).test(code);
  });
}

/** Checks that `npm ci` would find all that it needs in the lockfile, and nothing that belongs to another machine. */
export function expectWholeLockfile(files: Files) {
  const text = String(files.get("package-lock.json"));
  const { packages } = JSON.parse(text);
  const { dependencies } = JSON.parse(String(files.get("package.json")));
  const ours = JSON.parse(read(KIT, "package-lock.json")).packages;
  expect(packages[""].dependencies).toEqual(dependencies);
  expect(text).not.toMatch(/"resolved"|"dev": true/);
  const asked = new Set([""]);
  for (const place of asked) {
    const { dependencies, optionalDependencies, peerDependencies = {}, peerDependenciesMeta = {} } = packages[place];
    const peers = Object.keys(peerDependencies).filter((name) => !peerDependenciesMeta[name]?.optional);
    for (const name of [...Object.keys({ ...dependencies, ...optionalDependencies }), ...peers]) {
      const parents = place.split(/\/?node_modules\//).slice(1);
      const candidates = [...parents, name].map((_, up) => {
        return [...parents.slice(0, parents.length - up), name].map((one) => `node_modules/${one}`).join("/");
      });
      const found = candidates.find((candidate) => candidate in ours)!;
      expect([found, packages[found]?.integrity]).toEqual([found, ours[found].integrity]);
      asked.add(found);
    }
  }
  expect(Object.keys(packages).sort()).toEqual([...asked].sort());
}
