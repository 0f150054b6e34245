import { type Unit, units } from "../../../student/unit";
import { importsOf } from "../imports";
import { inKit, readKit } from "../kit-files";

/** The units that these checkpoints are in, the tools of their phases, such as the lab, and all that those import. */
export function unitsFor(checkpoints: string[]): Unit[] {
  const all = units();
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
