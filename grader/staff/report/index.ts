import path from "node:path";
import writeFile from "write-file-atomic";
import { leadsCsv } from "../leads/leads.ts";
import type { ClassGrades } from "../records/index.ts";
import { replaceFile } from "../replace-file.ts";
import type { Summary } from "./data.ts";
import { frame } from "./frame.ts";
import { Store } from "./store.ts";
import { summarise } from "./summary.ts";

/** Gives the page to `write`, piece by piece. */
export function drawPage(grades: ClassGrades, write: (html: string) => void, atDesk = false): Summary {
  const { top, bottom } = frame(atDesk);
  const store = new Store(write);
  write(top);
  const summary = summarise(grades, store, atDesk);
  store.finish(summary);
  write(bottom);
  return summary;
}

/** Writes report.html and leads.csv from the results and the kept files, and says how many leads there are. */
export async function writeReport(grades: ClassGrades): Promise<{ leads: number }> {
  let leads: Summary["leads"] = [];
  await replaceFile(path.join(grades.outDir, "report.html"), (write) => ({ leads } = drawPage(grades, write)));
  writeFile.sync(path.join(grades.outDir, "leads.csv"), leadsCsv(leads, grades.results.submissions), { fsync: false });
  return { leads: leads.length };
}
