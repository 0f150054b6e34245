import "../register";
import { randomUUID } from "node:crypto";
import path from "node:path";
import { TestEnvironment } from "jest-environment-node";
import { Compiler } from "../compiler/compiler";
import { readWorkFolder } from "../files";
import { workFolder } from "../paths";
import { Sandbox } from "../sandbox/sandbox";
import { checkpoints } from "../unit";
import { type Grading, handover, type Job, planJob } from "./job";

// QuickJS cannot be loaded from inside a test, so the sandbox lives out here.
const sandbox = new Sandbox();

export default class GradingEnvironment extends TestEnvironment {
  readonly #compiler = new Compiler();

  override async setup(): Promise<void> {
    await super.setup();
    const grading: Grading = { job: handover.job ?? (await this.#workFolderJob()), sandbox };
    this.global.grading = grading;
  }

  override async teardown(): Promise<void> {
    this.#compiler.stop();
    this.global.grading = undefined;
    await super.teardown();
  }

  /** What `npx jest` and an editor's plug-in check. */
  async #workFolderJob(): Promise<Job> {
    const folder = workFolder();
    const selection = { checkpoints: checkpoints().map(({ id }) => id), seed: randomUUID() };
    const plan = planJob(this.#compiler, [await readWorkFolder(folder)], selection);
    return { ...selection, ...plan, folder: path.basename(folder), onGraded: () => {} };
  }
}
