import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { type Project, projectOf, type Unit } from "./engine/project.ts";
import { folders } from "./here.ts";

/** A student's repo has only the units that its course sets, which may be none. */
async function builtInUnits(): Promise<Map<string, Unit>> {
  const folder = path.join(import.meta.dirname, "units");
  const names = existsSync(folder)
    ? readdirSync(folder).filter((name) => existsSync(path.join(folder, name, "unit.ts")))
    : [];
  const units = names.map(async (name): Promise<[string, Unit]> => {
    return [name, ((await import(`./units/${name}/unit.ts`)) as { unit: Unit }).unit];
  });
  return new Map(await Promise.all(units));
}

/** The course that the commands work on. */
export const project: Project = projectOf(folders, await builtInUnits());
