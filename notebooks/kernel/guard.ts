import { withDeadline } from "../../grader/engine/deadline.ts";
import { CodeError, explainThrown } from "../../grader/local.ts";
import { kernel } from "./services.ts";

export function sayWaiting(who: string, { stub, message }: CodeError): void {
  kernel.display({ "text/markdown": `> **${who} waits for \`${stub}\`**, ${message.replace(`${stub}`, "which")}` });
}

/** An unwritten stub is no error, so that "Run All" goes on to the end. */
function waitIfUnwritten(thrown: unknown): void {
  const error = explainThrown("This cell", thrown);
  if (!error.stub) throw thrown;
  sayWaiting("This cell", error);
}

/** Runs a cell with a time limit, since Jupyter's interrupt does not reach the kernel on every system. */
export function guardCell(cell: () => Promise<void> | undefined): Promise<void> | void {
  const { secondsPerCell } = kernel;
  const [random, printing] = [Math.random, { ...console }];
  try {
    const timed = withDeadline(secondsPerCell * 1000, cell);
    if ("value" in timed) return timed.value?.catch(waitIfUnwritten);
    // A stopped cell skips its `finally` blocks, among them those of `withSeed` and `withPrints`.
    Math.random = random;
    Object.assign(console, printing);
    throw new CodeError(
      `This cell was still running after ${secondsPerCell} seconds, so it was stopped. Is there a loop that never ends?\n` +
        `If it only needs longer, first run: import { allowSeconds } from "./show"; allowSeconds(120);`,
    );
  } catch (thrown) {
    waitIfUnwritten(thrown);
  }
}
