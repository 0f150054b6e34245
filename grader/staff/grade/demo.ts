import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { COURSE, type Sample, samples } from "../../../tests/programs/demo.ts";
import { withChanges } from "../../../tests/programs/program.ts";
import { quoted } from "../../engine/text.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { COURSE_FILE, readCourse } from "../course/course.ts";
import type { Contents, Submission } from "../records/submission.ts";
import { markOutFolder, takeOutFolder } from "../records/out-folder.ts";
import { readResults } from "../records/results-file.ts";
import { shownPath, typedPath } from "../typed-path.ts";
import { gradeCollected } from "./grade.ts";

const HOUR = 3600;

/** The files, with a history in which each got a commit, an hour apart. Without git there is none. */
async function contentsOf(id: string, { changes, base, at }: Sample["uploads"][0], gitDir: string): Promise<Contents> {
  const files = await withChanges(changes, base);
  const commits = [...files.contents].flatMap(([name, bytes], index) => {
    const time = Date.parse(at) / 1000 - (files.contents.size - index) * HOUR;
    const head = `commit refs/heads/main\ncommitter ${id} <> ${time} +0000\ndata <<END\nWork on ${path.basename(name)}\nEND\n`;
    return [Buffer.from(`${head}M 644 inline starter/${name}\ndata ${bytes.length}\n`), bytes];
  });
  spawnSync("git", ["init", "--bare", "--template=", "--initial-branch=main", gitDir]);
  const { status } = spawnSync("git", ["--git-dir", gitDir, "fast-import"], { input: Buffer.concat(commits) });
  return { files, git: status === 0 ? { gitDir, folder: "starter" } : undefined };
}

/** Grades the samples as `grade` would, afresh each time, on a course of their own. */
export async function demo({ out }: { out: string }): Promise<void> {
  const outDir = typedPath(out);
  using _taken = await takeOutFolder(outDir);
  if (readResults(outDir)?.submissions.some(({ id }) => !id.startsWith("sample-"))) {
    throw new UsageError(`${shownPath(outDir)} holds real results; choose another folder with --out`);
  }
  rmSync(path.join(outDir, "results.json"), { force: true });
  markOutFolder(outDir);
  const file = path.join(outDir, COURSE_FILE);
  writeFileSync(file, COURSE);
  const course = await readCourse(file);
  console.log(`Grading ${samples.length} model-written sample submissions on ${course.checkpoints.join(", ")}.\n`);

  using repos = mkdtempDisposableSync(path.join(tmpdir(), "guesswork-demo-"));
  const submissions = samples.map(({ id, uploads }, index): Submission => {
    const versions = uploads.map((upload, number) => ({
      ...{ source: "a model-written sample", upload: `${number}`, submitted: upload.at },
      read: () => contentsOf(id, upload, path.join(repos.path, `${id}-${number}`)),
    }));
    return { members: [{ id, section: index % 2 ? "B" : "A" }], versions };
  });
  await gradeCollected({ course, submissions, notices: [] }, outDir);
  const [folder, named] = [outDir, file].map((place) => quoted(shownPath(place)));
  console.log(`\nTo try marking them: npx guesswork desk --as me --out ${folder} --course ${named}`);
}
