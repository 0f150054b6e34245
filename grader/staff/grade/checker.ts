// Runs the checks on kept work, unless the very same work has been through the very same checks.
import { hash } from "node:crypto";
import type { StudentFiles } from "../../engine/files.ts";
import { checkpointOf, type CheckResult, type Graded } from "../../engine/results.ts";
import { folders } from "../../here.ts";
import { pointsFor, refuseUnknownChecks } from "../course/course.ts";
import { Lanes } from "../lanes/lanes.ts";
import type { ClassGrades } from "../records/class-grades.ts";
import { hashOf, readKeptWork } from "../records/kept-work.ts";
import type { Checked, Observed } from "../records/types.ts";
import { fingerprint } from "./fingerprint.ts";

function stateOf({ contents, refused }: StudentFiles, reads: string[]): string {
  const wanted = reads.map((file) => file.toLowerCase());
  const only = <T>(files: Map<string, T>): Map<string, T> =>
    new Map([...files].filter(([file]) => wanted.includes(file.toLowerCase())));
  return hashOf({ contents: only(contents), refused: only(refused) }).slice(0, 16);
}

export class Checker implements Disposable {
  readonly #grades: ClassGrades;
  readonly #lanes: Lanes;
  /** By checkpoint. */
  readonly #setups: Map<string, string>;
  /** By checkpoint and work. */
  readonly #earlier = new Map<string, Checked>();
  /** By work. */
  readonly #running = new Map<string, Promise<Map<string, Checked>>>();
  /** Most verdicts are the same for most students, so a class keeps one copy of each. */
  readonly #verdicts = new Map<string, CheckResult>();

  constructor(grades: ClassGrades, checkpoints: string[], { reuse }: { reuse: boolean }) {
    const { course, results } = grades;
    const kit = fingerprint(folders);
    const setupOf = (id: string): string => hash("sha256", JSON.stringify([kit, results.seed, pointsFor(course, id)]));
    this.#grades = grades;
    this.#setups = new Map(checkpoints.map((id) => [id, setupOf(id).slice(0, 16)]));
    this.#lanes = new Lanes({ checkpoints, seed: results.seed, points: course.points });
    for (const { id, checked } of reuse ? results.submissions.flatMap((record) => record.checkpoints) : []) {
      for (const [work, result] of Object.entries(checked)) {
        if (result && result.setup === this.#setups.get(id) && result.status !== "grader-error")
          this.#earlier.set(`${id} ${work}`, result);
      }
    }
  }

  /** Whether this work's result would be reused. */
  knows({ id }: Observed, work: string): boolean {
    return this.#earlier.has(`${id} ${work}`);
  }

  /**
   * Records the result for this work, which is "" when nothing could be read. False when the kept files are gone or the
   * grader broke; a result that is on record then stays.
   */
  async check(observed: Observed, work: string, given?: StudentFiles): Promise<boolean> {
    let result = this.#earlier.get(`${observed.id} ${work}`);
    if (!result) {
      if (!this.#running.has(work)) {
        const files = given ?? readKeptWork(this.#grades.outDir, work);
        if (work && !files) return false;
        this.#running.set(work, this.#grade(files));
      }
      result = (await this.#running.get(work))?.get(observed.id) as Checked;
    }
    const broke = result.status === "grader-error";
    if (broke) process.exitCode = 1;
    if (!broke || observed.checked[work]?.status !== "graded") observed.checked[work] = result;
    return !broke;
  }

  /** Every attempt is compared with the others, so all must have been through the same checks. */
  async checkAll(observed: Observed): Promise<boolean> {
    const works = new Set(observed.seen.flatMap(({ work }) => work ?? []));
    if (works.size > 0) delete observed.checked[""];
    const done = await Promise.all([...(works.size > 0 ? works : [""])].map((work) => this.check(observed, work)));
    return done.every(Boolean);
  }

  async #grade(files: StudentFiles | undefined): Promise<Map<string, Checked>> {
    const graded = await this.#lanes.grade(files);
    refuseUnknownChecks(this.#grades.course, graded.checks);
    return new Map([...this.#setups].map(([id, setup]) => [id, this.#partOf(graded, id, setup, files)]));
  }

  #partOf({ status, notes, ...graded }: Graded, id: string, setup: string, files?: StudentFiles): Checked {
    const own = graded.checks.filter((check) => checkpointOf(check) === id);
    const checks = own.map((check) => this.#verdicts.getOrInsert(JSON.stringify(check), check));
    const reads = graded.reads[id] ?? [];
    const isUntouched = status === "grader-error" && checks.every((check) => check.status !== "unavailable");
    return {
      ...{ status: isUntouched ? "graded" : status, state: files ? stateOf(files, reads) : "", reads, setup },
      ...{ points: pointsFor(this.#grades.course, id), gradedAt: new Date().toISOString(), checks, notes },
    };
  }

  [Symbol.dispose](): void {
    this.#lanes[Symbol.dispose]();
  }
}
