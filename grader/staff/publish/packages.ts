import { asJson, type Files, inKit, readKitFile } from "./kit-files.ts";

type Ranges = Record<string, string>;

interface Locked {
  dependencies?: Ranges;
  optionalDependencies?: Ranges;
  peerDependencies?: Ranges;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

interface Manifest {
  license: string;
  engines: Ranges;
  scripts: Record<string, string>;
  dependencies: Ranges;
  devDependencies: Ranges;
}

/** Without `resolved`, each user's npm asks its own registry, not the one that wrote the kit's lockfile. */
const UNSET = { resolved: undefined, dev: undefined, devOptional: undefined };

export const kitManifest = (): Manifest => JSON.parse(readKitFile("package.json").toString());

function kitLock(): Record<string, Locked> {
  // npm leaves the lockfile out of a package, so `prepare` puts a copy where an installed kit has it.
  const file = inKit("package-lock.json") ? "package-lock.json" : "dist/kit-lock.json";
  return JSON.parse(readKitFile(file).toString()).packages;
}

/** The places in the lockfile that these dependencies lead to, each looked up as Node would. */
function reach(lock: Record<string, Locked>, dependencies: Ranges, withOptional: boolean): Set<string> {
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

/**
 * A package.json with those of `names` that the kit depends on, and its lockfile. That is cut from the kit's own, so it
 * needs no network and pins the versions that the kit was tested with.
 */
export function packageFiles(name: string, names: Set<string>, scripts?: Record<string, string>): Files {
  const { license, engines, ...kit } = kitManifest();
  const ranges = Object.entries({ ...kit.dependencies, ...kit.devDependencies });
  const dependencies = Object.fromEntries(ranges.filter(([one]) => names.has(one)).sort());
  const lock = kitLock();
  const [all, required] = [true, false].map((withOptional) => reach(lock, dependencies, withOptional));
  const packages = Object.entries(lock)
    .filter(([place]) => all.has(place))
    .map(([place, entry]) => [place, { ...entry, ...UNSET, optional: !required.has(place) || undefined }]);
  const root = { name, license, dependencies, engines };
  const lockfile = {
    name,
    lockfileVersion: 3,
    requires: true,
    packages: { "": root, ...Object.fromEntries(packages) },
  };
  return new Map([
    ["package.json", asJson({ name, private: true, license, type: "commonjs", engines, scripts, dependencies })],
    ["package-lock.json", asJson(lockfile)],
  ]);
}
