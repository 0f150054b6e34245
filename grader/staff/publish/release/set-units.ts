import type { Assignment } from "../../../engine/project.ts";
import { project } from "../../../project.ts";
import { importsOf } from "../imports.ts";
import { inKit, readKit } from "../kit-files.ts";

/** The units that these checkpoints are in, the tools of their phases, such as the lab, and all that those import. */
export function unitsFor(checkpoints: string[]): Assignment[] {
  const all = project.assignments;
  const graded = all.filter((unit) => unit.checkpoints.some(({ id }) => checkpoints.includes(id)));
  const tools = all.filter((unit) => unit.checkpoints.length === 0 && graded.some(({ phase }) => phase === unit.phase));
  const set = new Set([...graded, ...tools]);
  for (const { name } of set) {
    const code = readKit(...[`grader/units/${name}`, `tests/public/${name}`].filter(inKit));
    const targets = [...code].flatMap(([file, bytes]) => importsOf(file, bytes)).map(({ target }) => target);
    for (const unit of all) if (targets.some((file) => file.startsWith(`grader/units/${unit.name}/`))) set.add(unit);
  }
  return all.filter((unit) => set.has(unit));
}
