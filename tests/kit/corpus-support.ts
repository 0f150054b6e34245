import { existsSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../../grader/student/paths";
import { units } from "../../grader/student/unit";

/** The units that have tests/programs/<unit>/<file>, each with its checkpoints and what that file exports. */
export function unitsWith<Exports>(file: string) {
  return units().flatMap(({ name, checkpoints }) => {
    const module = path.join(ROOT, "tests", "programs", name, file);
    if (!existsSync(module)) return [];
    return [{ name, checkpoints: checkpoints.map(({ id }) => id), ...jest.requireActual<Exports>(module) }];
  });
}

/** Prints a measurement when GUESSWORK_FIGURES=1 asks for it. */
export function showFigures(title: string, figures: Record<string, string | number>) {
  if (process.env.GUESSWORK_FIGURES !== "1") return;
  const lines = Object.entries(figures).map(([name, figure]) => `  ${name}: ${figure}\n`);
  process.stdout.write(`\n${title}\n${lines.join("")}`);
}
