import { createRequire } from "node:module";
import { Publisher, type Socket } from "zeromq";
import { kernel } from "./services.ts";

type Jupyter = typeof import("tslab/dist/jupyter.js");

interface Server {
  connInfo: { transport: string; ip: string };
  bindSocket(socket: Socket, port: number): void;
}

// Jupyter itself starts to drop messages at 3,000 in a burst.
const MOST_PRINTS = 2000;

/** tslab never waits for a send, and the socket refuses the 513th in a row. Then the cell never reports its end. */
function queueSends(): void {
  const { send } = Publisher.prototype;
  let queue = Promise.resolve();
  function sendInTurn(this: Publisher, message: string[]): Promise<void> {
    return (queue = queue.then(() => (this.closed ? undefined : send.call(this, message))));
  }
  Object.defineProperty(Publisher.prototype, "send", { value: sendInTurn });
}

function mendBinding({ prototype }: Jupyter["ZmqServer"]): void {
  const server = prototype as unknown as Server;
  server.bindSocket = function (socket, port) {
    try {
      // Drop nothing for a slow reader. This must come before the bind: libzmq can crash if it is set as a reader leaves.
      if (socket instanceof Publisher) socket.sendHighWaterMark = 0;
      // tslab reads a socket while another thread binds it. If a client is already knocking, the kernel can crash.
      socket.bindSync(`${this.connInfo.transport}://${this.connInfo.ip}:${port}`);
    } catch (error) {
      // tslab would live on, deaf, and whoever started it would wait for ever.
      console.error(`The kernel cannot listen on port ${port}: ${String(error)}`);
      process.exit(1);
    }
  };
}

/** A print inside an endless loop would otherwise fill the browser's memory. */
function capPrints({ prototype }: Jupyter["JupyterHandlerImpl"]): void {
  const { handleExecute } = prototype;
  prototype.handleExecute = function (request, print, display) {
    const prints: Record<string, number> = { stdout: 0, stderr: 0 };
    const capped = (stream: string, text: string): void => {
      if (++prints[stream] <= MOST_PRINTS) print(stream, text);
      else if (prints[stream] === MOST_PRINTS + 1)
        print(stream, `... only the first ${MOST_PRINTS} prints are shown\n`);
    };
    return handleExecute.call(this, request, capped, display);
  };
}

export function mendOutput(): void {
  const tslab = createRequire(import.meta.url)("tslab/dist/jupyter") as Jupyter;
  queueSends();
  mendBinding(tslab.ZmqServer);
  capPrints(tslab.JupyterHandlerImpl);
  kernel.display = (data, metadata) =>
    tslab.lastWriteDisplayData({ data, metadata: { ...metadata }, transient: {} }, false);
}
