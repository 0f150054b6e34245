import childProcess, { type ChildProcess } from "node:child_process";
import path from "node:path";
import type { StudentFiles } from "../../engine/files.ts";
import type { Selection } from "../../engine/marking/check.ts";
import type { Graded } from "../../engine/results.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { PROJECT } from "../../here.ts";

/** A lane's first message is the selection. This is each one after that. */
export interface ToLane {
  files?: StudentFiles;
}

/** One for each submission, in order. `fault` is a mistake in a check file, in plain words. */
export type FromLane = { graded: Graded } | { fault: string };

/** Every core has a lane, so threads that help to collect garbage only take time from another. */
const GARBAGE = ["--single-threaded-gc", "--min-semi-space-size=16"];

/** A process that grades the submissions that it is sent, one after another. It is started again if it dies. */
export class Lane {
  readonly #selection: () => Promise<Selection>;
  #process: ChildProcess | undefined;
  #stopped = false;
  #sent: PromiseWithResolvers<Graded | undefined>[] = [];

  constructor(selection: () => Promise<Selection>) {
    this.#selection = selection;
  }

  /** `undefined` when the process died first. */
  grade(files: StudentFiles | undefined): Promise<Graded | undefined> {
    const result = Promise.withResolvers<Graded | undefined>();
    if (this.#stopped) return result.promise;
    this.#sent.push(result);
    const child = (this.#process ??= this.#start());
    this.#selection().then(() => child.send({ files } satisfies ToLane), result.reject);
    return result.promise;
  }

  /** What it still holds, or is sent later, gets no answer. */
  stop(): void {
    this.#stopped = true;
    this.#sent = [];
    this.#process?.kill();
  }

  #start(): ChildProcess {
    const child = childProcess.fork(path.join(import.meta.dirname, "lane-process.ts"), {
      execArgv: [...GARBAGE, "--import", new URL("../../start.js", import.meta.url).href],
      // The current folder may be a submission, and Node looks there for settings.
      cwd: PROJECT,
      serialization: "advanced",
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    child.on("error", () => {
      // A message to a process that has died. Its "close" event follows.
    });
    child.on("message", (message: FromLane) => {
      const result = this.#sent.shift();
      if ("graded" in message) result?.resolve(message.graded);
      else result?.reject(new UsageError(message.fault));
    });
    child.on("close", () => {
      this.#process = undefined;
      for (const result of this.#sent.splice(0)) result.resolve(undefined);
    });
    // It starts while the selection is being completed. A fault in that is reported by `grade`.
    this.#selection().then(
      (selection) => child.send(selection),
      () => {},
    );
    return child;
  }
}
