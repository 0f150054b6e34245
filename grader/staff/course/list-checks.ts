import { infoOf, type Selection } from "../../engine/marking/check.ts";
import type { CheckInfo } from "../../engine/results.ts";
import { project } from "../../project.ts";

/** The fixed list of checks for these checkpoints, hidden ones included. */
export async function listChecks(selection: Selection): Promise<CheckInfo[]> {
  const { loadSuite } = await import("../../jest/suite.ts");
  return (await loadSuite(project, selection)).listed.map(infoOf);
}
