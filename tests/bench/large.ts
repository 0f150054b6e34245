// Ten times the usual class.
import { timeGrade } from "./grade.ts";
import { report, s, timeCommand } from "./time.ts";

export async function run(folder: string, seed: number): Promise<void> {
  await timeGrade(folder, 3000, "folders", seed);
  report("marks, 3000", s((await timeCommand(["marks", "--out", "usual-folders-3000-0"], folder)).seconds));
}
