import type { StudentFiles } from "../files";
import type { CheckInfo, CheckResult, Graded } from "../results";
import { withoutTerminalCodes } from "../terminal-codes";
import { type Declared, grading, type Remarks } from "./declare";
import { CheckFailed, type Failure, fullMessage, hiddenMessage, NOT_WRITTEN } from "./failure";
import { Work } from "./work";

export type Check = Declared & CheckInfo & { file: string };

/** `cause` is the check at which the failure was seen: this one, or one that it waits for. */
type Verdict = { remarks: Remarks } | { failure: Failure; cause: Check };

const OUR_FAULT =
  "The grader broke while running this check. The fault is ours, not yours: please tell the course staff.";

/** A plain `expect` that failed. */
function assertionFailure({ title }: Check, error: Error): Failure {
  const mistake = { label: "wrong-result", summary: "did not hold" };
  return { subject: `"${title}"`, mistake, what: withoutTerminalCodes(error.message) };
}

/** Marks one submission, running each check at most once. */
export class Marking {
  readonly graded: Graded;
  readonly #verdicts = new Map<Check, Verdict>();
  readonly #running = new Set<Check>();
  /** The check that gave the message for each mistake. */
  readonly #told = new Map<string, Check>();
  #work: Promise<Work> | undefined;

  constructor(
    private readonly files: StudentFiles | undefined,
    private readonly checks: Map<string, Check>,
    private readonly chosen: Set<Check>,
  ) {
    this.graded = { status: files ? "graded" : "unreadable", checks: [], notes: {} };
  }

  async mark(check: Check): Promise<CheckResult> {
    const { id, title, hidden, bonus, maxScore } = check;
    const result: CheckResult = { id, title, hidden, bonus, maxScore, score: 0, status: "unavailable", message: "" };
    try {
      if (this.files) Object.assign(result, this.#describe(check, await this.#verdict(check)));
      else result.message = "The submission could not be read.";
    } catch (error) {
      this.graded.status = "grader-error";
      Object.assign(result, { message: OUR_FAULT, detail: String((error as Error)?.stack ?? error) });
    }
    this.graded.checks.push(result);
    return result;
  }

  async #open(files: StudentFiles): Promise<Work> {
    const { job, sandbox, compile } = grading();
    const failureOf = async (id: string): Promise<Failure | undefined> => {
      const verdict = await this.#verdict(this.#find(id));
      return "failure" in verdict ? verdict.failure : undefined;
    };
    return new Work(job.folder, files, await compile(files), sandbox, this.graded.notes, failureOf);
  }

  #describe(check: Check, verdict: Verdict): Partial<CheckResult> {
    if ("remarks" in verdict) {
      const { tip = "", figure } = verdict.remarks;
      return { status: "passed", score: check.points, message: tip, ...(figure !== undefined && { figure }) };
    }
    const { failure, cause } = verdict;
    // Student code chooses what a stub's error says, so at a hidden check it is a failure like any other.
    if (failure.mistake === NOT_WRITTEN && !cause.hidden) return { status: "todo", message: fullMessage(failure) };
    const mistake = `${failure.subject} ${failure.mistake.label}`;
    const first = this.#told.get(mistake) ?? (cause !== check && this.chosen.has(cause) ? cause : undefined);
    if (first) return { status: "blocked", message: `Waiting for: ${first.title} (${first.id}).` };
    // A check that waits for one that is not being shown tells that one's story itself.
    this.#told.set(mistake, check);
    const told = { status: "failed", label: failure.mistake.label } as const;
    const { folder } = grading().job;
    const replay = failure.replay && (folder === "starter" ? failure.replay : `${failure.replay} --${folder}`);
    if (!cause.hidden) return { ...told, message: fullMessage({ ...failure, replay }) };
    const subject = failure.mistake === NOT_WRITTEN ? "Part of the code" : failure.subject;
    return { ...told, message: hiddenMessage({ ...failure, subject }), detail: fullMessage(failure) };
  }

  #find(id: string): Check {
    const check = this.checks.get(id);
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
    const work = await (this.#work ??= this.#open(this.files as StudentFiles));
    const assertions = expect.getState().assertionCalls;
    try {
      const remarks = (await check.body(work)) ?? {};
      if (expect.getState().assertionCalls === assertions) throw new Error(`${check.id} asserts nothing.`);
      return { remarks };
    } catch (error) {
      if (error instanceof CheckFailed) {
        return (await this.#firstFailure(error.failure.blames)) ?? { failure: error.failure, cause: check };
      }
      if (!Object.hasOwn(Object(error), "matcherResult")) throw error;
      return { failure: assertionFailure(check, error as Error), cause: check };
    }
  }
}
