// One run of one cell, which Stop or the time limit can end at any point, also after an `await`.
import { createContext, Script } from "node:vm";
import { CodeError } from "../../grader/local.ts";
import { kernel } from "./services.ts";

/** The reader pressed Stop, which is nobody's error. */
export class Stopped extends Error {}

const script = new Script("job()");
const context = createContext({ job: undefined });
// Node has no other way to run the promises' callbacks that are due from inside a script that it can stop.
const runDueCallbacks = (process as unknown as { _tickCallback(): void })._tickCallback;

function tooLong(): CodeError {
  return new CodeError(
    `This cell was still running after ${kernel.secondsPerCell} seconds, so it was stopped. Is there a loop that never ends?\n` +
      `If it only needs longer, first run: import { allowSeconds } from "guesswork/notebook"; allowSeconds(120);`,
  );
}

/** The run whose code is executing at this instant. */
let executing: CellRun | undefined;

export class CellRun {
  readonly #end = Promise.withResolvers<void>();
  readonly finished = this.#end.promise;
  readonly #original = { random: Math.random, console: { ...console } };
  #stopped = false;

  constructor(cell: () => Promise<void>) {
    // The kernel's own work goes on outside the step, where Stop cannot cut it short.
    const later = (settle: (value: never) => void) => (value: unknown) => setImmediate(() => settle(value as never));
    this.step(() => cell().then(later(this.#end.resolve), later(this.#end.reject)));
  }

  stop(why: Error): void {
    this.#stopped = true;
    // Stopped code skips its `finally` blocks, among them those that undo `withSeed` and `withPrints`.
    Math.random = this.#original.random;
    Object.assign(console, this.#original.console);
    this.#end.reject(why);
  }

  /** Runs a job, and all that follows from it without a real wait. */
  step(job: () => void): void {
    setImmediate(() => {
      if (this.#stopped) return;
      context.job = () => {
        executing = this; // eslint-disable-line @typescript-eslint/no-this-alias
        job();
        runDueCallbacks();
      };
      try {
        script.runInContext(context, { timeout: Math.ceil(kernel.secondsPerCell * 1000), breakOnSigint: true });
      } catch (thrown) {
        const { code } = thrown as NodeJS.ErrnoException;
        if (code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") this.stop(new Stopped());
        else this.stop(code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? tooLong() : (thrown as Error));
      } finally {
        executing = undefined;
      }
    });
  }
}

/** Every `await` in a cell waits for this instead. It goes on inside a step, or never if the cell has been stopped. */
export function resume<T>(awaited: T): T | Promise<Awaited<T>> {
  const run = executing;
  if (!run || typeof (awaited as PromiseLike<unknown> | undefined)?.then !== "function") return awaited;
  const inStep = (job: () => void): void => (executing === run ? job() : run.step(job));
  return new Promise((resolve, reject) => {
    Promise.resolve(awaited).then(
      (value) => inStep(() => resolve(value)),
      (error: unknown) => inStep(() => reject(error)),
    );
  });
}
