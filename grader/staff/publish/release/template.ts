// A student's repo: the course's files, and the project around them.
import { Command } from "commander";
import type { Assignment } from "../../../engine/project.ts";
import { type CheckInfo, checkpointOf } from "../../../engine/results.ts";
import { addStudentCommands } from "../../../student/commands.ts";
import { type Published, PUBLISHED_FILE } from "../../../student/published.ts";
import { asJson, editorConfig, type Files, readKitFile } from "../kit-files.ts";
import { packageFiles } from "../packages.ts";
import type { Phase } from "./history.ts";
import { readme } from "./readme.ts";
import { earlyForms, shipped } from "./shipping.ts";

export interface Plan {
  /** The assignments that the course sets. */
  units: Assignment[];
  /** Their checks, hidden ones included. */
  checks: CheckInfo[];
  points?: Record<string, number>;
  /** What running the solutions showed of ordinary tests. */
  plans?: Files;
}

/** By the name that each has in a template. npm would rename or drop some of those inside a package. */
const OWN_FILES = {
  ".gitignore": "gitignore",
  ".gitattributes": "gitattributes",
  ".github/workflows/checks.yml": "checks.yml",
};

function commandsOf(units: Assignment[]): readonly Command[] {
  const program = new Command();
  addStudentCommands(program, units);
  const hasLab = shipped(units)
    .files.keys()
    .some((file) => file.endsWith(".ipynb"));
  return program.commands.filter((command) => hasLab || !["lab", "notebooks"].includes(command.name()));
}

/** These are made from all the units, so that both phases have the same and nobody installs twice. */
function projectFiles({ units, checks }: Plan): Files {
  const commands = commandsOf(units);
  const scripts = Object.fromEntries(commands.map((one) => [one.name(), `node grader/bin.js ${one.name()}`]));
  const format = 'prettier --write --print-width 120 "starter/**/*.ts" "!starter/provided/**"';
  const { files, packages } = shipped(units);
  // jest itself is for `npx jest`, and the types are for the student's editor.
  const names = [...packages, "jest", "node", "prettier"].flatMap((name) => [name, `@types/${name}`]);
  const recommendations = ["esbenp.prettier-vscode", ...("lab" in scripts ? ["ms-toolsai.jupyter"] : [])];
  return new Map([
    ...Object.entries(OWN_FILES).map(([file, source]) => {
      return [file, readKitFile(`grader/staff/publish/release/template/${source}`)] as const;
    }),
    ...packageFiles(new Set(names), files, { test: scripts.check, ...scripts, format }),
    ["README.md", readme(units, commands, checkpointOf(checks[0]))],
    // The licence is the kit's, and says nothing about an instructor's own assignment.
    [units.some(({ builtIn }) => builtIn) ? "LICENSE" : "grader/LICENSE", readKitFile("LICENSE")],
    ["tsconfig.json", editorConfig("starter", "tests", "notebooks")],
    [".vscode/extensions.json", asJson({ recommendations })],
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
  return new Map([
    ...shipped(arrived).files,
    ...(phase === 1 ? earlyForms(arrived) : []),
    ...[...(plan.plans ?? [])].filter(([file]) => file.startsWith("tests/public/")),
    ...projectFiles(plan),
    [PUBLISHED_FILE, asJson(courseFile(plan, arrived))],
  ]);
}
