// Reads a project's test files, and gives the engine their checks as a value.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type { Check, Declared, Selection, Suite } from "../engine/marking/check.ts";
import { type Assignment, assignmentsFor, isTestFile, type Project } from "../engine/project.ts";
import { checkpointOf } from "../engine/results.ts";
import { UsageError } from "../engine/usage-error.ts";
import { checkTypes } from "./check-types.ts";
import { collect } from "./declare.ts";
import { declaresChecks } from "./kinds.js";
import { installExpect, judgedByExpect } from "./matchers.ts";
import type { OrdinaryTests } from "./ordinary/checks.ts";
import type { Plan } from "./ordinary/plan.ts";

/** With what running the solutions has shown, by assignment, so that whoever gets it need not run them. */
export type PlannedSelection = Selection & { plans?: Record<string, Plan> };

type Found = Declared & { file: string; hidden: boolean };

/** A module runs once in a process, and a hidden one draws its inputs as it does. */
const loaded = new Map<string, { seed?: string; declared: Declared[] }>();

const providedIn = ({ folders }: Project): Suite["provided"] =>
  new Map(
    [...folders.filesIn("starter/provided")]
      .filter(([name]) => name.endsWith(".ts"))
      .map(([name, file]) => [`provided/${name}`, readFileSync(file, "utf8")]),
  );

/** The public ones first. */
function testFilesOf({ folders }: Project, { name }: Assignment): { declaring?: string[]; ordinary?: string[] } {
  const files = ["public", "hidden"].flatMap((kind) => [...folders.filesIn(`tests/${kind}/${name}`).values()]);
  return Object.groupBy(files.filter(isTestFile), (file) =>
    declaresChecks(readFileSync(file, "utf8")) ? "declaring" : "ordinary",
  );
}

/** The code for ordinary tests is loaded only for an assignment that has some. */
export async function ordinaryIn(
  project: Project,
  assignment: Assignment,
  plan?: Plan,
): Promise<OrdinaryTests | undefined> {
  const { ordinary } = testFilesOf(project, assignment);
  if (!ordinary) return undefined;
  const { ordinaryTests } = await import("./ordinary/checks.ts");
  return ordinaryTests(project, assignment, ordinary, { provided: providedIn(project), plan });
}

async function load({ folders }: Project, { builtIn }: Assignment, file: string): Promise<unknown> {
  if (!builtIn || folders.tops.length > 1) {
    const { allowUserCode, isUsersFile } = await import("../user-code.ts");
    allowUserCode();
    // It is translated to CommonJS, which `import` would take for an ES module under a package.json of that type.
    if (isUsersFile(file)) return createRequire(import.meta.url)(file);
  }
  return import(pathToFileURL(file).href);
}

async function declaredIn(project: Project, assignment: Assignment, seed: string | undefined): Promise<Found[]> {
  const { folders } = project;
  const { declaring = [], ordinary = [] } = testFilesOf(project, assignment);
  const ids = assignment.checkpoints.map(({ id }) => id);
  const found: Found[] = [];
  const add = (declared: Declared[], file: string, hidden: boolean): unknown =>
    found.push(...declared.map((one) => ({ ...one, body: judgedByExpect(one), file, hidden })));
  for (const file of declaring) {
    const hidden = folders.pathOf(file).startsWith("tests/hidden/");
    const known = loaded.get(file) ?? { seed, declared: await collect(seed, () => load(project, assignment, file)) };
    if (hidden && seed !== undefined && seed !== known.seed) throw new Error("A process can grade with only one seed.");
    loaded.set(file, known);
    const stray = known.declared.find((one) => !ids.includes(checkpointOf(one)));
    if (stray) {
      const prefixes = ids.map((one) => `"${one}/"`).join(" or ");
      throw new UsageError(`${folders.pathOf(file)}: the id "${stray.id}" must start with ${prefixes}.`);
    }
    add(known.declared, file, hidden);
  }
  if (!assignment.builtIn && !found.some(({ id }) => id === `${ids[0]}/types`)) {
    add(await collect(seed, async () => checkTypes(ids[0])), declaring[0] ?? ordinary[0], false);
  }
  return found;
}

export async function loadSuite(project: Project, selection: PlannedSelection): Promise<Suite> {
  const { folders } = project;
  const { filter = "", seed, plans } = selection;
  const checkpoints = structuredClone(project.checkpoints.filter(({ id }) => selection.checkpoints.includes(id)));
  await installExpect();
  const found: Found[] = [];
  for (const assignment of assignmentsFor(project, selection.checkpoints)) {
    const declared = await declaredIn(project, assignment, seed);
    const ordinary = await ordinaryIn(project, assignment, plans?.[assignment.name]);
    const taken = new Map([...found, ...declared].map((one) => [one.id, one]));
    found.push(...(ordinary?.checks(taken) ?? []), ...declared);
    const own = checkpoints.find(({ id }) => id === assignment.checkpoints[0].id);
    if (own && ordinary) own.files = [...new Set([...own.files, ...ordinary.files])];
  }
  const all = new Map<string, Check>();
  for (const one of found.toSorted((a, b) => Number(a.hidden) - Number(b.hidden))) {
    const { id, file, replaces, bonus = false } = one;
    const same = all.get(id);
    if (same && !same.replaces === !replaces) {
      const advice = "To take the other's place, give one of them replaces: true.";
      throw new UsageError(`${folders.pathOf(file)}: two checks have the id ${id}. ${advice}`);
    }
    const points = selection.points?.[id] ?? one.points;
    if (!same?.replaces) all.set(id, { ...one, bonus, points, maxScore: bonus ? 0 : points });
  }
  const listed = selection.checkpoints.flatMap((id) => [...all.values()].filter((check) => checkpointOf(check) === id));
  for (const { id, file, needs = [] } of listed) {
    const unknown = [needs].flat().find((need) => !all.has(need));
    if (unknown) throw new UsageError(`${folders.pathOf(file)}: ${id} needs "${unknown}", and no check has that id.`);
  }
  const chosen = new Set(listed.filter(({ id, hidden }) => id.includes(filter) && (!hidden || seed !== undefined)));
  return { checkpoints, all, listed, chosen, provided: providedIn(project) };
}

/** Runs the solutions of assignments with ordinary tests once, for all the lanes. */
export async function withPlans(project: Project, selection: Selection): Promise<PlannedSelection> {
  const plans: PlannedSelection["plans"] = {};
  for (const assignment of assignmentsFor(project, selection.checkpoints)) {
    const ordinary = await ordinaryIn(project, assignment);
    if (ordinary) plans[assignment.name] = ordinary.plan;
  }
  return { ...selection, plans };
}

/** The files that stand in for the solutions where there are none, by path from the top of the project. */
export async function planFiles(project: Project, checkpoints: string[]): Promise<Map<string, string>> {
  const files: [string, string][] = [];
  for (const assignment of assignmentsFor(project, checkpoints)) {
    files.push(...((await ordinaryIn(project, assignment))?.stored() ?? []));
  }
  return new Map(files);
}
