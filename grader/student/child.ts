import { type ChildProcess, fork } from "node:child_process";
import path from "node:path";
import { ROOT } from "./paths";

/** Starts one of our TypeScript files as a process that talks by messages. It ends when this one does. */
export function startChild(file: string, nodeFlags: string[], stderr: "ignore" | "inherit"): ChildProcess {
  return fork(file, {
    execArgv: [...nodeFlags, "--require", path.join(__dirname, "register.js")],
    // The current folder may be a submission, and Node and jest look there for settings.
    cwd: ROOT,
    serialization: "advanced",
    stdio: ["ignore", "ignore", stderr, "ipc"],
  }).on("error", () => {
    // A message to a process that has died. Its "close" event follows, and is dealt with there.
  });
}
