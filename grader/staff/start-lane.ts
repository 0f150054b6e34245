import { type ChildProcess, fork } from "node:child_process";
import path from "node:path";
import { ROOT } from "../student/paths";

/** A lane talks by messages, and ends when this process does. */
export function startLane(): ChildProcess {
  return fork(path.join(__dirname, "lane.ts"), {
    execArgv: ["--require", require.resolve("../student/register.js")],
    // The current folder may be a submission, and Node and jest look there for settings.
    cwd: ROOT,
    serialization: "advanced",
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  }).on("error", () => {
    // A message to a process that has died. Its "close" event follows, and is dealt with there.
  });
}
