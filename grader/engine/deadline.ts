import { createContext, Script } from "node:vm";

const script = new Script("job()");
const context = createContext({ job: undefined });

export type Timed<T> = { value: T } | { cpuMs: number };

/**
 * Stops a synchronous job, WebAssembly included, after `ms` on the clock. A busy machine can use that time up without
 * running the job, so the caller gets the CPU time that passed and decides whether the job was at fault.
 */
export function withDeadline<T>(ms: number, job: () => T): Timed<T> {
  const before = process.cpuUsage();
  context.job = job;
  try {
    return { value: script.runInContext(context, { timeout: Math.ceil(ms) }) as T };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    const { user, system } = process.cpuUsage(before);
    return { cpuMs: (user + system) / 1000 };
  } finally {
    context.job = undefined;
  }
}
