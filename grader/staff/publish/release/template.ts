// What a student's repo holds. It is an allow-list: a file that nothing here names is never published.
import path from "node:path";
import { Command } from "commander";
import { type Published, PUBLISHED_FILE } from "../../../student/published.ts";
import { type CheckInfo, checkpointOf } from "../../../engine/results.ts";
import { addStudentCommands } from "../../../student/commands.ts";
import type { Assignment } from "../../../engine/project.ts";
import { UsageError } from "../../../engine/usage-error.ts";
import { importsOf } from "../imports.ts";
import { asJson, type Files, inKit, listKit, readKit, readKitFile } from "../kit-files.ts";
import { kitManifest, packageFiles } from "../packages.ts";
import type { Phase } from "./history.ts";

export interface Plan {
  /** The units that the course sets. */
  units: Assignment[];
  /** Their checks, hidden ones included. */
  checks: CheckInfo[];
  points?: Record<string, number>;
}

const CORE = [
  "LICENSE",
  "jest.config.js",
  "grader/bin.js",
  "grader/cli.ts",
  "grader/student",
  "docs/student.md",
  "docs/student",
];
const OWN = "grader/staff/publish/release/template";
const OWN_FILES = {
  ".gitignore": "gitignore",
  ".gitattributes": "gitattributes",
  ".github/workflows/checks.yml": "checks.yml",
};
/** `grader/units/<unit>/phase1/<path>` is the first form of a file that phase 2 changes. */
const EARLY = /^grader\/units\/[^/]+\/phase1\//;

/** The first forms of the files that phase 2 changes, by the path at which they ship. */
export function earlyForms(units: Assignment[]): Files {
  const files = units.flatMap(({ name }) => listKit(`grader/units/${name}`)).filter((file) => EARLY.test(file));
  return new Map(files.map((file) => [file.replace(EARLY, ""), readKitFile(file)]));
}

function withoutOutputs(bytes: Buffer): Buffer {
  const notebook = JSON.parse(bytes.toString());
  delete notebook.metadata?.widgets;
  for (const cell of notebook.cells) {
    delete cell.metadata?.execution;
    if (cell.cell_type === "code") Object.assign(cell, { outputs: [], execution_count: null });
  }
  // Indented as Jupyter does it, so that a student's first save changes only what they changed.
  return Buffer.from(`${JSON.stringify(notebook, null, 1)}\n`);
}

function shipped(units: Assignment[]): Files {
  const files = readKit(
    ...CORE,
    ...listKit("starter/provided").filter((file) => path.posix.dirname(file) === "starter/provided"),
    ...units.flatMap(({ name, ships }) => [
      `grader/units/${name}`,
      ...[`tests/public/${name}`].filter(inKit),
      ...(ships ?? []),
    ]),
  );
  for (const [file, bytes] of files) {
    if (EARLY.test(file)) files.delete(file);
    else if (file.endsWith(".ipynb")) files.set(file, withoutOutputs(bytes));
  }
  return files;
}

function commandsOf(units: Assignment[]): readonly Command[] {
  const program = new Command();
  addStudentCommands(program, units);
  return program.commands;
}

/** These are made from all the units, so that both phases have the same and nobody installs twice. */
function projectFiles({ units, checks }: Plan): Files {
  const kit = kitManifest();
  const commands = commandsOf(units).filter((command) => command.name() in kit.scripts);
  const scripts = Object.fromEntries(commands.map((command) => [command.name(), kit.scripts[command.name()]]));
  const loaded = [...shipped(units)].flatMap(([file, bytes]) => importsOf(file, bytes)).map(({ target }) => target);
  // jest itself is for `npx jest`, and the types are for the student's editor.
  const names = [...loaded, "jest", "node"].flatMap((name) => [name, `@types/${name}`]);
  const readme = readKitFile(`${OWN}/README.md`)
    .toString()
    .replace("{{commands}}", commands.map((one) => `- \`npm run ${one.name()}\`: ${one.description()}`).join("\n"))
    .replace("{{checkpoint}}", checkpointOf(checks[0]));
  const { compilerOptions } = JSON.parse(readKitFile("tsconfig.json").toString());
  return new Map([
    ...Object.entries(OWN_FILES).map(([file, source]) => [file, readKitFile(`${OWN}/${source}`)] as const),
    ...packageFiles("guesswork-project", new Set(names), { test: scripts.check, ...scripts }),
    ["README.md", Buffer.from(readme)],
    ["tsconfig.json", asJson({ compilerOptions, include: ["starter", "notebooks", "tests"] })],
  ]);
}

function courseFile({ units, checks, points = {} }: Plan, arrived: Assignment[]): Published {
  const namesOf = (some: Assignment[]): string[] => {
    return commandsOf(some).flatMap((command) => [command, ...command.commands].map((one) => one.name()));
  };
  const set = [...new Set(checks.map(checkpointOf))];
  const unfinished = units.filter((unit) => !arrived.includes(unit)).flatMap((unit) => unit.checkpoints);
  const waiting = set.filter((id) => unfinished.some((checkpoint) => checkpoint.id === id));
  const checkpoints = set.filter((id) => !waiting.includes(id));
  const unready = checkpoints.length > 0 ? [] : ["check"];
  const here = checks.filter((check) => checkpoints.includes(checkpointOf(check)));
  return {
    checkpoints,
    points: Object.fromEntries(
      here.filter(({ id, hidden }) => !hidden && id in points).map(({ id }) => [id, points[id]]),
    ),
    hidden: here.filter(({ hidden }) => hidden).map(({ id, maxScore }) => ({ id, maxScore })),
    later: [...new Set([...namesOf(units).filter((name) => !namesOf(arrived).includes(name)), ...waiting, ...unready])],
  };
}

export function template(plan: Plan, phase: Phase): Files {
  // A course that sets nothing of phase 1 gets everything at once.
  const upTo = Math.max(phase, Math.min(...plan.units.map((unit) => unit.phase)));
  const arrived = plan.units.filter((unit) => unit.phase <= upTo);
  const files = new Map([
    ...shipped(arrived),
    ...(phase === 1 ? earlyForms(arrived) : []),
    ...projectFiles(plan),
    [PUBLISHED_FILE, asJson(courseFile(plan, arrived))],
  ]);
  for (const [file, bytes] of files) {
    const lost = importsOf(file, bytes).find((one) => one.isFile && one.when === "always" && !files.has(one.target));
    if (lost)
      throw new UsageError(`${file} imports ${lost.target}, which no unit of this course ships in phase ${phase}.`);
  }
  return files;
}
