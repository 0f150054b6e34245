// The search for copies, by itself, on classes in which one student in twenty has copied.
import { copiesAmong } from "../../grader/staff/leads/copies.ts";
import { authorsOf, copiedClass, kitFiles } from "../programs/copied-class.ts";
import { median, report, s } from "./time.ts";

export async function run(_folder: string, seed: number): Promise<void> {
  const given = kitFiles("starter");
  for (const size of [300, 3000]) {
    const authors = authorsOf(copiedClass(size, size / 20, seed));
    const seconds = await median(3, async () => {
      const started = performance.now();
      copiesAmong(authors, given);
      return (performance.now() - started) / 1000;
    });
    report(`leads, ${size} students`, s(seconds), `${((seconds * 1000) / size).toFixed(2)} ms each`);
  }
}
