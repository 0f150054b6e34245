// `grade` on each form in which work arrives.
import { FORMS } from "./class.ts";
import { timeGrade } from "./grade.ts";

export async function run(folder: string, seed: number): Promise<void> {
  for (const form of FORMS) {
    for (const size of form === "folders" ? [1, 30] : [1, 30, 300]) await timeGrade(folder, size, form, seed);
  }
}
