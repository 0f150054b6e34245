import { type ChildProcess, fork } from "node:child_process";
import path from "node:path";
import type { Job, Selection } from "../student/checks/job";
import type { StudentFiles } from "../student/files";
import { ROOT } from "../student/paths";
import type { Graded } from "../student/results";

/** A lane's first message. */
export type Assignment = Selection & Pick<Job, "size">;
/** Each one after that. */
export interface Handover {
  files?: StudentFiles;
}

/** Grades one submission at a time in a process of its own, which is replaced if it dies. */
export class Lane {
  #process: ChildProcess | undefined;

  constructor(private readonly assignment: Assignment) {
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
    const child = fork(path.join(__dirname, "lane-process.ts"), {
      execArgv: ["--require", require.resolve("../student/register.js")],
      // The current folder may be a submission, and Node and jest look there for settings.
      cwd: ROOT,
      serialization: "advanced",
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    child.on("error", () => {
      // A message to a process that has died. Its "close" event follows, and is dealt with there.
    });
    child.send(this.assignment);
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
