import { createRequire } from "node:module";
import { Publisher, type Socket } from "zeromq";
import { kernel } from "./services.ts";

type Jupyter = typeof import("tslab/dist/jupyter.js");
type Send = (stream: string, text: string) => void;

interface Server {
  connInfo: { transport: string; ip: string };
  bindSocket(socket: Socket, port: number): void;
}

// A print inside an endless loop would otherwise fill the browser's memory.
const MOST_PRINTS = 2000;
// The page draws its output anew for every message, so after the first few, prints travel together.
const SENT_AT_ONCE = 10;
const BATCH_MS = 200;

/** What one cell prints. */
class Prints {
  readonly send: Send;
  readonly #waiting = new Map<string, string>();
  #count = 0;
  #lastSent = 0;
  #timer?: NodeJS.Timeout;

  constructor(send: Send) {
    this.send = send;
  }

  add(stream: string, text: string): void {
    if (++this.#count > MOST_PRINTS + 1) return;
    if (this.#count > MOST_PRINTS) text = `... only the first ${MOST_PRINTS} prints are shown\n`;
    this.#waiting.set(stream, (this.#waiting.get(stream) ?? "") + text);
    // No timer fires while a loop runs, so each print also looks at the clock.
    if (this.#count <= SENT_AT_ONCE || this.#count > MOST_PRINTS || Date.now() - this.#lastSent > BATCH_MS)
      this.flush();
    else this.#timer ??= setTimeout(() => this.flush(), BATCH_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const [stream, text] of this.#waiting) this.send(stream, text);
    this.#waiting.clear();
    this.#lastSent = Date.now();
  }
}

let prints: Prints;

/** Shows an error, however much the cell has printed. */
export function printError(message: string): void {
  prints.flush();
  prints.send("stderr", `${message}\n`);
}

function batchPrints({ prototype }: Jupyter["JupyterHandlerImpl"]): void {
  const handler = prototype as unknown as { handleExecuteImpl: typeof prototype.handleExecute };
  const { handleExecuteImpl } = handler;
  handler.handleExecuteImpl = function (request, send, display) {
    const own = (prints = new Prints(send));
    const displayInTurn: typeof display = (...args) => {
      own.flush();
      display(...args);
    };
    return handleExecuteImpl.call(this, request, own.add.bind(own), displayInTurn).finally(() => own.flush());
  };
}

function bindSafely({ prototype }: Jupyter["ZmqServer"]): void {
  const server = prototype as unknown as Server;
  server.bindSocket = function (socket, port) {
    try {
      // Drop nothing for a slow reader, and never put a send off: tslab waits for none, and the 513th in a row would
      // fail. This must come before the bind, since libzmq can crash if it is set as a reader leaves.
      if (socket instanceof Publisher) Object.assign(socket, { sendHighWaterMark: 0, sendTimeout: 0 });
      // tslab reads a socket while another thread binds it. If a client is already knocking, the kernel can crash.
      socket.bindSync(`${this.connInfo.transport}://${this.connInfo.ip}:${port}`);
    } catch (error) {
      // tslab would live on, deaf, and whoever started it would wait for ever.
      console.error(`The kernel cannot listen on port ${port}: ${String(error)}`);
      process.exit(1);
    }
  };
}

export function takeOverOutput(): void {
  const tslab = createRequire(import.meta.url)("tslab/dist/jupyter") as Jupyter;
  bindSafely(tslab.ZmqServer);
  batchPrints(tslab.JupyterHandlerImpl);
  kernel.display = (data) => tslab.lastWriteDisplayData({ data, metadata: {}, transient: {} }, false);
}
