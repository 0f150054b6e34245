// A lock is a file that names its holder. The folder may be shared, so the holder may be on another computer.
import { existsSync, readFileSync, readlinkSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import path from "node:path";
import { UsageError } from "../../engine/usage-error.ts";
import { oneLine } from "../one-line.ts";
import { shownPath } from "../typed-path.ts";

/** A holder touches its file this often, and one that has not for `ABANDONED_MS` is gone. */
const TOUCH_MS = 10_000;
const ABANDONED_MS = 10 * 60_000;

/** Containers can share a host name and still not see each other's processes. */
const NAMESPACE = "/proc/self/ns/pid";
const HERE = `${hostname()} ${existsSync(NAMESPACE) ? readlinkSync(NAMESPACE) : ""}`;

const held = new Set<string>();
process.on("exit", () => held.forEach((file) => rmSync(file, { force: true })));

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Takes the lock, or says where its holder is. */
function tryLock(file: string): string | undefined {
  if (held.has(file)) return "";
  try {
    writeFileSync(file, `${process.pid}\n${HERE}`, { flag: "wx" });
    held.add(file);
    return undefined;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") {
      rmSync(file, { force: true });
      throw error;
    }
  }
  try {
    const [pid, place = ""] = readFileSync(file, "utf8").split("\n");
    const isFresh = Date.now() - statSync(file).mtimeMs < ABANDONED_MS;
    if (place === HERE ? isRunning(Number(pid)) : isFresh) return place === HERE ? "" : place.split(" ")[0];
    rmSync(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
  return tryLock(file);
}

/** Holds the lock until the result is disposed of or the process ends. */
export async function lock(file: string, waitSeconds = 0): Promise<Disposable> {
  const end = performance.now() + waitSeconds * 1000;
  for (let holder; (holder = tryLock(file)) !== undefined; await sleep(10)) {
    if (performance.now() < end) continue;
    const [folder, where] = [shownPath(path.dirname(file)), holder && ` on ${oneLine(holder)}`];
    throw new UsageError(
      `another run${where} is using ${folder}; wait for it, or delete ${shownPath(file)} if there is none`,
    );
  }
  const touch = setInterval(() => existsSync(file) && utimesSync(file, new Date(), new Date()), TOUCH_MS).unref();
  return {
    [Symbol.dispose]() {
      clearInterval(touch);
      if (held.delete(file)) rmSync(file, { force: true });
    },
  };
}
