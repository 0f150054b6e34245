// A process that grades batches of submissions, one jest run for each batch.
import { planJob, type Selection } from "../student/checks/job";
import { runJest } from "../student/checks/run-jest";
import { Compiler } from "../student/compiler/compiler";
import type { StudentFiles } from "../student/files";
import type { Graded } from "../student/results";

export interface Batch {
  submissions: (StudentFiles | undefined)[];
  selection: Selection;
}

export type LaneReply = { index: number; graded: Graded } | { finished: true };

const compiler = new Compiler();
compiler.start();

const send = (reply: LaneReply): void => void process.send?.(reply);

async function grade({ submissions, selection }: Batch): Promise<void> {
  const plan = planJob(compiler, submissions, selection);
  await runJest({ ...selection, ...plan, folder: "starter", onGraded: (index, graded) => send({ index, graded }) });
  send({ finished: true });
}

process.on("message", (batch: Batch) => {
  grade(batch).catch((error: unknown) => {
    console.error(error);
    process.exit(1);
  });
});
process.on("disconnect", () => process.exit());
process.on("exit", () => compiler.stop());
