// A process that grades batches of submissions, one jest run for each batch.
import { on } from "node:events";
import type { Selection } from "../student/checks/job";
import { runJest } from "../student/checks/run-jest";
import type { Program } from "../student/compiler/program";
import type { StudentFiles } from "../student/files";
import type { Graded } from "../student/results";

export interface Batch {
  submissions: (StudentFiles | undefined)[];
  selection: Selection;
}

/** After a batch, one of these follows for each submission that has files. */
export type Compiled = { program: Program } | { error: unknown };

export type LaneReply = { index: number; graded: Graded } | { finished: true };

const messages = on(process, "message");
const receive = async <T>(): Promise<T> => (await messages.next()).value[0];
const send = (reply: LaneReply): void => void process.send?.(reply);

async function nextProgram(): Promise<Program> {
  const compiled = await receive<Compiled>();
  if ("error" in compiled) throw compiled.error;
  return compiled.program;
}

async function grade({ submissions, selection }: Batch): Promise<void> {
  await runJest({
    ...selection,
    submissions: submissions.map((files) => files && { files, program: nextProgram() }),
    folder: "starter",
    onGraded: (index, graded) => send({ index, graded }),
  });
  send({ finished: true });
}

async function serve(): Promise<never> {
  for (;;) await grade(await receive<Batch>());
}

process.on("disconnect", () => process.exit());
serve().catch((error: unknown) => {
  console.error(error);
  process.exit(1);
});
