// The compiler's own process. A few bytes of TypeScript can hang it or exhaust its memory, so it says what it is about
// to do, and dies alone.
import { on } from "node:events";
import { withDeadline } from "../deadline";
import { compile } from "./compile";
import type { CompileReply, CompileRequest } from "./program";

const CPU_MS = 4000;

const send = (reply: CompileReply): Promise<unknown> => new Promise((sent) => process.send?.(reply, sent));

async function serve(): Promise<void> {
  for await (const [request] of on(process, "message") as AsyncIterable<[CompileRequest]>) {
    const result = withDeadline(1.1 * CPU_MS * request.patience, () => compile(request, (step) => void send({ step })));
    if ("value" in result) {
      await send({ program: result.value });
      continue;
    }
    if (result.cpuMs < CPU_MS) await send({ stalled: true });
    // TypeScript was stopped in mid-stride, so its state cannot be trusted.
    process.exit(1);
  }
}

process.on("disconnect", () => process.exit());
void serve();
