import { readWorkFolder, TooLarge } from "../engine/files.ts";
import { Grader } from "../engine/grader.ts";
import { checkpointOf, type CheckResult, sum } from "../engine/results.ts";
import { UsageError } from "../engine/usage-error.ts";
import { folders } from "../here.ts";
import { loadSuite } from "../jest/suite.ts";
import { project } from "../project.ts";
import { requirePackages } from "./doctor/require-packages.ts";
import { published } from "./published.ts";

export interface Checked {
  results: CheckResult[];
  /** What the hidden checks that fit the filter are worth. */
  hiddenPoints: number;
}

/** Runs the public checks whose id contains `filter`, on a work folder. */
export async function runPublicChecks(folder: string, filter = ""): Promise<Checked> {
  requirePackages();
  const course = published();
  const set = course.checkpoints ?? project.usual;
  const named = (course.checkpoints ?? project.checkpoints.map(({ id }) => id)).filter((id) =>
    `${filter}/`.startsWith(`${id}/`),
  );
  const selection = { checkpoints: named.length > 0 ? named : set, filter, points: course.points };
  const files = await readWorkFolder(...folders.all(folder)).catch((error: unknown) => {
    throw error instanceof TooLarge ? new UsageError(error.message) : error;
  });

  const suite = await loadSuite(project, selection);
  // A student may well type a file's name, or a function's with its capitals.
  const plainer = filter.replace(/^(.*\/)?(.*)\.ts$/, "$2").toLowerCase();
  if (suite.chosen.size === 0 && plainer !== filter) return runPublicChecks(folder, plainer);
  await using grader = new Grader(suite);
  const { checks: results } = await grader.grade(files, folder);
  if (results.length === 0) {
    throw new UsageError(`no public check has "${filter}" in its id. The checkpoints are ${set.join(", ")}.`);
  }
  const hidden = (course.hidden ?? suite.listed.filter((check) => check.hidden)).filter((check) => {
    return check.id.includes(filter) && selection.checkpoints.includes(checkpointOf(check));
  });
  return { results, hiddenPoints: sum(hidden.map((check) => check.maxScore)) };
}

/** The check to work on. Something that has been started comes before something that has not, and a bonus last. */
export function nextCheck(results: CheckResult[]): CheckResult | undefined {
  const open = results.filter(({ status }) => status !== "passed" && status !== "blocked");
  const urgency = ({ bonus, status }: CheckResult): number => 2 * Number(bonus) + Number(status === "todo");
  return open.toSorted((a, b) => urgency(a) - urgency(b))[0];
}

/** The filter that picks a check with those of the same function or, among ordinary tests, of the same assignment. */
export function filterFor({ id }: CheckResult): string {
  const [checkpoint, subject] = id.split("/");
  const isOrdinary = project.assignments.some(({ name, builtIn }) => name === checkpoint && !builtIn);
  return isOrdinary || !subject ? checkpoint : `${checkpoint}/${subject}`;
}
