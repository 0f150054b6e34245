// Stops a loop in a test's own code, such as one along a list that the student made circular. The sandbox's budget
// cannot see those.
import { withDeadline } from "../../engine/deadline.ts";

/** Runs promise jobs until none is left. Node has no other way to do that under a deadline. */
const runPromiseJobs = Reflect.get(process, "_tickCallback") as () => void;

/** A deadline costs a thread, so the jobs that start within this long of each other share one. */
const SHARED_MS = 200;

const IS_UTC = Temporal.Now.timeZoneId() === "UTC";

/** A test's dates must mean what they do in the sandbox, wherever it is run. */
function inUtc<T>(job: () => T): T {
  if (IS_UTC) return job();
  const { TZ } = process.env;
  process.env.TZ = "UTC";
  try {
    return job();
  } finally {
    if (TZ === undefined) delete process.env.TZ;
    else process.env.TZ = TZ;
  }
}

export class Clock {
  /** The CPU time that a job may take, with the promise jobs that follow from it. */
  limitMs = 0;
  /** Set when the time ran out on a busy machine. The run is then repeated, with deadlines this many times as long. */
  morePatience: number | undefined;
  /** Some job has yet to run. */
  isDue = false;
  readonly #patience: number;
  readonly #onExpired: () => void;
  readonly #jobs: (() => void)[] = [];

  constructor(patience: number, onExpired: () => void) {
    this.#patience = patience;
    this.#onExpired = onExpired;
  }

  /** Runs a job, which must not throw, once the earlier ones and all that follows from them have finished. */
  soon(job: () => void): void {
    this.#jobs.push(job);
    if (!this.isDue) setImmediate(() => this.#turn());
    this.isDue = true;
  }

  rest(): Promise<void> {
    return new Promise((resolve) => this.soon(resolve));
  }

  #turn(): void {
    const { limitMs } = this;
    const lastStart = performance.now() + SHARED_MS;
    const allMs = limitMs + SHARED_MS;
    const runJobs = (): void => {
      do {
        this.#jobs.shift()!();
        runPromiseJobs();
      } while (this.#jobs.length > 0 && this.limitMs <= limitMs && performance.now() < lastStart);
    };
    const ended = inUtc(() => withDeadline(1.25 * allMs * this.#patience, runJobs));
    if ("cpuMs" in ended) {
      // The code is at fault only if it used that much CPU. Otherwise the machine was busy, and the run is repeated.
      if (ended.cpuMs < allMs) this.morePatience = this.#patience * Math.min(16, (1.5 * allMs) / ended.cpuMs);
      this.#onExpired();
    }
    this.isDue = this.#jobs.length > 0;
    if (this.isDue) setImmediate(() => this.#turn());
  }
}
