// A lane's process: it grades each submission that it is sent, and sends back the result.
import { on } from "node:events";
import { Grader } from "../../engine/grader.ts";
import type { Selection } from "../../engine/marking/check.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { loadSuite } from "../../jest/suite.ts";
import { project } from "../../project.ts";
import type { FromLane, ToLane } from "./lane.ts";

const messages = on(process, "message");
const receive = async <T>(): Promise<T> => (await messages.next()).value?.[0];
const send = (message: FromLane): unknown => process.send?.(message);

process.on("disconnect", () => process.exit());
try {
  const grader = new Grader(await loadSuite(project, await receive<Selection>()));
  for (;;) send({ graded: await grader.grade((await receive<ToLane>()).files) });
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  while (await receive()) send({ fault: error.message });
}
