// The compiler's own process. A few bytes of TypeScript can hang it or exhaust its memory, so it dies alone.
import { on } from "node:events";
import { withDeadline } from "../deadline";
import { compile } from "./compile";
import type { CompileReply, CompileRequest, Step } from "./program";

const CPU_MS = 4000;

const send = (reply: CompileReply): Promise<unknown> => new Promise((sent) => process.send?.(reply, sent));

async function serve(): Promise<void> {
  for await (const [request] of on(process, "message") as AsyncIterable<[CompileRequest]>) {
    let last: Step | undefined;
    const onStep = (step: Step): void => {
      last = step;
      if (request.narrated) void send({ step });
    };
    const result = withDeadline(1.1 * CPU_MS * request.patience, () => compile(request, onStep));
    if ("value" in result) {
      await send({ program: result.value });
      continue;
    }
    await send(last && result.cpuMs >= CPU_MS ? { step: last } : { stalled: true });
    // TypeScript was stopped in mid-stride, so its state cannot be trusted.
    process.exit(1);
  }
}

process.on("disconnect", () => process.exit());
void serve();
