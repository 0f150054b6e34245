import { existsSync } from "node:fs";
import { count } from "../../engine/text.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { chooseCheckpoints } from "../course/course.ts";
import { some } from "../one-line.ts";
import type { StudentFiles } from "../../engine/files.ts";
import { type Collection, type Student, type Handed, keepWork, type Results } from "../records/index.ts";
import { bookOf, enrol, marksOf } from "../records/book.ts";
import { markOutFolder, openOutFolder } from "../records/out-folder.ts";
import { resultFor, update } from "../records/update.ts";
import { shownPath, typedPath } from "../typed-path.ts";
import { collect } from "./collect.ts";
import { DEFAULT_OUT, type GradeFlags } from "./commands.ts";
import { drops, finish, run } from "./run.ts";

interface Source extends Pick<Handed, "source" | "submitted"> {
  student: Student;
  kind: "files" | "latest" | "commit" | "absent";
  read(): Promise<{ files: StudentFiles } | { problem: string }>;
}

function sourcesOf({ submissions }: Collection, outDir: string): Source[] {
  return submissions.flatMap(({ members, versions }) =>
    members.map((student): Source => {
      const last = versions.at(-1);
      if (!last)
        return { student, kind: "absent", source: "", read: async () => ({ problem: "nothing was handed in" }) };
      const submitted = last.submitted
        ? { from: "roster" as const, at: last.submitted }
        : last.late
          ? { from: "canvas-late" as const }
          : undefined;
      if ("read" in last) return { student, kind: "files", source: last.source, submitted, read: last.read };
      const read = async (): ReturnType<Source["read"]> =>
        (await import("../intake/repo.ts")).readRepo({ ...last, scratch: `${outDir}/.clones`, seconds: 120 });
      return { student, kind: last.commit ? "commit" : "latest", source: last.source, submitted, read };
    }),
  );
}

export async function gradeCollected(
  collection: Collection | { course: Collection["course"]; sources: Source[]; notices: string[] },
  outDir: string,
  earlier?: Results,
  only?: string,
): Promise<void> {
  const { course, notices } = collection;
  const sources = "sources" in collection ? collection.sources : sourcesOf(collection, outDir);
  const checkpoints = chooseCheckpoints(course, only);
  const book = bookOf(outDir, course, earlier);
  const records = enrol(
    book,
    sources.map(({ student }) => student),
  );
  // A mistake in a marks file is reported before the wait, not after it.
  const marks = await marksOf(book);
  const before = new Map(
    book.results.submissions.map((record) => [record, record.checkpoints.filter(({ id }) => checkpoints.includes(id))]),
  );
  markOutFolder(outDir);

  const handed: Handed[] = [];
  await run(book, {
    items: [...sources.keys()],
    checkpoints,
    async read(index) {
      const { source, submitted, read } = sources[index];
      const collectedAt = new Date().toISOString();
      const { files, ...about } = { files: undefined, ...(await read()) };
      handed[index] = { source, submitted, collectedAt, work: files && keepWork(outDir, files), ...about };
      return files;
    },
    onGraded(index, graded) {
      if (graded.status === "grader-error") process.exitCode = 1;
      for (const id of checkpoints)
        update(records[index], resultFor(id, handed[index], graded, course), sources[index].kind, course);
    },
  });

  const seen = new Set(records.filter((_, index) => sources[index].kind !== "absent"));
  const kept = [...before].filter(
    ([record, had]) => !seen.has(record) && had.some(({ status }) => status === "graded"),
  );
  if (kept.length > 0 && sources.length > 1) {
    notices.push(
      `Nothing new for ${count(kept.length, "student")}, whose earlier results stand: ${some(kept.map(([{ id }]) => id))}`,
    );
  }
  await finish(book, marks, records, [...notices, ...drops(before)]);
}

export async function grade(given: string, flags: GradeFlags): Promise<void> {
  const [file, outDir] = [typedPath(given), typedPath(flags.out ?? DEFAULT_OUT)];
  if (!existsSync(file)) throw new UsageError(`there is nothing at ${shownPath(file)}`);
  const earlier = openOutFolder(outDir);
  await gradeCollected(await collect(file, outDir, earlier?.submissions ?? [], flags), outDir, earlier, flags.only);
}
