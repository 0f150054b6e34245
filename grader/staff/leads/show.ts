import path from "node:path";
import { count } from "../../engine/text.ts";
import type { FolderFlags } from "../grade/flags.ts";
import { viewGrades } from "../grade/open.ts";
import { saveReport } from "../records/write.ts";
import { shownPath } from "../typed-path.ts";
import { addPast } from "./past.ts";

export async function showLeads(flags: FolderFlags & { past?: string[] }): Promise<void> {
  const grades = await viewGrades(flags);
  await addPast(grades.outDir, flags.past);
  const { leads } = await saveReport(grades);
  const [list, report] = ["leads.csv", "report.html"].map((name) => shownPath(path.join(grades.outDir, name)));
  console.log(`${count(leads, "lead")}, listed in ${list}. Both sides of each are in ${report}.`);
}
