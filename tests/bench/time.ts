import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { KIT } from "../../grader/here.ts";

export interface Timing {
  seconds: number;
  /** The most that the process and all below it held at one sample. 0 where there is no `ps`. */
  peakMB: number;
  code: number | null;
}

function treeMB(root: number): Promise<number> {
  return new Promise((resolve) => {
    execFile("ps", ["-A", "-o", "pid=,ppid=,rss="], (_, text) => {
      const rows = text.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
      const family = new Set([root]);
      for (const member of family) for (const [pid, parent] of rows) if (parent === member) family.add(pid);
      resolve(rows.reduce((sum, [pid, , kb]) => sum + (family.has(pid) ? kb : 0), 0) / 1024);
    });
  });
}

/** Times a Node script from start to exit. */
export async function timeNode(args: string[], cwd: string, { timeout = 0, memory = false } = {}): Promise<Timing> {
  const started = performance.now();
  const env = { ...process.env, INIT_CWD: cwd };
  const child = spawn(process.execPath, args, { cwd, env, stdio: "ignore", timeout, killSignal: "SIGKILL" });
  let peakMB = 0;
  const sample = async (): Promise<void> => void (peakMB = Math.max(peakMB, await treeMB(child.pid ?? 0)));
  const sampling = memory ? setInterval(sample, 500) : undefined;
  const [code] = await once(child, "exit");
  clearInterval(sampling);
  return { seconds: (performance.now() - started) / 1000, peakMB, code };
}

const BIN = path.join(KIT, "grader", "bin.js");

/** A command as a user calls it, less npm's own start-up. One that fails has no time worth reporting. */
export async function timeCommand(args: string[], cwd: string, memory = false): Promise<Timing> {
  const timing = await timeNode([BIN, ...args], cwd, { memory });
  if (timing.code !== 0) throw new Error(`guesswork ${args.join(" ")} exited with ${timing.code}.`);
  return timing;
}

export async function median(runs: number, seconds: (run: number) => Promise<number>): Promise<number> {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await seconds(run));
  return times.sort((a, b) => a - b)[runs >> 1];
}

export function report(label: string, ...figures: string[]): void {
  console.log(`${label.padEnd(58)} ${figures.join(", ")}`);
}

export const s = (seconds: number): string => `${seconds.toFixed(2)} s`;
