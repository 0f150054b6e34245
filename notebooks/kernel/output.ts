import { createRequire } from "node:module";
import { Publisher } from "zeromq";
import { kernel } from "./services";

type Jupyter = typeof import("tslab/dist/jupyter");

// Jupyter itself starts to drop messages at 3,000 in a burst.
const MOST_PRINTS = 2000;

/** tslab never waits for a send, and the socket refuses the 513th in a row. Then the cell never reports its end. */
function queueSends(): void {
  const { send } = Publisher.prototype;
  let queue = Promise.resolve();
  function sendInTurn(this: Publisher, message: string[]): Promise<void> {
    queue = queue.then(async () => {
      if (this.closed) return;
      // Otherwise the socket drops what a slow reader has not taken.
      this.sendHighWaterMark = 0;
      await send.call(this, message);
    });
    return queue;
  }
  Object.defineProperty(Publisher.prototype, "send", { value: sendInTurn });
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
  queueSends();
  capPrints(tslab.JupyterHandlerImpl);
  kernel.display = (data, metadata) =>
    tslab.lastWriteDisplayData({ data, metadata: { ...metadata }, transient: {} }, false);
}
