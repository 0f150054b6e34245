import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import writeFile from "write-file-atomic";
import { folders } from "../../here.ts";
import { leadsCsv } from "../leads/leads.ts";
import { pastWorks } from "../leads/past.ts";
import type { ClassGrades } from "../records/class-grades.ts";
import { versionOf } from "../records/results-file.ts";
import { replaceFile } from "../replace-file.ts";
import { shownPath } from "../typed-path.ts";
import type { Summary } from "./data.ts";
import { frame } from "./frame.ts";
import { digest, Store } from "./store.ts";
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

/** What each collection adds to a record, and the report does not show. */
const UNSHOWN = { seen: undefined, checked: undefined, changes: undefined, collectedAt: undefined };

/** It changes when anything does that the report is made from, or when its files have been touched. */
function stampOf({ outDir, course, results }: ClassGrades, outputs: string[]): string {
  const places = ["grader/staff/report", "grader/staff/leads", "starter", "solutions", "tests/hidden"];
  const files = [
    ...places.flatMap((place) => [...folders.filesIn(place).values()]),
    path.join(outDir, "work"),
    ...outputs,
  ];
  const records = results.submissions.map((record) => {
    return digest(
      JSON.stringify({ ...record, checkpoints: record.checkpoints.map((one) => ({ ...one, ...UNSHOWN })) }),
    );
  });
  return digest(JSON.stringify([shownPath(outDir), course, pastWorks(outDir), files.map(versionOf), records]));
}

/** Brings report.html and leads.csv up to date, and says how many leads there are. */
export async function writeReport(grades: ClassGrades): Promise<{ leads: number }> {
  const [page, list, note] = ["report.html", "leads.csv", ".reported"].map((name) => path.join(grades.outDir, name));
  const [stamp, known] = existsSync(note) ? readFileSync(note, "utf8").split(" ") : [];
  if (known && stamp === stampOf(grades, [page, list])) return { leads: Number(known) };
  let leads: Summary["leads"] = [];
  await replaceFile(page, (write) => ({ leads } = drawPage(grades, write)));
  writeFile.sync(list, leadsCsv(leads, grades.results.submissions), { fsync: false });
  writeFileSync(note, `${stampOf(grades, [page, list])} ${leads.length}`);
  return { leads: leads.length };
}
