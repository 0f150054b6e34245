import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { CHECKPOINTS, samples } from "../../../tests/programs/demo";
import { withChanges } from "../../../tests/programs/program";
import { UsageError } from "../../student/usage-error";
import { defaultCourse } from "../course/course";
import { arrivalsAt } from "../intake/arrivals";
import { fromArrivals } from "../intake/sources";
import { openOutFolder } from "../records/out-folder";
import { shownPath, typedPath } from "../typed-path";
import { gradeCollected } from "./grade";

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
