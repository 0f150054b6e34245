// Under `npx jest`, the checks run out here, as they do for `check`: neither QuickJS nor the compiler can be loaded from
// inside a test. transform.js turns a file of checks into a call of `testEachCheck`.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import type { EnvironmentContext, JestEnvironmentConfig } from "@jest/environment";
import { TestEnvironment } from "jest-environment-node";
import { readWorkFolder } from "../engine/files.ts";
import { checkpointOf, type Graded } from "../engine/results.ts";
import { folders, workFolderName } from "../here.ts";
import { declaresChecks } from "./kinds.js";

const seed = randomUUID();

export default class GradingEnvironment extends TestEnvironment {
  readonly #file: string;

  constructor(config: JestEnvironmentConfig, context: EnvironmentContext) {
    super(config, context);
    this.#file = context.testPath;
  }

  override async setup(): Promise<void> {
    await super.setup();
    if (!declaresChecks(readFileSync(this.#file, "utf8"))) return;
    const [{ Grader }, { project }, { loadSuite }] = await Promise.all([
      import("../engine/grader.ts"),
      import("../project.ts"),
      import("./suite.ts"),
    ]);
    const name = folders.pathOf(this.#file).split("/")[2];
    const checkpoints = project.assignments.find((one) => one.name === name)?.checkpoints.map(({ id }) => id) ?? [];
    const suite = await loadSuite(project, { checkpoints, seed });
    const chosen = new Set([...suite.chosen].filter(({ file }) => file === this.#file));
    const grade = async (): Promise<Graded> => {
      const used = suite.checkpoints.filter(({ id }) => chosen.values().some((check) => checkpointOf(check) === id));
      await using grader = new Grader({ ...suite, checkpoints: used, chosen });
      const folder = workFolderName();
      return await grader.grade(await readWorkFolder(...folders.all(folder)), folder);
    };
    let graded: Promise<Graded> | undefined;
    this.global.testEachCheck = (test: jest.It): void => {
      for (const [index, { id, title, bonus }] of [...chosen].entries()) {
        const run = async (): Promise<void> => {
          const { status, message } = (await (graded ??= grade())).checks[index];
          // The message stands in for the stack, which would only show the grader's own frames.
          if (status !== "passed" && !bonus) throw { message, stack: message };
        };
        // The sandbox and the compiler have limits of their own, which a busy machine cannot trip.
        test(`${id}: ${title}`, run, 2 ** 31 - 1);
      }
    };
  }
}
