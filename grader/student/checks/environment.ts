import "../register";
import { randomUUID } from "node:crypto";
import path from "node:path";
import { TestEnvironment } from "jest-environment-node";
import { Compiler } from "../compiler/compiler";
import { readWorkFolder } from "../files";
import { workFolder } from "../paths";
import { Sandbox } from "../sandbox/sandbox";
import { checkpoints } from "../unit";
import { checkFilesFor, codeFor, type Grading, handover, type Job } from "./job";

// Neither QuickJS nor the compiler can be loaded from inside a test, so they live out here.
const sandbox = new Sandbox();

export default class GradingEnvironment extends TestEnvironment {
  readonly #compiler = new Compiler();

  override async setup(): Promise<void> {
    await super.setup();
    const job = handover.job ?? (await this.#workFolderJob());
    const roots = codeFor(job);
    const compile: Grading["compile"] = (files) => this.#compiler.compile(files, roots);
    const grading: Grading = { job, sandbox, compile, checkFiles: checkFilesFor(job) };
    this.global.grading = grading;
  }

  override async teardown(): Promise<void> {
    await this.#compiler.stop();
    this.global.grading = undefined;
    await super.teardown();
  }

  /** What `npx jest` and an editor's plug-in check. */
  async #workFolderJob(): Promise<Job> {
    const folder = workFolder();
    const selection = { checkpoints: checkpoints().map(({ id }) => id), seed: randomUUID() };
    const files = await readWorkFolder(folder);
    return { ...selection, size: 1, next: async () => files, folder: path.basename(folder), onGraded: () => {} };
  }
}
