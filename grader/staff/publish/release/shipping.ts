// Which of the course's files a student's repo holds. It is an allow-list: a file that nothing here leads to is never published.
import { type Assignment, assignmentsFor } from "../../../engine/project.ts";
import { UsageError } from "../../../engine/usage-error.ts";
import { project } from "../../../project.ts";
import { type Import, importsOf, withImports } from "../imports.ts";
import { type Files, inKit, listKit, readKit, readKitFile, STARTER_CONFIG } from "../kit-files.ts";

const CORE = [
  "jest.config.js",
  "grader/bin.js",
  "grader/engine",
  "grader/jest",
  ...STARTER_CONFIG,
  "grader/student/hints.json",
  "docs/language.md",
];
const HANDOUT = ["docs/student.md", "docs/student"];
const CHARTS = "grader/student/charts";
const LAB = ["grader/student/lab", "notebooks/kernel", "notebooks/show.ts", "docs/experiments.md"];
/** `grader/units/<unit>/phase1/<path>` is the first form of a file that phase 2 changes. */
const EARLY = /^grader\/units\/[^/]+\/phase1\//;
const NEVER = /^(solutions|tests\/(?!public\/)|grader\/staff)\b/;

/** The first forms of the files that phase 2 changes, by the path at which they ship. */
export function earlyForms(units: Assignment[]): Files {
  const files = units.flatMap(({ name, builtIn }) => (builtIn ? listKit(`grader/units/${name}`) : []));
  return new Map(files.filter((file) => EARLY.test(file)).map((file) => [file.replace(EARLY, ""), readKitFile(file)]));
}

/** The assignment that a file belongs to, going by its name: `starter/sorting/a.ts`, `notebooks/sorting-2.ipynb`. */
function ownerOf(file: string): Assignment | undefined {
  const [, inFolder] = /^(?:grader\/units|starter(?:\/provided)?|tests\/public)\/([^/]+)\//.exec(file) ?? [];
  const [, notebook] = /^notebooks\/(?:\d+-)?([^/]+)$/.exec(file) ?? [];
  const fits = ({ name, builtIn, ships }: Assignment): boolean =>
    name === inFolder ||
    !!notebook?.startsWith(name) ||
    (builtIn && file === `docs/${name}.md`) ||
    !!ships?.includes(file);
  // "sorting-two.ipynb" is not for "sorting" if "sorting-two" is an assignment too.
  return project.assignments.filter(fits).sort((a, b) => b.name.length - a.name.length)[0];
}

/** False for a unit that only lends its judge and its game to an instructor's assignment. */
export const isSet = ({ checkpoints }: Assignment): boolean => checkpoints.length > 0;

function filesOf(unit: Assignment): string[] {
  const { name, builtIn, ships = [] } = unit;
  const work = [`starter/${name}`, `tests/public/${name}`, "notebooks", ...(builtIn ? [`docs/${name}.md`] : [])];
  const named = [`grader/units/${name}`, `starter/provided/${name}`, ...(isSet(unit) ? work : [])]
    .filter(inKit)
    .flatMap(listKit);
  return [...named.filter((file) => ownerOf(file)?.name === name && !EARLY.test(file)), ...ships.flatMap(listKit)];
}

/** The assignments that these checkpoints are in, and the units whose code they import. */
export function unitsFor(checkpoints: string[]): Assignment[] {
  const found = new Map(assignmentsFor(project, checkpoints).map((unit) => [unit.name, unit]));
  for (const unit of found.values()) {
    const targets = filesOf(unit)
      .flatMap(importsOf)
      .map(({ target }) => target);
    for (const other of targets.flatMap((file) => (file.startsWith("grader/units/") && ownerOf(file)) || [])) {
      const lent = { ...other, phase: unit.phase, checkpoints: [], ships: [] };
      found.getOrInsert(other.name, unit.builtIn && isSet(unit) ? other : lent);
    }
  }
  return project.assignments.flatMap(({ name }) => found.get(name) ?? []);
}

function withoutOutputs(file: string, bytes: Buffer): Buffer {
  let notebook;
  try {
    notebook = JSON.parse(bytes.toString());
  } catch (error) {
    throw new UsageError(`${file} is not a notebook: ${(error as Error).message}`);
  }
  delete notebook.metadata?.widgets;
  for (const cell of notebook.cells) {
    delete cell.metadata?.execution;
    if (cell.cell_type === "code") Object.assign(cell, { outputs: [], execution_count: null });
  }
  // Indented as Jupyter does it, so that a student's first save changes only what they changed.
  return Buffer.from(`${JSON.stringify(notebook, null, 1)}\n`);
}

/** What ships for these assignments, and the names of the packages that it loads. */
export function shipped(units: Assignment[]): { files: Files; packages: Set<string> } {
  const theirs = units.flatMap(filesOf);
  const hasLab = theirs.some((file) => file.endsWith(".ipynb"));
  const roots = [
    ...CORE,
    ...(units.some((unit) => unit.builtIn && isSet(unit)) ? HANDOUT : []),
    ...(hasLab ? LAB : []),
  ].flatMap(listKit);
  const provided = listKit("starter/provided").filter((file) => !ownerOf(file));
  const follows = ({ target, isFile, when }: Import, from: string): boolean => {
    if (!isFile) return true;
    if (when !== "always")
      return !NEVER.test(target) && (hasLab || !/^(notebooks|grader\/student\/lab)\//.test(target));
    const isUnset = /^(starter\/(?!provided\/)|tests\/)/.test(target) && !theirs.includes(target) && ownerOf(target);
    if (NEVER.test(target) || isUnset) throw new UsageError(`${from} imports ${target}, which students do not get.`);
    return true;
  };
  const { files, packages } = withImports([...roots, ...provided, ...theirs], follows);
  // The charts read their fonts by path.
  const hasCharts = files.keys().some((file) => file.startsWith(CHARTS));
  for (const [file, bytes] of hasCharts ? readKit(CHARTS) : []) files.set(file, bytes);
  for (const [file, bytes] of files) if (file.endsWith(".ipynb")) files.set(file, withoutOutputs(file, bytes));
  return { files, packages };
}
