import path from "node:path";
import type { Results } from "../records";
import { replaceFile } from "../replace-file";
import { frame } from "./frame";
import { Store } from "./store";
import { summarise } from "./summary";
import { workShower } from "./works";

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
