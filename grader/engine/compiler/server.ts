// TypeScript's native compiler, as a process that we watch: a few bytes can hang it or exhaust the machine's memory.
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { API } from "typescript-native/async";

const MOST_CPU_MS = 1000;
const MOST_MEMORY = 256 * 1024 * 1024;
/** Nearly every submission is compiled before the compiler's usage is first read. */
const FIRST_LOOK_MS = 100;
/** On Windows, reading a process's usage starts another program. */
const LOOK_EVERY_MS = process.platform === "win32" ? 500 : 25;

/** The submission made the compiler exceed a limit, or crash. */
export class CompilerGaveOut extends Error {}

export class Server {
  /** Rejects when the process ends. */
  readonly ended: Promise<never>;
  readonly api: API;
  readonly #child: ChildProcess;

  private constructor(api: API, child: ChildProcess) {
    this.api = api;
    this.#child = child;
    this.ended = once(child, "exit").then(([code, signal]) => {
      throw signal ? new Error(`the compiler was stopped by ${signal}`) : new CompilerGaveOut(`exit code ${code}`);
    });
    this.ended.catch(() => {});
  }

  static async start(): Promise<Server> {
    const api = new API({ cwd: "/", useCaseSensitiveFileNames: true });
    // The client keeps its process to itself. This reaches into it, so its version is exact.
    const { client } = api as unknown as { client: { connect(): Promise<void>; process: ChildProcess } };
    // Collecting garbage less often saves the compiler time. It can get this setting only through our own environment.
    process.env.GOGC ??= "400";
    await client.connect();
    return new Server(api, client.process);
  }

  /** Waits for some work of the compiler's. After a rejection, the server must be stopped. */
  async watch<T>(work: Promise<T>): Promise<T> {
    const done = new AbortController();
    try {
      // `ended` holds on to the result of every race that it is in, so the result is left out.
      await Promise.race([work.then(() => {}), this.ended, this.#overrun(done.signal)]);
      return await work;
    } finally {
      done.abort();
    }
  }

  /** Rejects when the compiler passes a limit. The limit is on CPU time, so a busy machine does not trip it. */
  async #overrun(signal: AbortSignal): Promise<never> {
    await sleep(FIRST_LOOK_MS, undefined, { signal });
    const [{ default: usageOf }, { onExit }] = await Promise.all([import("pidusage"), import("signal-exit")]);
    signal.throwIfAborted();
    // An idle compiler ends when we do, but a busy one would carry on.
    signal.addEventListener(
      "abort",
      onExit(() => this.stop()),
    );
    for (let before: number | undefined; ; await sleep(LOOK_EVERY_MS, undefined, { signal })) {
      const { ctime, memory } = await usageOf(Number(this.#child.pid));
      before ??= ctime;
      if (ctime - before > MOST_CPU_MS || memory > MOST_MEMORY) throw new CompilerGaveOut("past its limits");
    }
  }

  stop(): void {
    this.#child.kill("SIGKILL");
  }
}
