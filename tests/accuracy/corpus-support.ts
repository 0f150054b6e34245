import path from "node:path";
import { KIT } from "../../grader/here.ts";
import { project } from "../../grader/project.ts";

/** A unit's file must export each of these names, with something in it. A misnamed one would be left out unseen. */
export function requireExports(file: string, exported: Record<string, unknown>, names: string[]) {
  const absent = names.filter((name) => Object.keys(exported[name] ?? {}).length === 0);
  if (absent.length > 0) throw new Error(`${file} must export ${absent.join(" and ")}.`);
}

/** Every unit but `except` and the write-up, each with its checkpoints and the exports of this file in tests/programs. */
export async function unitsWith<Exports>(file: string, names: (keyof Exports & string)[], except: string[] = []) {
  const found = [];
  for (const { name, checkpoints } of project.assignments) {
    const folder = path.join(KIT, "tests", "programs", name);
    if (name === "writeup" || except.includes(name)) continue;
    const exported = await import(path.join(folder, file));
    requireExports(`tests/programs/${name}/${file}`, exported, names);
    found.push({ name, checkpoints: checkpoints.map(({ id }) => id), ...(exported as Exports) });
  }
  return found;
}

/** Prints a measurement when GUESSWORK_FIGURES=1 asks for it. */
export function showFigures(title: string, figures: Record<string, string | number>) {
  if (process.env.GUESSWORK_FIGURES !== "1") return;
  const lines = Object.entries(figures).map(([name, figure]) => `  ${name}: ${figure}\n`);
  process.stdout.write(`\n${title}\n${lines.join("")}`);
}
