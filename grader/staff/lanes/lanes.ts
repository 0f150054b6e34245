import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { StudentFiles } from "../../engine/files.ts";
import type { Selection } from "../../engine/marking/check.ts";
import type { Graded } from "../../engine/results.ts";
import { project } from "../../project.ts";
import { requirePackages } from "../../student/doctor/require-packages.ts";
import { Lane } from "./lane.ts";

/** Fewer waiting submissions than this do not repay starting another lane. */
const FEWEST_FOR_A_LANE = 8;
/** A lane holds more than one, so that it does not stand idle while this process is busy. */
const MOST_IN_A_LANE = 3;

/** Grades submissions on all cores. Whatever happens to one, the others get their results. */
export class Lanes implements Disposable {
  /** With its plans, which are made once for all the lanes, when the first starts. */
  readonly #selection: () => Promise<Selection>;
  /** Each lane, with the number of submissions that it holds. */
  readonly #lanes = new Map<Lane, number>();
  readonly #waiting: ((lane: Lane) => void)[] = [];
  /** A submission whose lane died is tried again by itself, to learn whether it was the cause. */
  readonly #retries: Lane;
  readonly #oneRetry = pLimit(1);
  #stopped = false;

  constructor(selection: Selection) {
    let planned: Promise<Selection> | undefined;
    this.#selection = () =>
      (planned ??= import("../../jest/suite.ts").then(({ withPlans }) => withPlans(project, selection)));
    this.#retries = new Lane(this.#selection);
  }

  /** Any number may be asked for at once. A submission that could not be read is `undefined`. */
  async grade(files: StudentFiles | undefined): Promise<Graded> {
    if (this.#lanes.size === 0) requirePackages();
    const lane = await new Promise<Lane>((resolve) => {
      this.#waiting.push(resolve);
      this.#handOut();
    });
    const graded = await lane.grade(files).finally(() => {
      this.#lanes.set(lane, this.#lanes.get(lane)! - 1);
      this.#handOut();
    });
    return graded ?? this.#oneRetry(() => this.#retry(files));
  }

  [Symbol.dispose](): void {
    this.#stopped = true;
    for (const lane of [...this.#lanes.keys(), this.#retries]) lane.stop();
  }

  #handOut(): void {
    if (this.#stopped) return;
    const isShort = this.#waiting.length >= FEWEST_FOR_A_LANE * this.#lanes.size;
    if (isShort && this.#lanes.size < availableParallelism()) this.#lanes.set(new Lane(this.#selection), 0);
    for (const [lane, held] of this.#lanes) {
      const next = this.#waiting.splice(0, MOST_IN_A_LANE - held);
      this.#lanes.set(lane, held + next.length);
      for (const take of next) take(lane);
    }
  }

  /** A submission under which two processes died is given the list of checks without being run. */
  async #retry(files: StudentFiles | undefined): Promise<Graded> {
    const graded = await this.#retries.grade(files);
    if (graded) return graded;
    const unrun = await this.#retries.grade(undefined);
    if (!unrun) throw new Error("The checks cannot be run; the error above says why.");
    return { ...unrun, status: "grader-error" };
  }
}
