import path from "node:path";
import type { Selection } from "../../engine/marking/check.ts";
import { readWorkFolder, type StudentFiles } from "../../engine/files.ts";
import { KIT } from "../../here.ts";
import type { CheckResult, Graded } from "../../engine/results.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { gradeAll } from "../grade-all.ts";
import type { Files } from "./kit-files.ts";

function refuse(checks: CheckResult[], problem: string, advice: string): void {
  if (checks.length === 0) return;
  const more = checks.length > 1 ? ` and ${checks.length - 1} more` : "";
  throw new UsageError(`nothing was written: ${problem} ${checks[0].id}${more}. ${advice}`);
}

/**
 * Shows that the checks can be passed, and that they are not passed already. `early` holds other forms in which stubs
 * ship, by their path in the kit. It gives the solutions' results.
 */
export async function proveChecks(selection: Selection, early: Files = new Map()): Promise<CheckResult[]> {
  const [solutions, stubs] = await Promise.all(
    ["solutions", "starter"].map((folder) => readWorkFolder(path.join(KIT, folder))),
  );
  const earlyStubs = [...early].map(([file, bytes]) => [path.posix.relative("starter", file), bytes] as const);
  const items: StudentFiles[] = [solutions, stubs, { ...stubs, contents: new Map([...stubs.contents, ...earlyStubs]) }];
  const results: Graded[] = [];
  await gradeAll({
    items,
    selection,
    read: async (files) => files,
    onGraded: (files, graded) => (results[items.indexOf(files)] = graded),
  });

  const [solved, ...untouched] = results.map(({ checks }) => checks);
  const missed = solved.filter((check) => check.status !== "passed" && !check.bonus);
  // One that waits for another would only hide the cause.
  missed.sort((a, b) => Number(a.status === "blocked") - Number(b.status === "blocked"));
  const [reason] = (missed[0]?.detail ?? missed[0]?.message ?? "").split("\n");
  refuse(missed, "the solutions miss full marks, at", reason);
  for (const checks of untouched) {
    const passed = checks.filter((check) => check.status === "passed");
    refuse(passed, "the stubs already pass", "Put starter/ back as students should find it.");
  }
  return solved;
}
