import childProcess, { type ChildProcess } from "node:child_process";
import path from "node:path";
import type { Selection } from "../engine/marking/check.ts";
import type { StudentFiles } from "../engine/files.ts";
import { PROJECT } from "../here.ts";
import type { Graded } from "../engine/results.ts";

/** A lane's first message is the selection. This is each one after that. */
export interface Handover {
  files?: StudentFiles;
}

/** Grades one submission at a time in a process of its own, which is replaced if it dies. */
export class Lane {
  #process: ChildProcess | undefined;
  private readonly selection: Selection;

  constructor(selection: Selection) {
    this.selection = selection;
    this.#process = this.#start();
  }

  /** A submission under which two processes died is given the list of checks without being run. */
  async grade(files: StudentFiles | undefined): Promise<Graded> {
    const graded = (await this.#try(files)) ?? (await this.#try(files));
    if (graded) return graded;
    const unrun = await this.#try(undefined);
    if (!unrun) throw new Error("The checks cannot be run; the error above says why.");
    return { ...unrun, status: "grader-error" };
  }

  stop(): void {
    this.#process?.kill();
    this.#process = undefined;
  }

  #start(): ChildProcess {
    const child = childProcess.fork(path.join(import.meta.dirname, "lane-process.ts"), {
      execArgv: ["--import", new URL("../start.js", import.meta.url).href],
      // The current folder may be a submission, and Node looks there for settings.
      cwd: PROJECT,
      serialization: "advanced",
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    child.on("error", () => {
      // A message to a process that has died. Its "close" event follows, and is dealt with there.
    });
    child.send(this.selection);
    return child;
  }

  /** `undefined` when the process died. */
  #try(files: StudentFiles | undefined): Promise<Graded | undefined> {
    if (!this.#process) throw new Error("The lane has been stopped.");
    const child = this.#process.connected ? this.#process : (this.#process = this.#start());
    return new Promise((resolve) => {
      const end = (graded?: Graded): void => {
        child.off("message", end).off("close", died);
        resolve(graded);
      };
      const died = (): void => end();
      child.on("message", end).on("close", died);
      child.send({ files } satisfies Handover);
    });
  }
}
