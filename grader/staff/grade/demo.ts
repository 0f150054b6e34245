import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { CHECKPOINTS, samples } from "../../../tests/programs/demo.ts";
import { withChanges } from "../../../tests/programs/program.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { defaultCourse } from "../course/course.ts";
import { arrivalsAt } from "../intake/arrivals.ts";
import { fromArrivals } from "../intake/sources.ts";
import { openOutFolder } from "../records/out-folder.ts";
import { shownPath, typedPath } from "../typed-path.ts";
import { gradeCollected } from "./grade.ts";

async function writeClass(folder: string): Promise<void> {
  for (const { id, changes, base } of samples) {
    for (const [name, bytes] of (await withChanges(changes, base)).contents) {
      const file = path.join(folder, id, "starter", name);
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, bytes);
    }
  }
}

/** Grades a folder of samples as `grade` would, afresh each time and with no course file. */
export async function demo({ out }: { out: string }): Promise<void> {
  const outDir = typedPath(out);
  const earlier = openOutFolder(outDir);
  if (earlier?.submissions.some(({ id }) => !id.startsWith("sample-"))) {
    throw new UsageError(`${shownPath(outDir)} holds real results; choose another folder with --out`);
  }
  console.log(`Grading ${samples.length} model-written sample submissions on ${CHECKPOINTS.join(", ")}.\n`);
  const folder = mkdtempSync(path.join(tmpdir(), "guesswork-demo-"));
  try {
    await writeClass(folder);
    const { arrivals } = await arrivalsAt(folder, outDir, () => false);
    const course = { ...defaultCourse(), checkpoints: CHECKPOINTS };
    const roster = samples.map(({ id }, index) => ({ id, section: index % 2 ? "B" : "A" }));
    const sources = fromArrivals(arrivals, roster).map((source) => ({ ...source, source: "a model-written sample" }));
    await gradeCollected({ course, sources, notices: [] }, outDir);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
