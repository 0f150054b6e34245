// The zip of feedback files, each named after the upload that it is about.
import { isSameName } from "../intake/owners.ts";
import type { ClassGrades, ReturnAddress, StudentRecord } from "../records/index.ts";
import type { Match } from "./fill.ts";
import { sharedFeedback } from "./shared-feedback.ts";
import type { System } from "./system.ts";

/** Each entry's text, for the uploads of these checkpoints, and a line for each student whom none of it reaches. */
export function feedbackEntries(
  system: System,
  matches: Match[],
  parts: string[],
  { course, results }: ClassGrades,
): { entries: Map<string, string>; left: string[] } {
  const addressesOf = (record: StudentRecord): (ReturnAddress & { team?: string })[] =>
    record.checkpoints.flatMap(({ id, team, returnTo }) => {
      return parts.includes(id) && returnTo?.system === system.name && returnTo.entry ? { ...returnTo, team } : [];
    });
  const holders = new Map<string | undefined, Set<StudentRecord>>();
  for (const record of results.submissions) {
    for (const { entry } of addressesOf(record)) holders.getOrInsert(entry, new Set()).add(record);
  }
  const entries = new Map<string, string>();
  const reached = new Set<StudentRecord>();
  const why = new Map<StudentRecord, string>();
  for (const { record, person } of matches) {
    // The same number in another of Moodle's assignments is someone else.
    for (const { entry = "", sender, team, account } of addressesOf(record)) {
      if (system.renumbers && account !== person.account) continue;
      // What is sent to a group's upload is shown to all of the group.
      const isGroup = !isSameName(sender, person.name ?? record.name);
      const mates = results.submissions.filter(({ checkpoints }) => {
        return isGroup && team && checkpoints.some((one) => parts.includes(one.id) && one.team === team);
      });
      const readers = [...new Set([...(holders.get(entry) ?? []), ...mates])];
      const text =
        isGroup && readers.length === 1 ? undefined : (entries.get(entry) ?? sharedFeedback(readers, course));
      if (text) {
        entries.set(entry, text);
        for (const reader of readers) reached.add(reader);
      } else if (readers.length > 1) why.set(record, "the others who would see it have other feedback");
      else why.set(record, `the upload is under the name ${sender}; if that is a group, list its members under "team"`);
    }
  }
  const left = matches
    .filter(
      ({ record }) => !reached.has(record) && record.checkpoints.some(({ id, work }) => parts.includes(id) && work),
    )
    .map(
      ({ record }) =>
        `${record.id} (${why.get(record) ?? `no file of theirs came from this ${system.title} assignment`})`,
    );
  return { entries, left };
}
