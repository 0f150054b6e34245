import type { Files } from "../kit-files.ts";

/** Files that students edit, or that Jupyter saves for them. A change to one would conflict in somebody's repo. */
const STUDENTS = /^starter\/(?!provided\/|tsconfig\.json$|\.language)|\.ipynb$|^(README\.md|\.gitignore)$/;
/** Where a file that the kit no longer has is removed. Elsewhere the instructor may have added it. */
const OURS = /^(grader|notebooks\/kernel|tests\/public|starter\/provided)\//;

export interface Update {
  changes: Map<string, Buffer | undefined>;
  /** Students' files that differ in the kit, and stay as they were published. */
  leftAlone: string[];
}

/** What one more commit changes. `intended` names the students' files that it is meant to change. */
export function update(before: Files, after: Files, intended: string[]): Update {
  const same = (file: string): boolean => before.get(file)?.equals(after.get(file) as Buffer) ?? false;
  const differing = [...after.keys()].filter((file) => !same(file));
  const leftAlone = differing.filter((file) => before.has(file) && STUDENTS.test(file) && !intended.includes(file));
  const removed = [...before.keys()].filter((file) => OURS.test(file) && !after.has(file));
  const changed = [...differing, ...removed].filter((file) => {
    // The published lockfile still fits the same package.json, and keeping it spares everyone an install.
    return !leftAlone.includes(file) && !(file === "package-lock.json" && same("package.json"));
  });
  return { changes: new Map(changed.map((file) => [file, after.get(file)])), leftAlone };
}
