import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../engine/usage-error.ts";
import { project } from "../../project.ts";
import { shownPath, typedPath } from "../typed-path.ts";
import { COURSE_FILE, defaultCourse, newSeed } from "./course.ts";
import { withRubrics } from "./rubrics.ts";

/** A project's own assignments, or else the built-in checkpoints that are numbered. The others are extras. */
function firstCheckpoints(): string[] {
  const hasOwn = project.assignments.some(({ builtIn }) => !builtIn);
  return project.usual.filter((id) => hasOwn || /\d$/.test(id));
}

function template(): string {
  const checkpoints = firstCheckpoints();
  const others = project.checkpoints.map(({ id }) => id).filter((id) => !checkpoints.includes(id));
  const { byHand } = withRubrics({ ...defaultCourse(), checkpoints });
  const items = Object.entries(byHand).map(([item, most]) => `  ${item}: ${most}`);
  const inWeeks = (weeks: number, days = 0): string => `${Temporal.Now.plainDateISO().add({ weeks, days })} 23:59`;
  return `# The settings of one course. Keep this file from students: it holds the seed.
format: 1

# Hidden checks draw their inputs from this.
seed: ${newSeed()}

# The checkpoints that are set.${others.length > 0 ? ` There are also: ${others.join(", ")}.` : ""}
checkpoints: [${checkpoints.join(", ")}]

# Points by check id, where you want others than the checks' own. "guesswork checks" lists the ids.
# Points on a bonus check are extra credit.
points:
#  ${checkpoints.at(-1)}/types: 0

# Deadlines need a time zone. 23:59 lasts to the end of that minute.
#timeZone: ${Temporal.Now.timeZoneId()}
deadlines:
${checkpoints.map((id, index) => `#  ${id}: ${inWeeks(index + 1)}`).join("\n")}

# Each day that is started after a deadline costs this share of the checkpoint's score.
late:
  percentPerDay: 10
  graceMinutes: 0
#  mostDays: 3 # later than this earns nothing

# A student's own deadlines, under their id.
extensions:
#  some-id:
#    ${checkpoints[0]}: ${inWeeks(1, 3)}

# What people mark, each with its maximum. The kit's docs/marking.md says how to give an item a rubric.
byHand:
${items.length > 0 ? items.join("\n") : "#  style: 5"}
`;
}

export function init({ course = COURSE_FILE }: { course?: string }): void {
  const file = typedPath(course);
  if (existsSync(file))
    throw new UsageError(`${shownPath(file)} is there already; edit it, or name another with --course`);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, template(), { flag: "wx" });
  console.log(`Wrote ${shownPath(file)}, with a new seed. Set the time zone and deadlines there, and keep it private.`);
}
