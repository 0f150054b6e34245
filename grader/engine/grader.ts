import { Compiler } from "./compiler/compiler.ts";
import { respelled, type StudentFiles } from "./files.ts";
import type { Suite } from "./marking/check.ts";
import { Marking } from "./marking/marking.ts";
import type { Graded } from "./results.ts";
import { Sandbox } from "./sandbox/sandbox.ts";

/** Grades submissions against a suite, one at a time. It keeps a compiler running until it is disposed of. */
export class Grader implements AsyncDisposable {
  readonly #suite: Suite;
  readonly #compiler: Compiler;
  readonly #sandbox = new Sandbox();

  constructor(suite: Suite) {
    this.#suite = suite;
    this.#compiler = new Compiler(suite.provided);
  }

  /**
   * A submission that could not be read is `undefined`. It still gets the whole list of checks. `folder` is the work
   * folder's name, for messages.
   */
  async grade(given: StudentFiles | undefined, folder = "starter"): Promise<Graded> {
    const wanted = this.#suite.checkpoints.flatMap((checkpoint) => checkpoint.files);
    const files = given && respelled(given, wanted);
    const submission = files && {
      folder,
      files,
      sandbox: this.#sandbox,
      compile: () => this.#compiler.compile(files, wanted),
    };
    return new Marking(this.#suite, submission).markAll();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#compiler.stop();
  }
}
