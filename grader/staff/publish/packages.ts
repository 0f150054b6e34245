import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../engine/usage-error.ts";
import { KIT, PROJECT } from "../../here.ts";
import { asJson, entryPoints, type Files, inKit, manifest, readKitFile } from "./kit-files.ts";

type Ranges = Record<string, string>;

interface Locked {
  dependencies?: Ranges;
  optionalDependencies?: Ranges;
  peerDependencies?: Ranges;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

type Lock = Record<string, Locked>;

/** Without `resolved`, each user's npm asks its own registry, not the one that wrote the kit's lockfile. */
const UNSET = { resolved: undefined, dev: undefined, devOptional: undefined };

function kitLock(): Lock {
  // npm leaves the lockfile out of a package, so `prepare` puts a copy where an installed kit has it.
  const file = inKit("package-lock.json") ? "package-lock.json" : "dist/kit-lock.json";
  return JSON.parse(readKitFile(file).toString()).packages;
}

/** The places in the lockfile that these dependencies lead to, each looked up as Node would. */
function reach(lock: Lock, dependencies: Ranges, withOptional: boolean): Set<string> {
  const locate = (name: string, from: string): string | undefined => {
    const place = `${from && `${from}/`}node_modules/${name}`;
    if (place in lock) return place;
    return from ? locate(name, from.slice(0, Math.max(0, from.lastIndexOf("/node_modules/")))) : undefined;
  };
  const places = new Set([""]);
  for (const from of places) {
    const entry = from ? lock[from] : { dependencies };
    const peers = Object.keys(entry.peerDependencies ?? {});
    const names = [
      ...Object.keys({ ...entry.dependencies, ...(withOptional && entry.optionalDependencies) }),
      ...peers.filter((name) => !entry.peerDependenciesMeta?.[name]?.optional),
    ];
    for (const name of names) places.add(locate(name, from) ?? "");
  }
  places.delete("");
  return places;
}

const among = (names: Set<string>, ...ranges: (Ranges | undefined)[]): Ranges =>
  Object.fromEntries(Object.entries(Object.assign({}, ...ranges) as Ranges).filter(([name]) => names.has(name)));

/** The part of a lockfile that these dependencies need. */
function cut(lock: Lock, dependencies: Ranges): [string, object][] {
  const [all, required] = [true, false].map((withOptional) => reach(lock, dependencies, withOptional));
  return Object.entries(lock)
    .filter(([place]) => all.has(place))
    .map(([place, entry]) => [place, { ...entry, ...UNSET, optional: !required.has(place) || undefined }]);
}

/** Packages that an instructor's tests import and the kit does not have, at the versions in the instructor's project. */
function projectPackages(names: Set<string>): { ranges: Ranges; locked: [string, object][] } {
  const readJson = <T>(file: string): T => JSON.parse(readFileSync(path.join(PROJECT, file), "utf8"));
  const { dependencies, devDependencies } = readJson<Record<string, Ranges | undefined>>("package.json");
  const ranges = PROJECT === KIT ? {} : among(names, dependencies, devDependencies);
  const locked = Object.entries(ranges).flatMap(([name, range]) => {
    if (!existsSync(path.join(PROJECT, "package-lock.json"))) {
      throw new UsageError(`the tests import ${name}, and there is no package-lock.json to pin it. Run: npm install`);
    }
    // What it needs goes inside it, where it cannot clash with the kit's versions.
    const top = `node_modules/${name}`;
    return cut(readJson<{ packages: Lock }>("package-lock.json").packages, { [name]: range }).map(
      ([place, entry]): [string, object] => [`${place}/`.startsWith(`${top}/`) ? place : `${top}/${place}`, entry],
    );
  });
  return { ranges, locked };
}

/**
 * A package.json with those of `names` that are packages, and its lockfile. That is cut from the kit's own, so it needs
 * no network and pins the versions that the kit was tested with. It has the kit's name, by which checks import the API.
 */
export function packageFiles(names: Set<string>, files: Files, scripts?: Record<string, string>): Files {
  const { name, license, engines } = manifest;
  const foreign = projectPackages(names.difference(new Set(Object.keys(manifest.dependencies))));
  const ours = among(
    names.difference(new Set(Object.keys(foreign.ranges))),
    manifest.dependencies,
    manifest.devDependencies,
  );
  const dependencies = Object.fromEntries(Object.entries({ ...ours, ...foreign.ranges }).sort());
  const packages = Object.fromEntries([
    ["", { name, license, dependencies, engines }],
    ...cut(kitLock(), ours),
    ...foreign.locked,
  ]);
  const exports = Object.fromEntries(
    [...entryPoints].flatMap(([key, file]) => (files.has(file) ? [[key, `./${file}`]] : [])),
  );
  const overrides = "tslab" in dependencies ? manifest.overrides : undefined;
  const allowScripts = Object.fromEntries(
    Object.entries(manifest.allowScripts).filter(([one]) => `node_modules/${one}` in packages),
  );
  return new Map([
    [
      "package.json",
      asJson({
        name,
        private: true,
        license,
        type: "module",
        engines,
        exports,
        scripts,
        dependencies,
        overrides,
        allowScripts,
      }),
    ],
    ["package-lock.json", asJson({ name, lockfileVersion: 3, requires: true, packages })],
  ]);
}
