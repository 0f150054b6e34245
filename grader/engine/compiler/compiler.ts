import type { StudentFiles } from "../files.ts";
import { prepare, type Request, type Step } from "./compile.ts";
import type { Program } from "./program.ts";
import { CompilerGaveOut, Server } from "./server.ts";

interface Running {
  server: Server;
  compile: ReturnType<typeof prepare>;
}

async function start(provided: Map<string, string>): Promise<Running> {
  const server = await Server.start();
  return { server, compile: Promise.race([prepare(server, provided), server.ended]) };
}

/** Compiles submissions, one at a time. One under which the compiler gives out is tried again, to find the file to blame. */
export class Compiler {
  readonly #provided: Map<string, string>;
  #running: Promise<Running> | undefined;

  constructor(provided: Map<string, string>) {
    this.#provided = provided;
  }

  async compile({ contents }: StudentFiles, roots: string[]): Promise<Program> {
    const request: Request = { files: contents, roots, fatal: [] };
    for (let again = false; ; again = true) {
      let last: Step | undefined;
      const onStep = again ? (step: Step): void => void (last = step) : undefined;
      try {
        const { server, compile } = await (this.#running ??= start(this.#provided));
        return await server.watch((await compile)({ ...request, onStep }));
      } catch (error) {
        await this.stop();
        // A file is blamed only after a try in a new process, since a used one holds memory from earlier submissions.
        if (last && error instanceof CompilerGaveOut) request.fatal.push(last);
        else if (again) throw error;
      }
    }
  }

  async stop(): Promise<void> {
    const running = await this.#running?.catch(() => undefined);
    this.#running = undefined;
    running?.server.stop();
  }
}
