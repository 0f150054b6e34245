import { existsSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../grader/here.ts";
import { project } from "../../grader/project.ts";

/** The units that have tests/programs/<unit>/<file>, each with its checkpoints and what that file exports. */
export async function unitsWith<Exports>(file: string) {
  const found = [];
  for (const { name, checkpoints } of project.assignments) {
    const module = path.join(KIT, "tests", "programs", name, file);
    if (existsSync(module))
      found.push({ name, checkpoints: checkpoints.map(({ id }) => id), ...((await import(module)) as Exports) });
  }
  return found;
}

/** Prints a measurement when GUESSWORK_FIGURES=1 asks for it. */
export function showFigures(title: string, figures: Record<string, string | number>) {
  if (process.env.GUESSWORK_FIGURES !== "1") return;
  const lines = Object.entries(figures).map(([name, figure]) => `  ${name}: ${figure}\n`);
  process.stdout.write(`\n${title}\n${lines.join("")}`);
}
