// A lane's process: one jest run, which grades each submission that it is sent and sends back the result.
import { on } from "node:events";
import { runJest } from "../student/checks/run-jest";
import type { Assignment, Handover } from "./lane";

const messages = on(process, "message");
const receive = async <T>(): Promise<T> => (await messages.next()).value[0];

function fail(error: unknown): never {
  console.error(error);
  process.exit(1);
}

async function serve(): Promise<void> {
  await runJest({
    ...(await receive<Assignment>()),
    folder: "starter",
    next: async () => (await receive<Handover>()).files,
    onGraded(graded) {
      try {
        process.send?.(graded);
      } catch (error) {
        // jest would swallow this, and the result would be waited for in vain.
        fail(error);
      }
    },
  });
}

process.on("disconnect", () => process.exit());
serve().catch(fail);
