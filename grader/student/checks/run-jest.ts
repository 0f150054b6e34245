import { realpathSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../paths";
import { handover, type Job } from "./job";

/** Runs a job's checks as jest tests, in this process. The results arrive through the job. */
export async function runJest(job: Job): Promise<void> {
  const [{ runCLI }, { default: shared }] = await Promise.all([import("@jest/core"), import(`${ROOT}/jest.config.js`)]);
  // The suite is the only test file, so that jest sets up once for all the check files.
  const config = { ...shared, roots: [__dirname], testRegex: "suite\\.ts$", setupFilesAfterEnv: [], reporters: [] };
  const argv = { $0: "", _: [], config: JSON.stringify(config), runInBand: true };
  handover.job = job;
  try {
    // jest heeds a given configuration only when the project is the current folder, from which it then reads nothing.
    const { results } = await runCLI(argv, [realpathSync.native(process.cwd())]);
    const [file] = results.testResults;
    if (file.testExecError) throw new Error(`${path.relative(ROOT, file.testFilePath)}: ${file.failureMessage}`);
  } finally {
    handover.job = undefined;
  }
}
