import { closeSync, fsyncSync, openSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Results } from "../records";
import { frame } from "./frame";
import { dataElement, Store } from "./store";
import { summarise } from "./summary";
import { workShower } from "./works";

const CHUNK = 256 * 1024;

/** Writes report.html piece by piece, replaces the earlier one only when it is whole, and gives its path. */
export async function writeReport(results: Results, outDir: string): Promise<string> {
  const file = path.join(outDir, "report.html");
  const { top, bottom } = frame();
  const part = openSync(`${file}.part`, "w");
  try {
    let waiting = top;
    const store = new Store((html) => {
      waiting += html;
      if (waiting.length < CHUNK) return;
      writeFileSync(part, waiting);
      waiting = "";
    });
    const summary = summarise(results, store, await workShower(outDir, store));
    writeFileSync(part, waiting + dataElement("summary", JSON.stringify(summary)) + bottom);
    fsyncSync(part);
  } finally {
    closeSync(part);
  }
  renameSync(`${file}.part`, file);
  return file;
}
