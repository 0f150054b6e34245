import { createRequire } from "node:module";
import { Publisher, type Socket } from "zeromq";
import { kernel } from "./services";

type Jupyter = typeof import("tslab/dist/jupyter");

// Jupyter itself starts to drop messages at 3,000 in a burst.
const MOST_PRINTS = 2000;

/** tslab never waits for a send, and the socket refuses the 513th in a row. Then the cell never reports its end. */
function queueSends(socket: Publisher): void {
  const send = socket.send.bind(socket);
  let queue = Promise.resolve();
  const value = (message: string[]): Promise<void> =>
    (queue = queue.then(() => (socket.closed ? undefined : send(message))));
  Object.defineProperty(socket, "send", { value });
}

function mendSocket({ prototype }: Jupyter["ZmqServer"]): void {
  const server = prototype as unknown as { bindSocket(socket: Socket, port: number): Promise<void> };
  const { bindSocket } = server;
  server.bindSocket = function (socket, port) {
    if (socket instanceof Publisher) {
      // Drop nothing for a slow reader. This must come before the bind: libzmq can crash if it is set as a reader leaves.
      socket.sendHighWaterMark = 0;
      queueSends(socket);
    }
    return bindSocket.call(this, socket, port);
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
  const tslab = createRequire(__filename)("tslab/dist/jupyter") as Jupyter;
  mendSocket(tslab.ZmqServer);
  capPrints(tslab.JupyterHandlerImpl);
  kernel.display = (data, metadata) =>
    tslab.lastWriteDisplayData({ data, metadata: { ...metadata }, transient: {} }, false);
}
