// Runs an assignment's ordinary tests on its solution. That gives the list of tests and their budgets, as plain data.
import { readWorkFolder } from "../../engine/files.ts";
import type { Suite } from "../../engine/marking/check.ts";
import { type Failure, fullMessage } from "../../engine/marking/failure.ts";
import type { Work } from "../../engine/marking/work.ts";
import type { Project } from "../../engine/project.ts";
import { indent } from "../../engine/text.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { Bench } from "./bench.ts";
import { type Needs, runFile } from "./run.ts";
import type { TestCode } from "./test-code.ts";
import { titleOf } from "./titles.ts";
import { nameOf } from "./tree.ts";
import type { Cost } from "./witness.ts";

export interface PlannedTest extends Needs {
  /** As jest knows it. Of a hidden test, that may hold values. */
  name: string;
  title: string;
  points: number;
}

export interface FilePlan {
  setUp: Cost;
  tests: PlannedTest[];
}

/** By each test file's path from the top of the project. */
export type Plan = Record<string, FilePlan>;

/** The most that the solution may take in one test: some tens of seconds' worth. */
const MOST_STEPS = 200_000_000;
const LEAST_BUDGET = 5_000_000;

/**
 * The margin narrows for a heavy test, in which an endless loop would hold a class up for long. It is rounded up to two
 * figures, so that a stored plan does not change with every small edit.
 */
function budgetFor(steps: number): number {
  const wanted = Math.min(LEAST_BUDGET + 100 * steps, 20 * LEAST_BUDGET + 5 * steps);
  const unit = 10 ** (String(wanted).length - 2);
  return Math.ceil(wanted / unit) * unit;
}

function refusal(where: string, failure: Failure): UsageError {
  const isHeavy = /^(endless-|out-of-memory)/.test(failure.mistake.label);
  const why = isHeavy ? "is too heavy for the sandbox, or the solution never ends" : "fails with the solution";
  const story = fullMessage({ ...failure, mistake: { ...failure.mistake, hint: undefined } });
  return new UsageError(`${where} ${why}, so it cannot be graded.\n\n${indent(story)}`);
}

async function planFile(work: Work, code: TestCode): Promise<FilePlan> {
  const ran = await runFile(work, code, {
    isSolution: true,
    setUp: { steps: MOST_STEPS, waits: true },
    needsOf: (tests) => tests.map(() => ({ steps: MOST_STEPS, waits: true, assertions: 0, misses: true })),
  });
  if (ran.refused) {
    const why = ran.refused === "test.only" ? "would leave the other tests out" : "cannot work on code in the sandbox";
    throw new UsageError(`${code.path} uses ${ran.refused}, which ${why}.`);
  }
  if (ran.failure) throw refusal(code.path, ran.failure);
  if (ran.isEmpty) throw new UsageError(`${code.path} declares no test.`);
  const tests = ran.tests.map((test, at): PlannedTest => {
    const { steps, waits, assertions, misses, failure } = ran.results[at];
    if (failure) throw refusal(`${code.path}: "${nameOf(test)}"`, failure);
    const titled = titleOf(test, ran, code, code.path.startsWith("tests/hidden/"));
    return { name: nameOf(test), ...titled, steps: budgetFor(steps), waits, assertions, misses };
  });
  return { setUp: { ...ran.setUp, steps: budgetFor(ran.setUp.steps) }, tests };
}

/** The solution is laid over the stubs, as it is when a student copies it there. */
export const solutionFiles = ({ folders }: Project): ReturnType<typeof readWorkFolder> =>
  readWorkFolder(...folders.all("solutions"), ...folders.all("starter"));

export async function planOf(project: Project, codes: TestCode[], provided: Suite["provided"]): Promise<Plan> {
  await using bench = new Bench(codes, provided);
  return await bench.use(await solutionFiles(project), async (work) => {
    const plan: Plan = {};
    for (const code of codes) plan[code.path] = await planFile(work, code);
    return plan;
  });
}
