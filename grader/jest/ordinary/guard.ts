import { withDeadline } from "../../engine/deadline.ts";

/**
 * Stops a loop in the test's own code, such as one along a list that the student made circular. The sandbox's budget
 * cannot see those. Only CPU time convicts.
 */
export class Guard {
  /** Set when the clock ran out on a busy machine. The run must then be made again, with this much patience. */
  morePatience: number | undefined;
  readonly #patience: number;
  readonly #stop: () => never;
  #isOn = false;
  #limitMs = 0;
  #started = process.cpuUsage();

  constructor(patience: number, stop: () => never) {
    this.#patience = patience;
    this.#stop = stop;
  }

  start(limitMs: number): void {
    this.#limitMs = limitMs;
    this.#started = process.cpuUsage();
  }

  run<T>(job: () => T): T {
    if (this.#isOn) return job();
    const leftMs = this.#limitMs - this.#usedMs();
    if (leftMs <= 0) this.#stop();
    this.#isOn = true;
    const ended = withDeadline((leftMs + 100) * this.#patience, () => {
      try {
        return { result: job() };
      } catch (error) {
        return { error };
      }
    });
    this.#isOn = false;
    if ("value" in ended) {
      if ("error" in ended.value) throw ended.value.error;
      return ended.value.result;
    }
    if (this.#usedMs() < this.#limitMs) this.morePatience = this.#patience * Math.min(16, (1.5 * leftMs) / ended.cpuMs);
    return this.#stop();
  }

  #usedMs(): number {
    const { user, system } = process.cpuUsage(this.#started);
    return (user + system) / 1000;
  }
}
