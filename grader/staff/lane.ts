// A process that grades batches of submissions, one jest run for each batch.
import { on } from "node:events";
import type { Job, Selection } from "../student/checks/job";
import { runJest } from "../student/checks/run-jest";
import type { Graded } from "../student/results";

export interface Batch {
  submissions: Job["submissions"];
  selection: Selection;
}

export type LaneReply = { index: number; graded: Graded } | { finished: true };

const send = (reply: LaneReply): void => void process.send?.(reply);

async function serve(): Promise<void> {
  for await (const [{ submissions, selection }] of on(process, "message") as AsyncIterable<[Batch]>) {
    await runJest({
      ...selection,
      submissions,
      folder: "starter",
      onGraded: (index, graded) => send({ index, graded }),
    });
    send({ finished: true });
  }
}

process.on("disconnect", () => process.exit());
serve().catch((error: unknown) => {
  console.error(error);
  process.exit(1);
});
