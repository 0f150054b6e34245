// Makes each ordinary jest test of an assignment into a check.
import { readFileSync } from "node:fs";
import type { Declared, Suite } from "../../engine/marking/check.ts";
import { CheckFailed, type Failure, mistake, NOT_WRITTEN } from "../../engine/marking/failure.ts";
import type { Work } from "../../engine/marking/work.ts";
import type { Assignment, Project } from "../../engine/project.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { type FilePlan, type Plan, type PlannedTest, planOf, solutionFiles } from "./plan.ts";
import { runFile } from "./run.ts";
import { TestCode } from "./test-code.ts";
import { idOf } from "./titles.ts";
import { nameOf, type Test } from "./tree.ts";

export interface OrdinaryTests {
  codes: TestCode[];
  plan: Plan;
  /** The plan as it is stored, by path from the top of the project. */
  stored(): [string, string][];
  /** The student's files that they import. */
  files: string[];
  /** `taken` holds the ids that other checks have, and gains these. */
  checks(taken: Map<string, { hidden: boolean }>): (Declared & { file: string; hidden: boolean })[];
}

/** Replaces a hidden test's real mistake: code can choose how it fails, and could signal the input that way. */
const HIDDEN = mistake("hidden-test", "did not pass");
const NOT_DECLARED = mistake("test-not-run", "changed which tests the test file declares, so this one did not run");

/** Where `release` and `gradescope` store the part of a plan that is about these tests. */
const planFileOf = (testFile: string): string => `${testFile.split("/").slice(0, 3).join("/")}/plan.json`;

/** A title may hold a value of the student's, so a test that is not found by name is found by its place. */
function match(tests: Test[], planned: PlannedTest[]): (PlannedTest | undefined)[] {
  const byName = Map.groupBy(planned, ({ name }) => name);
  const named = tests.map((test) => byName.get(nameOf(test))?.shift());
  const isFree = (at: number): boolean => tests.length === planned.length && !named.includes(planned[at]);
  return named.map((found, at) => found ?? (isFree(at) ? planned[at] : undefined));
}

async function failuresOf(
  work: Work,
  code: TestCode,
  plan: FilePlan,
): Promise<(test: PlannedTest) => Failure | undefined> {
  const needsOf = (tests: Test[]): (PlannedTest | undefined)[] => match(tests, plan.tests);
  const { tests, results, failure } = await runFile(work, code, { ...plan, isSolution: false, needsOf });
  const byTest = new Map(needsOf(tests).map((test, at) => [test, results[at]]));
  return (test) => {
    const result = byTest.get(test);
    if (!result)
      return failure ?? { subject: code.path, mistake: NOT_DECLARED, what: `Your code ${NOT_DECLARED.summary}.` };
    if (!result.failure || result.failure.mistake === NOT_WRITTEN) return result.failure;
    // Failures with one subject and one mistake are reported once. A subject for each test keeps them all.
    const subject = `${code.path}, test ${plan.tests.indexOf(test) + 1}`;
    const file = result.failure.file ?? (code.studentFiles.size === 1 ? [...code.studentFiles][0] : undefined);
    return { ...result.failure, subject, file, ...(code.path.startsWith("tests/hidden/") && { mistake: HIDDEN }) };
  };
}

function storedPlan({ folders }: Project, { name }: Assignment, codes: TestCode[]): Plan {
  const stored = new Set(codes.flatMap((code) => folders.all(planFileOf(code.path))));
  if (stored.size === 0) throw new UsageError(`${name} has tests and no solution. Write one in solutions/${name}/.`);
  try {
    return Object.assign({}, ...stored.values().map((file) => JSON.parse(readFileSync(file, "utf8"))));
  } catch {
    throw new UsageError(`${planFileOf(codes[0].path)} has been changed, and cannot be read. Restore it with git.`);
  }
}

const solved = new Map<string, { from: string; plan: Plan }>();

/** The solution runs once in a process, unless it or a test is edited. */
async function solvedPlan(
  project: Project,
  assignment: Assignment,
  codes: TestCode[],
  provided: Suite["provided"],
): Promise<Plan> {
  const { contents } = await solutionFiles(project);
  const solution = [...contents]
    .filter(([file]) => file.endsWith(".ts"))
    .map(([file, bytes]) => [file, Buffer.from(bytes).toString()]);
  const from = JSON.stringify([solution, [...provided], codes.map(({ path, sources }) => [path, sources])]);
  if (solved.get(assignment.name)?.from !== from) {
    solved.set(assignment.name, { from, plan: await planOf(project, codes, provided) });
  }
  return solved.get(assignment.name)!.plan;
}

/** `files` are the assignment's files of ordinary tests, the public ones first. */
export async function ordinaryTests(
  project: Project,
  assignment: Assignment,
  files: string[],
  { provided, plan: given }: { provided: Suite["provided"]; plan?: Plan },
): Promise<OrdinaryTests> {
  const codes = files.map((file) => new TestCode(file));
  const hasSolution = project.folders.locate(`solutions/${assignment.name}`);
  const plan =
    given ??
    (hasSolution ? await solvedPlan(project, assignment, codes, provided) : storedPlan(project, assignment, codes));
  const checks: OrdinaryTests["checks"] = (taken) =>
    codes.flatMap((code, at) => {
      const hidden = code.path.startsWith("tests/hidden/");
      // A file that a student has added is in no stored plan, and earns nothing.
      return (plan[code.path]?.tests ?? []).map((test) => ({
        id: idOf(assignment.checkpoints[0].id, test.title, taken, hidden),
        title: test.title,
        points: test.points,
        file: files[at],
        hidden,
        async body(work: Work) {
          const failure = (await work.once(code, () => failuresOf(work, code, plan[code.path])))(test);
          if (failure) throw new CheckFailed(failure);
        },
      }));
    });
  const stored = (): [string, string][] =>
    [...Map.groupBy(Object.entries(plan), ([file]) => planFileOf(file))].map(([file, part]) => {
      return [file, `${JSON.stringify(Object.fromEntries(part), undefined, 2)}\n`];
    });
  return { codes, plan, stored, files: codes.flatMap((code) => [...code.studentFiles]), checks };
}
