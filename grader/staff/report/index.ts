import path from "node:path";
import type { Results } from "../records/index.ts";
import { replaceFile } from "../replace-file.ts";
import { frame } from "./frame.ts";
import { Store } from "./store.ts";
import { summarise } from "./summary.ts";
import { workShower } from "./works.ts";

/** Writes report.html from the results and the kept files in `outDir`, and gives its path. */
export async function writeReport(results: Results, outDir: string): Promise<string> {
  const file = path.join(outDir, "report.html");
  await replaceFile(file, async (write) => {
    const { top, bottom } = frame();
    const store = new Store(write);
    write(top);
    store.finish(summarise(results, store, await workShower(outDir, store)));
    write(bottom);
  });
  return file;
}
