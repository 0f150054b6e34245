import { checkpointOf, sum } from "../../engine/results.ts";
import { chooseCheckpoints, readCourse } from "../course/course.ts";
import { listChecks } from "../course/list-checks.ts";
import { aligned } from "./summary.ts";

/** Shows a course file's points even when it has an unknown id, since this is where one looks that up. */
export async function showChecks(flags: { course?: string; only?: string }): Promise<void> {
  const course = await readCourse(flags.course);
  const checkpoints = chooseCheckpoints(course, flags.only);
  const checks = await listChecks({ checkpoints, points: course.points });
  const rows = checks.map(({ id, title, hidden, bonus, maxScore }) => {
    return [id, title, hidden ? "hidden" : "public", bonus ? `+${course.points[id] ?? 0}` : String(maxScore)];
  });
  const most = checkpoints.map(
    (id) => `${id} ${sum(checks.filter((check) => checkpointOf(check) === id).map(({ maxScore }) => maxScore))}`,
  );
  console.log(`${aligned([["id", "title", "kind", "points"], ...rows], 3)}\n\nPoints: ${most.join(", ")}`);
}
