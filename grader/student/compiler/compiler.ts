import type { ChildProcess } from "node:child_process";
import path from "node:path";
import { startChild } from "../child";
import { type StudentFiles, textOf } from "../files";
import type { CompileReply, CompileRequest, Program, Step } from "./program";

interface Waiting {
  request: CompileRequest;
  resolve(program: Program): void;
  reject(error: Error): void;
}

/** Compiles submissions, in order, in a child process. When that dies, the file it was on is blamed. */
export class Compiler {
  #child: ChildProcess | undefined;
  readonly #queue: Waiting[] = [];

  compile({ contents }: StudentFiles, roots: string[]): Promise<Program> {
    const code = [...contents].filter(([file]) => file.endsWith(".ts"));
    const sources = new Map(code.map(([file, bytes]) => [file, textOf(bytes)]));
    const request = { sources, roots, fatal: [], patience: 1, narrated: false };
    return new Promise((resolve, reject) => {
      this.#queue.push({ request, resolve, reject });
      if (this.#child) this.#child.send(request);
      else this.start();
    });
  }

  /** Starting takes a while, so it pays to call this early. */
  start(): void {
    if (this.#child) return;
    // Inlining TypeScript's code costs V8 more time than it ever wins back.
    const flags = ["--max-old-space-size=256", "--max-semi-space-size=16", "--no-turbo-inlining"];
    const child = (this.#child = startChild(path.join(__dirname, "server.ts"), flags, "ignore"));
    let last: Step | "stalled" | undefined;
    child.on("message", (reply: CompileReply) => {
      last = "step" in reply ? reply.step : "stalled" in reply ? "stalled" : undefined;
      if ("program" in reply) this.#queue.shift()?.resolve(reply.program);
    });
    child.on("close", (code, signal) => {
      if (this.#child !== child) return;
      this.#child = undefined;
      const [first] = this.#queue;
      if (!first) return;
      if (last === "stalled") first.request.patience *= 2;
      // Its own deadline, an overflow or its heap cap is the file's doing. Being killed from outside is not.
      else if (last && signal !== "SIGKILL" && signal !== "SIGTERM") first.request.fatal.push(last);
      else if (!first.request.narrated) first.request.narrated = true;
      else this.#queue.shift()?.reject(new Error(`the compiler stopped (${signal ?? `exit code ${code}`})`));
      if (this.#queue.length > 0) this.start();
    });
    for (const { request } of this.#queue) child.send(request);
  }

  stop(): void {
    this.#child?.kill();
    this.#child = undefined;
  }
}
