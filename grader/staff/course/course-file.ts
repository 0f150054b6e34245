import { z } from "zod";
import { checkpointOf } from "../../engine/results.ts";
import { project } from "../../project.ts";
import { type Course, defaultCourse } from "./settings.ts";
import { refuseBadItems, rubricsSchema, withRubrics } from "./rubrics.ts";
import { isZone, readTime } from "./time.ts";
import { number, optional, pairs, readYaml, type Refuse, settings, text } from "./yaml-file.ts";

const percent = text
  .transform((given) => given.replace(/ ?%$/, ""))
  .pipe(number)
  .refine((n) => n <= 100 && (n === 0 || n >= 1), "must be 0, or a percentage from 1 to 100");

const schema = settings({
  format: z.literal("1", "must be 1, the only format that this version reads"),
  seed: optional(text),
  checkpoints: optional(z.array(text, "must be a list, like [cp1, cp2, cp3]").min(1, "must name a checkpoint")),
  points: optional(pairs(number)),
  timeZone: optional(text.refine(isZone, "is not a time zone; write one like America/New_York or UTC")),
  deadlines: optional(pairs(text)),
  late: optional(settings({ percentPerDay: percent, graceMinutes: optional(number), mostDays: optional(number) })),
  extensions: optional(pairs(pairs(text))),
  byHand: optional(pairs(number)),
  rubrics: optional(rubricsSchema),
});

export function readCourseFile(file: string): Course {
  const read = readYaml(file, schema);
  const refuse: Refuse = read.refuse;
  const kit = defaultCourse();
  const known = project.checkpoints.map(({ id }) => id);
  const { seed, timeZone, checkpoints = kit.checkpoints, points = {}, byHand, rubrics = {}, ...given } = read.data;
  for (const id of checkpoints) {
    if (!known.includes(id)) refuse(["checkpoints"], `has ${id}; the kit has ${known.join(", ")}`);
  }
  for (const id of Object.keys(points)) {
    if (!known.includes(checkpointOf({ id }))) refuse(["points", id], 'is not a check; "guesswork checks" lists them');
  }
  refuseBadItems(byHand ?? {}, (item, problem) => refuse(["byHand", item], problem));
  refuseBadItems(rubrics, (item, problem) => refuse(["rubrics", item], problem));
  function deadline(keys: string[], checkpoint: string, written: string): string {
    if (!checkpoints.includes(checkpoint)) refuse(keys, `is not a checkpoint that is set: ${checkpoints.join(", ")}`);
    if (!timeZone) refuse(keys, 'needs a time zone: add a line like "timeZone: America/New_York"');
    const time = readTime(written, timeZone, "endOf");
    return typeof time === "string" ? time : refuse(keys, `is "${written}", which ${time.problem}`);
  }
  const deadlines = Object.entries(given.deadlines ?? {}).map(([id, time]) => [
    id,
    deadline(["deadlines", id], id, time),
  ]);
  const extensions = Object.entries(given.extensions ?? {}).flatMap(([student, times]) =>
    Object.entries(times).map(([checkpoint, time]) => {
      return { student, checkpoint, until: deadline(["extensions", student, checkpoint], checkpoint, time) };
    }),
  );
  const course = {
    ...kit,
    file,
    seed,
    checkpoints: known.filter((id) => checkpoints.includes(id)),
    points,
    timeZone,
    deadlines: Object.fromEntries(deadlines),
    late: { ...kit.late, ...given.late, graceMinutes: given.late?.graceMinutes ?? 0 },
    extensions,
    rubrics,
  };
  return withRubrics(course, byHand);
}
