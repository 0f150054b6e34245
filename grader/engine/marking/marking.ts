import type { Program } from "../compiler/program.ts";
import type { StudentFiles } from "../files.ts";
import { type CheckResult, checkpointOf, type Graded } from "../results.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { type Check, infoOf, type Remarks, type Suite } from "./check.ts";
import { withClues } from "./clues.ts";
import { CheckFailed, type Failure, fullMessage, NOT_WRITTEN, shortened, withoutInput } from "./failure.ts";
import { Work } from "./work.ts";

export interface Submission {
  folder: string;
  files: StudentFiles;
  sandbox: Sandbox;
  compile(): Promise<Program>;
}

interface Miss {
  failure: Failure;
  /** The check at which the failure was seen: this one, or one that it waits for. */
  cause: Check;
  /** The checks that need this one can still be tried. */
  isNear: boolean;
}

/** `despite` is a near miss among the checks that a passing one needs. */
type Verdict = { remarks: Remarks; despite?: Miss } | Miss;

const OUR_FAULT =
  "The grader broke while running this check. The fault is ours, not yours: please tell the course staff.";

/** Marks one submission, running each check at most once. */
export class Marking {
  readonly #suite: Suite;
  readonly #submission: Submission | undefined;
  readonly #graded: Graded;
  readonly #verdicts = new Map<Check, Verdict>();
  readonly #running = new Set<Check>();
  /** The check that gave the message for each mistake. */
  readonly #told = new Map<string, Check>();
  #work: Promise<Work> | undefined;

  constructor(suite: Suite, submission: Submission | undefined) {
    this.#suite = suite;
    this.#submission = submission;
    this.#graded = { status: submission ? "graded" : "unreadable", checks: [], notes: {}, reads: {} };
  }

  async markAll(): Promise<Graded> {
    for (const check of this.#suite.chosen) this.#graded.checks.push(await this.#mark(check));
    const work = await this.#work?.catch(() => undefined);
    for (const { id, files } of this.#suite.checkpoints) this.#graded.reads[id] = work?.reach(files) ?? files;
    return this.#graded;
  }

  async #mark(check: Check): Promise<CheckResult> {
    const result: CheckResult = { ...infoOf(check), score: 0, status: "unavailable", message: "" };
    if (!this.#submission) return { ...result, message: "The submission could not be read." };
    try {
      return { ...result, ...(await this.#describe(check, await this.#verdict(check))) };
    } catch (error) {
      this.#graded.status = "grader-error";
      return { ...result, message: OUR_FAULT, detail: String((error as Error)?.stack ?? error) };
    }
  }

  async #open({ folder, files, sandbox, compile }: Submission): Promise<Work> {
    const failureOf = async (id: string): Promise<Failure | undefined> => {
      const verdict = await this.#verdict(this.#find(id));
      return "failure" in verdict ? verdict.failure : undefined;
    };
    const { notes } = this.#graded;
    return new Work({ folder, files, program: await compile(), sandbox, suite: this.#suite, notes, failureOf });
  }

  async #describe(check: Check, verdict: Verdict): Promise<Partial<CheckResult>> {
    if ("remarks" in verdict) {
      const { tip = "", figure } = verdict.remarks;
      return { status: "passed", score: check.points, message: tip, ...(figure !== undefined && { figure }) };
    }
    const { failure, cause } = verdict;
    // Student code chooses what a stub's error says, so at a hidden check it is a failure like any other.
    if (failure.mistake === NOT_WRITTEN && !cause.hidden)
      return { status: "todo", failure, message: fullMessage(failure) };
    // Student code also chooses the subject, so hidden failures are told apart by their check's id instead.
    const mistake = cause.hidden ? cause.id : `${failure.subject} ${failure.mistake.label}`;
    const first = this.#told.get(mistake) ?? (cause !== check && this.#suite.chosen.has(cause) ? cause : undefined);
    if (first) return { status: "blocked", message: `Waiting for: ${first.title} (${first.id}).` };
    // If the check that this one waits for is not being shown, its message is given here.
    this.#told.set(mistake, check);
    return failed(await (this.#work as Promise<Work>), cause, failure);
  }

  #find(id: string): Check {
    const check = this.#suite.all.get(id);
    if (!check) throw new Error(`There is no check with the id ${id}.`);
    return check;
  }

  async #verdict(check: Check): Promise<Verdict> {
    const known = this.#verdicts.get(check);
    if (known) return known;
    if (this.#running.has(check)) throw new Error(`${check.id} waits for itself.`);
    this.#running.add(check);
    const verdict = await this.#judge(check).finally(() => this.#running.delete(check));
    this.#verdicts.set(check, verdict);
    return verdict;
  }

  async #verdictsOf(ids: string | string[] = []): Promise<Verdict[]> {
    const verdicts = [];
    for (const id of [ids].flat()) verdicts.push(await this.#verdict(this.#find(id)));
    return verdicts;
  }

  async #judge(check: Check): Promise<Verdict> {
    const misses = (await this.#verdictsOf(check.needs)).flatMap((one) =>
      "failure" in one ? one : (one.despite ?? []),
    );
    const [despite] = misses;
    const barrier = misses.find(({ isNear }) => !isNear);
    if (barrier) return barrier;
    const work = await (this.#work ??= this.#open(this.#submission as Submission));
    try {
      return { remarks: (await check.body(work)) ?? {}, despite };
    } catch (error) {
      if (!(error instanceof CheckFailed)) throw error;
      const { failure } = error;
      const isNear = failure.nearMiss === true;
      // A hidden check passes if all that it finds is a mistake that has already lost points at a check that it needs.
      if (check.hidden && isNear && misses.some((miss) => miss.failure.mistake === failure.mistake)) {
        return { remarks: {}, despite };
      }
      const earlier = despite ?? (await this.#verdictsOf(failure.blames)).find((one) => "failure" in one);
      return { ...(earlier ?? { failure, cause: check }), isNear };
    }
  }
}

/** What the student reads of a failure, and what staff read. */
function failed(work: Work, check: Check, failure: Failure): Partial<CheckResult> {
  const { byClock, file = work.files.contents.keys().find((one) => work.pathOf(one) === failure.subject) } = failure;
  const whole = withClues(work, checkpointOf(check), failure);
  const replay = whole.replay && (work.folder === "starter" ? whole.replay : `${whole.replay} --${work.folder}`);
  const shown = check.hidden ? withoutInput(failure) : { ...shortened(whole), replay };
  // The replay is left out for staff, since it would run a submission outside the sandbox.
  const detail =
    check.hidden || shown.evidence !== whole.evidence ? fullMessage({ ...whole, replay: undefined }) : undefined;
  return {
    status: "failed",
    label: shown.mistake.label,
    failure: shown,
    message: fullMessage(shown),
    ...(detail && { detail }),
    ...(file && { file }),
    ...(byClock && { byClock }),
  };
}
