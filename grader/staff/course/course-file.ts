import { readFileSync, statSync } from "node:fs";
import { IANAZone } from "luxon";
import { LineCounter, isNode, parseDocument } from "yaml";
import { z } from "zod";
import { textOf } from "../../engine/files.ts";
import { checkpointOf } from "../../engine/results.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { shownPath } from "../typed-path.ts";
import { type Course, defaultCourse } from "./course.ts";
import { readTime } from "./time.ts";

const LARGEST = 1024 * 1024;

const text = z.string("needs a value").trim().min(1, "needs a value");
const number = text.regex(/^\d+(\.\d+)?$/, "must be a number of 0 or more, like 2 or 2.5").transform(Number);
const percent = text
  .transform((given) => given.replace(/ ?%$/, ""))
  .pipe(number)
  .refine((n) => n <= 100 && (n === 0 || n >= 1), "must be 0, or a percentage from 1 to 100");
/** A key with nothing under it, as when its examples are commented out, is a key that is not there. */
const optional = <T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | undefined> =>
  z.preprocess((value) => (value === "" || value === null ? undefined : value), schema.optional());
const pairs = <T extends z.ZodType>(value: T): z.ZodRecord<z.ZodString, T> =>
  z.record(z.string(), value, 'must be followed by indented "name: value" lines');
const settings = <T extends z.ZodRawShape>(shape: T): z.ZodObject<T, z.core.$strict> =>
  z.strictObject(shape, {
    error: (issue) =>
      `${issue.code === "unrecognized_keys" ? "is not a setting" : 'must be "name: value" lines'}; ` +
      `the settings here are ${Object.keys(shape).join(", ")}`,
  });

/** A name like EST is refused: it has no summer time, so for half the year deadlines would be an hour out. */
const isZone = (name: string): boolean => IANAZone.isValidZone(name) && /\/|^UTC$/i.test(name);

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
});

export function readCourseFile(file: string): Course {
  const stats = statSync(file);
  if (!stats.isFile() || stats.size > LARGEST) throw new UsageError(`${shownPath(file)} is not a file of under 1 MB`);
  const lineCounter = new LineCounter();
  // Every value is read as text, so that the seed 1e5 and the id 007 stay as they were typed.
  const document = parseDocument(textOf(readFileSync(file)), { schema: "failsafe", lineCounter, prettyErrors: false });
  function refuseAt(offset: number | undefined, problem: string): never {
    const line = offset === undefined ? "" : `, line ${lineCounter.linePos(offset).line}`;
    throw new UsageError(`${shownPath(file)}${line}: ${problem}`);
  }
  function refuse(keys: PropertyKey[], problem: string): never {
    const node = document.getIn(keys, true);
    refuseAt(isNode(node) ? node.range?.[0] : undefined, `${keys.join(" > ") || "the file"} ${problem}`);
  }
  if (document.errors.length > 0) refuseAt(document.errors[0].pos[0], document.errors[0].message);
  let data: unknown;
  try {
    data = document.toJS();
  } catch (error) {
    refuseAt(undefined, (error as Error).message);
  }
  const parsed = schema.safeParse(data);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    refuse([...issue.path, ...(issue.code === "unrecognized_keys" ? [issue.keys[0]] : [])], issue.message);
  }

  const kit = defaultCourse();
  const { seed, timeZone, checkpoints = kit.checkpoints, points = {}, byHand = kit.byHand, ...given } = parsed.data;
  for (const id of checkpoints) {
    if (!kit.checkpoints.includes(id)) refuse(["checkpoints"], `has ${id}; the kit has ${kit.checkpoints.join(", ")}`);
  }
  for (const id of Object.keys(points)) {
    if (!kit.checkpoints.includes(checkpointOf({ id })))
      refuse(["points", id], 'is not a check; "guesswork checks" lists them');
  }
  for (const item of Object.keys(byHand)) {
    if (!/^[a-z][a-z0-9]*$/.test(item)) refuse(["byHand", item], "must be one word, in small letters");
    if ([...kit.checkpoints, "total", "id", "name", "section", "comment"].includes(item)) {
      refuse(["byHand", item], "is the name of another column; choose another");
    }
  }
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
  return {
    file,
    seed,
    checkpoints: kit.checkpoints.filter((id) => checkpoints.includes(id)),
    points,
    timeZone,
    deadlines: Object.fromEntries(deadlines),
    late: { ...kit.late, ...given.late, graceMinutes: given.late?.graceMinutes ?? 0 },
    extensions,
    byHand,
  };
}
