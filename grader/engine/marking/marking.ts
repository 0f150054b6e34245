import type { Program } from "../compiler/program.ts";
import type { StudentFiles } from "../files.ts";
import type { CheckResult, Graded } from "../results.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { type Check, infoOf, type Remarks, type Suite } from "./check.ts";
import { CheckFailed, type Failure, fullMessage, NOT_WRITTEN, withoutInput } from "./failure.ts";
import { Work } from "./work.ts";

export interface Submission {
  folder: string;
  files: StudentFiles;
  sandbox: Sandbox;
  compile(): Promise<Program>;
}

/** `cause` is the check at which the failure was seen: this one, or one that it waits for. */
type Verdict = { remarks: Remarks } | { failure: Failure; cause: Check };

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
      return { ...result, ...this.#describe(check, await this.#verdict(check), this.#submission.folder) };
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

  #describe(check: Check, verdict: Verdict, folder: string): Partial<CheckResult> {
    if ("remarks" in verdict) {
      const { tip = "", figure } = verdict.remarks;
      return { status: "passed", score: check.points, message: tip, ...(figure !== undefined && { figure }) };
    }
    const { failure, cause } = verdict;
    // Student code chooses what a stub's error says, so at a hidden check it is a failure like any other.
    if (failure.mistake === NOT_WRITTEN && !cause.hidden) return { status: "todo", message: fullMessage(failure) };
    const mistake = `${failure.subject} ${failure.mistake.label}`;
    const first = this.#told.get(mistake) ?? (cause !== check && this.#suite.chosen.has(cause) ? cause : undefined);
    if (first) return { status: "blocked", message: `Waiting for: ${first.title} (${first.id}).` };
    // A check that waits for one that is not being shown tells that one's story itself.
    this.#told.set(mistake, check);
    const replay = failure.replay && (folder === "starter" ? failure.replay : `${failure.replay} --${folder}`);
    const shown = cause.hidden ? withoutInput(failure) : { ...failure, replay };
    const told = {
      status: "failed",
      label: failure.mistake.label,
      failure: shown,
      message: fullMessage(shown),
    } as const;
    return cause.hidden ? { ...told, detail: fullMessage(failure) } : told;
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

  async #firstFailure(ids: string | string[] = []): Promise<Verdict | undefined> {
    for (const id of [ids].flat()) {
      const verdict = await this.#verdict(this.#find(id));
      if ("failure" in verdict) return verdict;
    }
    return undefined;
  }

  async #judge(check: Check): Promise<Verdict> {
    const waiting = await this.#firstFailure(check.needs);
    if (waiting) return waiting;
    const work = await (this.#work ??= this.#open(this.#submission as Submission));
    try {
      return { remarks: (await check.body(work)) ?? {} };
    } catch (error) {
      if (!(error instanceof CheckFailed)) throw error;
      return (await this.#firstFailure(error.failure.blames)) ?? { failure: error.failure, cause: check };
    }
  }
}
