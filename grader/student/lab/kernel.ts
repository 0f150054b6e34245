import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { EventEmitter, on } from "node:events";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Dealer, Subscriber } from "zeromq";
import { addOutput, type Output } from "./notebook-file.ts";
import { LAUNCHER } from "./places.ts";
import { type Connection, decode, encode, type Message, newConnection } from "./wire.ts";

export interface Executed {
  ok: boolean;
  outputs: Output[];
}

export interface KernelOptions {
  /** The notebook's folder. */
  cwd: string;
  env?: Record<string, string>;
  launcher?: string;
}

export class KernelDied extends Error {}

/** The real kernel in a process of its own, driven as Jupyter drives it. */
export class Kernel {
  readonly #shell = new Dealer({ linger: 0 });
  readonly #iopub = new Subscriber({ linger: 0 });
  readonly #events = new EventEmitter();
  readonly #death = new AbortController();
  readonly #displays = new Map<string, Output>();
  readonly connection: Connection;
  readonly child: ChildProcess;

  private constructor(connection: Connection, child: ChildProcess) {
    this.connection = connection;
    this.child = child;
    child.on("exit", () => this.#death.abort());
    this.#iopub.subscribe();
    void this.#listen(this.#shell, connection.shell_port);
    void this.#listen(this.#iopub, connection.iopub_port);
  }

  static async start({ cwd, env, launcher = LAUNCHER }: KernelOptions): Promise<Kernel> {
    const connection = await newConnection();
    using folder = mkdtempDisposableSync(path.join(tmpdir(), "guesswork-kernel-"));
    const file = path.join(folder.path, "connection.json");
    writeFileSync(file, JSON.stringify(connection));
    const stdio = ["ignore", "ignore", "inherit", "ipc"] as const;
    const child = fork(launcher, [file], { cwd, env: { ...process.env, ...env }, execArgv: [], stdio: [...stdio] });
    const kernel = new Kernel(connection, child);
    try {
      await kernel.#untilHeard();
      return kernel;
    } catch (error) {
      kernel[Symbol.dispose]();
      throw error;
    }
  }

  async execute(code: string): Promise<Executed> {
    const outputs: Output[] = [];
    let status: unknown;
    let idle = false;
    for await (const { type, content } of this.request("execute_request", { code })) {
      if (type === "execute_reply") status = content.status;
      else if (type === "status") idle = content.execution_state === "idle";
      else addOutput(outputs, type, content, this.#displays);
      if (status && idle) break;
    }
    // For a moment after an error, tslab turns requests away.
    return status === "abort" ? sleep(100).then(() => this.execute(code)) : { ok: status === "ok", outputs };
  }

  [Symbol.dispose](): void {
    this.child.kill("SIGKILL");
    this.#shell.close();
    this.#iopub.close();
  }

  /** Output is lost until our subscription has reached the kernel, so knock until some arrives. */
  async #untilHeard(): Promise<void> {
    let heard = false;
    this.#events.on("message", ({ type }: Message) => (heard ||= type === "status"));
    while (!heard) {
      for await (const { type } of this.request("kernel_info_request", {})) if (type === "kernel_info_reply") break;
      await sleep(20);
    }
  }

  /** Sends a request, and gives each message that answers it. */
  async *request(type: string, content: object): AsyncGenerator<Message> {
    const id = randomUUID();
    const { signal } = this.#death;
    try {
      const messages = on(this.#events, "message", { signal }) as AsyncIterable<[Message]>;
      await this.#shell.send(encode(this.connection.key, id, type, content));
      for await (const [message] of messages) if (message.parent === id) yield message;
    } catch (error) {
      throw signal.aborted ? new KernelDied("The kernel ended. Did the code run out of memory, or call exit?") : error;
    }
  }

  async #listen(socket: Dealer | Subscriber, port: number): Promise<void> {
    socket.connect(`tcp://${this.connection.ip}:${port}`);
    for await (const frames of socket) this.#events.emit("message", decode(frames));
  }
}
