// The feedback that goes in a zip, each file named after the upload that it is about.
import { groupBy } from "../course/students.ts";
import { isSameName } from "../intake/owners.ts";
import type { ClassGrades } from "../records/class-grades.ts";
import type { ReturnAddress, StudentRecord } from "../records/types.ts";
import type { Match } from "./fill.ts";
import { sharedFeedback } from "./shared-feedback.ts";
import type { Person, System } from "./system.ts";

/** Each entry's text, a line for each upload that gets none, and the students whom no upload leads to. */
export function feedbackEntries(
  system: System,
  everyone: Person[],
  matches: Match[],
  parts: string[],
  { course, results }: ClassGrades,
): { entries: Map<string, string>; left: string[]; unreached: string[] } {
  const addressesOf = ({ checkpoints }: StudentRecord): (ReturnAddress & { team?: string })[] =>
    checkpoints.flatMap(({ id, team, returnTo }) =>
      parts.includes(id) && returnTo?.system === system.name ? { ...returnTo, team } : [],
    );
  const byEntry = groupBy(results.submissions, (record) => addressesOf(record).map(({ entry }) => entry));
  const byTeam = groupBy(results.submissions, ({ checkpoints }) =>
    checkpoints.flatMap(({ id, team }) => (parts.includes(id) ? (team ?? []) : [])),
  );

  function feedbackAt(
    { entry, sender, team, number, account }: ReturnAddress,
    { record, person }: Match,
  ): { text: string; readers: StudentRecord[] } | { why: string } {
    if (system.renumbers && account !== person.account)
      return { why: "this is not the worksheet that they were graded with" };
    // What is sent to a group's upload is shown to all of the group.
    const isGroup = !isSameName(sender, person.name ?? record.name);
    const readers = [...new Set([byEntry.get(entry) ?? [], (isGroup && team && byTeam.get(team)) || []].flat())];
    if (isGroup && readers.length === 1)
      return { why: `they handed in as ${sender}; if that is a group, list its members under "team"` };
    // Some versions of Moodle take a group's number for a participant's.
    if (system.renumbers && number !== account && everyone.some((one) => one.account === number)) {
      return { why: `their group has the number of participant ${number}, who could get it` };
    }
    const text = sharedFeedback(readers, course);
    return text ? { text, readers } : { why: "the others who would see it have other feedback" };
  }

  const entries = new Map<string, string>();
  const left = new Set<string>();
  const told = new Set<StudentRecord>();
  for (const match of matches) {
    for (const address of addressesOf(match.record)) {
      const found = feedbackAt(address, match);
      if ("text" in found) entries.set(address.entry as string, found.text);
      else left.add(`${match.record.id} (${found.why})`);
      for (const record of "text" in found ? found.readers : [match.record]) told.add(record);
    }
  }
  return { entries, left: [...left], unreached: matches.flatMap(({ record }) => (told.has(record) ? [] : record.id)) };
}
