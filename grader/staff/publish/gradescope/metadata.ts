import { readFileSync } from "node:fs";
import { z } from "zod";
import type { Course } from "../../course/course.ts";
import { dueFor } from "../../course/late.ts";

export interface Times {
  submitted: string;
  due: string | undefined;
}

const time = z.iso.datetime({ offset: true });
const assignment = z.object({ due_date: time.nullish() }).nullish();
const schema = z.object({
  created_at: time,
  assignment,
  users: z.array(z.object({ sid: z.coerce.string().nullish(), email: z.string().nullish(), assignment })).default([]),
});

/**
 * When Gradescope took the submission, and when it was due from this student; for a group, from its latest member.
 * The clock is never read, so a regrade agrees.
 */
export function readTimes(file: string, course: Course, checkpoint: string): Times {
  const { created_at, assignment, users } = schema.parse(JSON.parse(readFileSync(file, "utf8")));
  const dates = users.map((user) => user.assignment?.due_date ?? assignment?.due_date);
  const latest = dates.flatMap((date) => date ?? []).sort((a, b) => Date.parse(b) - Date.parse(a))[0];
  const deadlines = { [checkpoint]: latest ?? assignment?.due_date ?? course.deadlines[checkpoint] };
  // Not the name, nor a part of the address: a student can choose those.
  const names = users.flatMap(({ sid, email }) => [sid, email].flatMap((one) => one || []));
  return { submitted: created_at, due: dueFor({ ...course, deadlines }, checkpoint, names) };
}
