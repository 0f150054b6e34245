// When each upload of a download was made.
import { UsageError } from "../../engine/usage-error.ts";
import type { Course } from "../course/course.ts";
import { oneLine } from "../one-line.ts";
import type { Download } from "./arrivals.ts";
import { timeReader } from "./dates.ts";
import { NO_ZONE, type Roster } from "./roster.ts";
import type { Timed } from "./versions.ts";

export interface TimeSources {
  roster?: Roster;
  /** Canvas's Late Assignments report, and what is being graded. */
  report?: { file: string; checkpoints: string[] };
}

export async function withTimes(
  { system, uploads }: Download,
  { timeZone, deadlines }: Course,
  { roster, report }: TimeSources,
  notices: string[],
): Promise<Download & { uploads: Timed[] }> {
  const hasDeadlines = Object.keys(deadlines).length > 0;
  if (report) {
    const late = uploads.filter((upload) => upload.late);
    const users = late.flatMap(({ people }) => people[0].account ?? []);
    const { readLateReport } = await import("../systems/late-report.ts");
    const times = await readLateReport(report.file, users, report.checkpoints, timeZone);
    // The report dates only each student's latest upload.
    const latest = new Map(late.map(({ people, attempt }) => [people[0].account, attempt]));
    const timeOf = ({ people: [{ account = "" }], attempt }: Timed): string | undefined =>
      latest.get(account) === attempt ? times.get(account) : undefined;
    return { system, uploads: uploads.map((upload) => ({ ...upload, submitted: timeOf(upload) })) };
  }
  if (system.name === "moodle" && hasDeadlines && !roster?.hasTimes) {
    notices.push(
      "Moodle's download has no times. To find late work, grade again with its grading worksheet as --roster.",
    );
  }
  const written = uploads.flatMap(({ time }) => time ?? []);
  const [read, inAnyZone] = [timeZone, "UTC"].map((zone) => timeReader(written, zone));
  const timed = uploads.map((upload): Timed => {
    if (!upload.time) return upload;
    const at = read(upload.time);
    if (typeof at === "string") return { ...upload, submitted: at, order: at };
    // A zone that is not known, or not set, still leaves the order of the uploads.
    const bare = upload.time.replace(/ [A-Z]{3,4}$/, "");
    const [local, order] = [read(bare), inAnyZone(bare)];
    if (typeof local === "string") return { ...upload, submitted: local, order: local };
    if (hasDeadlines) throw new UsageError(oneLine(`the time of ${upload.item.name} ${at.problem}`));
    if (!notices.includes(NO_ZONE)) notices.push(NO_ZONE);
    return { ...upload, order: typeof order === "string" ? order : undefined };
  });
  return { system, uploads: timed };
}
