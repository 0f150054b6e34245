import type { StudentFiles } from "../../engine/files.ts";
import { Grader } from "../../engine/grader.ts";
import type { Check, Suite } from "../../engine/marking/check.ts";
import type { Work } from "../../engine/marking/work.ts";
import type { TestCode } from "./test-code.ts";

/** Compiles a solution as a submission is compiled, for a job that gives no grade. */
export class Bench implements AsyncDisposable {
  readonly #grader: Grader;
  #job: ((work: Work) => Promise<void>) | undefined;

  constructor(codes: TestCode[], provided: Suite["provided"]) {
    const named = { id: "bench", title: "bench" };
    const check: Check = {
      ...named,
      points: 0,
      maxScore: 0,
      hidden: false,
      bonus: false,
      file: "",
      body: (work) => this.#job!(work),
    };
    const checkpoints = [{ ...named, files: codes.flatMap((code) => [...code.studentFiles]) }];
    this.#grader = new Grader({ checkpoints, all: new Map(), listed: [check], chosen: new Set([check]), provided });
  }

  async use<T>(files: StudentFiles, job: (work: Work) => Promise<T>): Promise<T> {
    let result: Promise<T> | undefined;
    this.#job = async (work) => void (await (result = job(work)));
    const [{ detail }] = (await this.#grader.grade(files, "solutions")).checks;
    return result ?? Promise.reject(new Error(detail));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#grader[Symbol.asyncDispose]();
  }
}
