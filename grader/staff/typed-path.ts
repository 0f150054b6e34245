import path from "node:path";

/** Resolves a path from where the user typed the command. npm moves to the package's folder before it runs a script. */
export function typedPath(given: string): string {
  const { INIT_CWD, npm_package_json } = process.env;
  const moved = INIT_CWD && npm_package_json && path.dirname(npm_package_json) === process.cwd();
  return path.resolve(moved ? INIT_CWD : ".", given);
}

/** The shorter way to write a path for that user. */
export function shownPath(file: string): string {
  const relative = path.relative(typedPath("."), file) || ".";
  return relative.length < file.length ? relative : file;
}

/** True for the folder itself too. */
export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}
