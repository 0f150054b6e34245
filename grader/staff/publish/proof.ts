import path from "node:path";
import type { Selection } from "../../engine/marking/check.ts";
import { readWorkFolder, type StudentFiles } from "../../engine/files.ts";
import { folders } from "../../here.ts";
import { type CheckResult, checkpointOf, totals } from "../../engine/results.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { planFiles } from "../../jest/suite.ts";
import { project } from "../../project.ts";
import { areUnedited } from "../author/written-stubs.ts";
import { Lanes } from "../lanes/lanes.ts";
import { some } from "../one-line.ts";
import type { Files } from "./kit-files.ts";

function refuse(checks: CheckResult[], problem: string, advice: string): void {
  if (checks.length === 0) return;
  const more = checks.length > 1 ? ` and ${checks.length - 1} more` : "";
  throw new UsageError(`nothing was written: ${problem} ${checks[0].id}${more}. ${advice}`);
}

export interface ProofOptions {
  /** Other forms in which stubs ship, by their path in the kit. */
  early?: Files;
  /** The instructor says that the stubs are meant to pass some checks. */
  stubsPass?: boolean;
}

/**
 * Refuses unless the solutions pass every check and the stubs pass none. It gives the solutions' results, the checks that
 * the stubs were allowed to pass, and the `plan.json` files, with which ordinary tests are graded where there is no solution.
 */
export async function proveChecks(
  selection: Selection,
  { early = new Map(), stubsPass }: ProofOptions,
): Promise<{ checks: CheckResult[]; free: CheckResult[]; plans: Files }> {
  const own = project.assignments.filter(({ name, builtIn }) => !builtIn && selection.checkpoints.includes(name));
  const bare = own.find(({ name }) => !folders.locate(`starter/${name}`));
  if (bare) throw new UsageError(`${bare.name} has no stubs yet. Write them with: guesswork stubs ${bare.name}`);
  const [solutions, stubs] = await Promise.all(
    ["solutions", "starter"].map((folder) => readWorkFolder(...folders.all(folder))),
  );
  const earlyStubs = [...early].map(([file, bytes]) => [path.posix.relative("starter", file), bytes] as const);
  const items: StudentFiles[] = [solutions, stubs, { ...stubs, contents: new Map([...stubs.contents, ...earlyStubs]) }];
  using lanes = new Lanes(selection);
  const results = await Promise.all(items.map((files) => lanes.grade(files)));

  const [solved, ...untouched] = results.map(({ checks }) => checks);
  const missed = solved.filter((check) => check.status !== "passed" && !check.bonus);
  // A blocked check would not show the cause, so those come last.
  missed.sort((a, b) => Number(a.status === "blocked") - Number(b.status === "blocked"));
  const [reason] = (missed[0]?.detail ?? missed[0]?.message ?? "").split("\n");
  refuse(missed, "the solutions miss full marks, at", reason);
  const free = solved.filter((_, at) => untouched.some((checks) => checks[at].status === "passed"));
  // A stub that `stubs` wrote holds no solution, though a test of an export's name or type can pass on it.
  const harmless = own.filter(({ name }) => areUnedited(name)).map(({ name }) => name);
  const advice = "Put starter/ back as students should find it or, if that is meant, add --stubs-pass.";
  if (!stubsPass)
    refuse(
      free.filter((check) => !harmless.includes(checkpointOf(check))),
      "the stubs already pass",
      advice,
    );
  const plans = [...(await planFiles(project, selection.checkpoints))];
  return { checks: solved, free, plans: new Map(plans.map(([file, text]) => [file, Buffer.from(text)])) };
}

/** What the stubs earn, as the end of a sentence. */
export function earnedByStubs(free: CheckResult[]): string {
  return free.length === 0 ? "the stubs none" : `the stubs ${totals(free).score} (${some(free.map(({ id }) => id))})`;
}
