// `guesswork audit`: which wrong programs would an assignment's tests let through?
import { readFileSync } from "node:fs";
import chalk from "chalk";
import type { StudentFiles } from "../../engine/files.ts";
import { isTestFile } from "../../engine/project.ts";
import type { Graded } from "../../engine/results.ts";
import { count, indent, printable } from "../../engine/text.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { folders } from "../../here.ts";
import { solutionFiles } from "../../jest/ordinary/plan.ts";
import { loadSuite, ordinaryIn, withPlans } from "../../jest/suite.ts";
import { project } from "../../project.ts";
import { Lanes } from "../lanes/lanes.ts";
import { type Example, Examples } from "./audit-examples.ts";
import { type Mutant, mutantsOf } from "./audit-mutants.ts";

/** A change that every test lets through, with the proof that it matters if there is any. */
type Survivor = Mutant & { isUnreached?: boolean; example?: Example };

async function survivorsOf(name: string): Promise<{ tried: number; survivors: Survivor[] }> {
  const assignment = project.assignments.find((one) => one.name === name);
  const files = [...folders.filesIn(`solutions/${name}`).values()].filter(
    (file) => /(?<!\.d)\.ts$/.test(file) && !isTestFile(file),
  );
  if (!assignment || files.length === 0) {
    throw new UsageError(`audit needs a solution in solutions/${name}/, and tests in tests/public/${name}/.`);
  }
  const selection = await withPlans(project, {
    checkpoints: assignment.checkpoints.map(({ id }) => id),
    seed: "audit",
  });
  const solution = await solutionFiles(project);
  const withSource = (file: string, source: string): StudentFiles => {
    const place = folders.pathOf(file).slice("solutions/".length);
    return { ...solution, contents: new Map(solution.contents).set(place, Buffer.from(source)) };
  };

  using lanes = new Lanes(selection);
  const [usual, mutants] = [lanes.grade(solution), mutantsOf(files)];
  const { checks } = await usual;
  const failed = checks.find(({ status, bonus, id }) => status !== "passed" && !bonus && !id.endsWith("/types"));
  if (failed) throw new UsageError(`the solution fails ${failed.id}.\n\n${indent(failed.detail ?? failed.message)}`);
  if (process.stderr.isTTY)
    console.error(chalk.dim(`Trying ${count(mutants.length, "change")}. It can take a minute.\n`));
  const lost = (graded: Graded): string[] =>
    graded.checks.filter(({ score }, at) => score < checks[at].score).map(({ id }) => id);
  const grades = await Promise.all(mutants.map(({ file, source }) => lanes.grade(withSource(file, source))));
  const survivors: Survivor[] = mutants.filter((_, at) => lost(grades[at]).length === 0);

  const traps = new Map<string, Promise<Graded>>();
  for (const survivor of survivors) {
    const graded = await traps.getOrInsertComputed(survivor.trapped, (source) =>
      lanes.grade(withSource(survivor.file, source)),
    );
    survivor.isUnreached = lost(graded).every((id) => id.endsWith("/types"));
  }

  const tests = await ordinaryIn(project, assignment);
  if (tests) {
    const constants = files.flatMap((file) => readFileSync(file, "utf8").match(/\b\d+(\.\d+)?\b/g) ?? []).map(Number);
    await using examples = new Examples(tests, (await loadSuite(project, selection)).provided, solution, constants);
    for (const survivor of survivors) {
      if (!survivor.isUnreached) survivor.example = await examples.find(withSource(survivor.file, survivor.source));
    }
  }
  return { tried: mutants.length, survivors };
}

const placeOf = ({ file, line }: Mutant): string => chalk.bold(`${folders.pathOf(file)}:${line}`);
const changeOf = ({ before, after }: Mutant): string => `${chalk.red(`- ${before}`)}\n${chalk.green(`+ ${after}`)}`;

function gapOf(survivor: Survivor): string {
  const { example, before } = survivor;
  if (!example) return `${placeOf(survivor)}\n${indent(`${before}\nNo test runs this line.`)}`;
  const { calls, solution, changed } = example;
  const proof = printable(`${indent(calls)}\nThe solution ${solution}.\nThe changed one ${changed}.`);
  return `${placeOf(survivor)}\n${indent(`${changeOf(survivor)}\nNo test notices, yet on\n${proof}`)}`;
}

export async function audit(name: string): Promise<void> {
  const { tried, survivors } = await survivorsOf(name);
  const { proven = [], unproven = [] } = Object.groupBy(survivors, (one) =>
    one.example || one.isUnreached ? "proven" : "unproven",
  );
  // All the changes to a line that no test runs are one gap.
  const gaps = new Set(proven.map(gapOf));
  for (const gap of gaps) console.log(`${gap}\n`);
  if (unproven.length > 0) {
    console.log(chalk.dim("These pass too, but may be right programs: no call was found on which they differ.\n"));
    for (const one of unproven) console.log(`${indent(`${placeOf(one)}\n${indent(changeOf(one))}`)}\n`);
  }
  const caught = `The tests catch ${tried - survivors.length} of ${count(tried, "change")} to the solution.`;
  console.log(
    `${caught} ${gaps.size > 0 ? chalk.red(`${count(gaps.size, "gap")} found.`) : chalk.green("No gap found.")}`,
  );
  process.exitCode = gaps.size > 0 ? 1 : 0;
}
