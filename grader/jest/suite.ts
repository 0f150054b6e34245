// Reads a project's test files, and gives the engine their checks as a value.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Check, Declared, Selection, Suite } from "../engine/marking/check.ts";
import { type Assignment, isTestFile, type Project } from "../engine/project.ts";
import { checkpointOf } from "../engine/results.ts";
import { UsageError } from "../engine/usage-error.ts";
import { collect } from "./declare.ts";
import { installExpect, judgedByExpect } from "./matchers.ts";

/** A module runs once in a process, and a hidden one draws its inputs as it does. */
const loaded = new Map<string, { seed?: string; declared: Declared[] }>();

async function declaredIn(file: string, hidden: boolean, seed: string | undefined): Promise<Declared[]> {
  const known = loaded.get(file) ?? { seed, declared: await collect(seed, () => import(pathToFileURL(file).href)) };
  if (hidden && seed !== undefined && seed !== known.seed) throw new Error("A process can grade with only one seed.");
  loaded.set(file, known);
  return known.declared;
}

async function checksOf(
  { folders }: Project,
  assignment: Assignment,
  hidden: boolean,
  selection: Selection,
): Promise<Check[]> {
  const ids = assignment.checkpoints.map(({ id }) => id);
  const checks: Check[] = [];
  for (const file of folders.filesIn(`tests/${hidden ? "hidden" : "public"}/${assignment.name}`).values()) {
    if (!isTestFile(file)) continue;
    if (!assignment.builtIn || folders.tops.length > 1) (await import("../user-code.ts")).allowUserCode();
    for (const declared of await declaredIn(file, hidden, selection.seed)) {
      const { id, bonus = false } = declared;
      if (!ids.includes(checkpointOf(declared))) {
        const prefixes = ids.map((one) => `"${one}/"`).join(" or ");
        throw new UsageError(`${folders.pathOf(file)}: the id "${id}" must start with ${prefixes}.`);
      }
      const points = selection.points?.[id] ?? declared.points;
      checks.push({
        ...declared,
        body: judgedByExpect(declared),
        file,
        hidden,
        bonus,
        points,
        maxScore: bonus ? 0 : points,
      });
    }
  }
  return checks;
}

export async function loadSuite(project: Project, selection: Selection): Promise<Suite> {
  const { folders, assignments } = project;
  const isChosen = ({ id }: { id: string }): boolean => selection.checkpoints.includes(id);
  await installExpect();
  const all = new Map<string, Check>();
  for (const hidden of [false, true]) {
    for (const assignment of assignments.filter(({ checkpoints }) => checkpoints.some(isChosen))) {
      for (const check of await checksOf(project, assignment, hidden, selection)) {
        if (all.has(check.id))
          throw new UsageError(`${folders.pathOf(check.file)}: two checks have the id ${check.id}.`);
        all.set(check.id, check);
      }
    }
  }
  const listed = selection.checkpoints.flatMap((id) => [...all.values()].filter((check) => checkpointOf(check) === id));
  for (const { id, file, needs = [] } of listed) {
    const unknown = [needs].flat().find((need) => !all.has(need));
    if (unknown) throw new UsageError(`${folders.pathOf(file)}: ${id} needs "${unknown}", and no check has that id.`);
  }
  const { filter = "", seed } = selection;
  const provided = [...folders.filesIn("starter/provided")].filter(([name]) => name.endsWith(".ts"));
  return {
    checkpoints: project.checkpoints.filter(isChosen),
    all,
    listed,
    chosen: new Set(listed.filter(({ id, hidden }) => id.includes(filter) && (!hidden || seed !== undefined))),
    provided: new Map(provided.map(([name, file]) => [`provided/${name}`, readFileSync(file, "utf8")])),
  };
}
