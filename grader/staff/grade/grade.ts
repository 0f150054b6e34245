import { existsSync } from "node:fs";
import { count } from "../../engine/text.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { chooseCheckpoints, type Course } from "../course/course.ts";
import { cutoffsFor } from "../course/late.ts";
import { namesOf } from "../course/students.ts";
import { some } from "../one-line.ts";
import { classGrades } from "../records/class-grades.ts";
import { enrol, observedIn } from "../records/enrol.ts";
import { markOutFolder, takeOutFolder } from "../records/out-folder.ts";
import { readResults } from "../records/results-file.ts";
import { addSighting, NOTHING } from "../records/sightings.ts";
import type { Collection, Submission } from "../records/submission.ts";
import { dueOf } from "../records/tally.ts";
import type { Observed, Results, StudentRecord } from "../records/types.ts";
import { marksOf } from "../records/write.ts";
import { shownPath, typedPath } from "../typed-path.ts";
import { Checker } from "./checker.ts";
import { collect } from "./collect.ts";
import { Collector } from "./collector.ts";
import { CLONE_SECONDS, DEFAULT_OUT, type GradeFlags } from "./flags.ts";
import type { Target } from "./look-back.ts";
import { newcomersIn } from "./newcomers.ts";
import { beginRun, withProgress } from "./run.ts";

const hasWork = ({ seen }: Observed): boolean => seen.some(({ work }) => work);

/** Notes who hands a checkpoint in together. Someone who joins a team has handed in what it has. */
function teamUp({ members, team }: Submission, records: StudentRecord[], id: string): void {
  const all = records.map((record) => observedIn(record, id));
  const first = all.find((observed) => hasWork(observed) && observed.team === team) ?? all.find(hasWork);
  for (const [index, observed] of all.entries()) {
    const others = records.toSpliced(index, 1).flatMap(namesOf);
    if (first && !hasWork(observed)) {
      Object.assign(observed, structuredClone({ seen: first.seen, changes: first.changes }), {
        history: first.history,
      });
      observed.checked = { ...first.checked };
    }
    records[index].team = observed.team = team;
    observed.teammates = others.length > 0 ? others : undefined;
    observed.returnTo = members[index].returnTo ?? observed.returnTo;
  }
}

function targetsIn(
  records: StudentRecord[],
  checkpoints: string[],
  course: Course,
  cutoffs: Map<string | undefined, string[]>,
): Target[] {
  return records.flatMap((record) =>
    checkpoints.map((id) => {
      const observed = observedIn(record, id);
      return {
        observed,
        cutoffs: cutoffs.getOrInsertComputed(dueOf(course, record, observed), (due) => cutoffsFor(course, due)),
      };
    }),
  );
}

/** The caller has taken the out folder. `earlier` are the results to add to. */
export async function gradeCollected(
  { course, submissions, roster, place, asOf, byStaff, notices }: Collection,
  outDir: string,
  earlier?: Results,
  { only, past, cloneSeconds = CLONE_SECONDS }: Partial<GradeFlags> = {},
): Promise<void> {
  const checkpoints = chooseCheckpoints(course, only);
  const grades = classGrades(outDir, course, earlier);
  const finish = beginRun(grades);
  const students = submissions.flatMap(({ members }) => members);
  const records = new Map(enrol(grades.results, students, roster).map((record) => [record.id, record]));
  const recordsOf = ({ members }: Submission): StudentRecord[] =>
    members.map(({ id }) => records.get(id) as StudentRecord);
  // A mistake in a marks file is reported before the wait, not after it.
  await marksOf(grades);
  markOutFolder(outDir);
  if (past) await (await import("../leads/past.ts")).addPast(outDir, past);

  const present = submissions.filter(({ versions }) => versions.length > 0).flatMap(recordsOf);
  const missedAt = place ? newcomersIn(place, present, checkpoints, outDir) : undefined;
  const cutoffs = new Map<string | undefined, string[]>();
  using checker = new Checker(grades, checkpoints, { reuse: true });
  const collector = new Collector(outDir, checker, cloneSeconds);
  await withProgress(submissions, async (submission) => {
    const { versions } = submission;
    const at = new Date().toISOString();
    if (versions.length > 0) for (const id of checkpoints) teamUp(submission, recordsOf(submission), id);
    const targets = targetsIn(recordsOf(submission), checkpoints, course, cutoffs);
    // With nothing to replace, files that staff name are collected like any others.
    const replaces = (byStaff && targets.some(({ observed }) => observed.seen.length > 0)) || undefined;
    for (const version of versions)
      await collector.collect(version, targets, { at, asOf, byStaff: replaces, missedAt });
    for (const { observed } of targets) {
      if (versions.length === 0 && observed.seen.every(({ problem }) => problem === NOTHING))
        addSighting(observed, { at, asOf, source: place ?? "", kind: "files", problem: NOTHING });
      await checker.checkAll(observed);
    }
  });
  // The lanes give their memory back before the report takes its own.
  checker[Symbol.dispose]();

  const collected = new Set(present);
  const others = grades.results.submissions.filter((record) => {
    return !collected.has(record) && record.checkpoints.some((one) => checkpoints.includes(one.id) && hasWork(one));
  });
  if (others.length > 0 && submissions.length > 1) {
    const ids = some(others.map(({ id }) => id));
    const isUnlisted = roster && others.some(({ id }) => !records.has(id));
    const hint = isUnlisted ? `. If an id has changed, put the old one in the roster under "other id".` : "";
    notices.push(`Nothing new for ${count(others.length, "student")}, whose earlier results stand: ${ids}${hint}`);
  }
  await finish([...records.values()], notices);
}

export async function grade(given: string, flags: GradeFlags): Promise<void> {
  const [file, outDir] = [typedPath(given), typedPath(flags.out ?? DEFAULT_OUT)];
  if (!existsSync(file)) throw new UsageError(`there is nothing at ${shownPath(file)}`);
  using _taken = await takeOutFolder(outDir);
  const earlier = readResults(outDir);
  await gradeCollected(await collect(file, outDir, earlier?.submissions ?? [], flags), outDir, earlier, flags);
}
