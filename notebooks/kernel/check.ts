import { execFile } from "node:child_process";
import path from "node:path";
import { KIT, PROJECT } from "../../grader/here.ts";
import { CodeError } from "../../grader/local.ts";

const BIN = path.join(KIT, "grader", "bin.js");

/** What `check` has returned. A cell whose value is one of these waits for it, so that `await` may be forgotten. */
export const reports = new WeakSet<object>();

/** Runs the command itself, in a process of its own: nothing that a cell has changed can then touch the result. */
export function check(filter: string): Promise<void> {
  const shown = new Promise<void>((resolve, reject) => {
    execFile(process.execPath, [BIN, "check", "--", filter], { cwd: PROJECT }, (error, report, complaint) => {
      // Stop reaches that process too, and the cell has already said so.
      if (error?.signal === "SIGINT") return;
      if (!report) return reject(new CodeError(complaint.replace(/^error: /, "").trim() || String(error)));
      console.log(report.trimEnd());
      resolve();
    });
  });
  reports.add(shown);
  return shown;
}
