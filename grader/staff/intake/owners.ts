// Decides whose each upload or folder is. A match that is doubtful is no match.
import { finder, folded, groupBy, namesOf } from "../course/students.ts";
import { oneLine, some } from "../one-line.ts";
import type { Student } from "../records/types.ts";
import type { Person, System, Upload } from "../systems/system.ts";
import { heading } from "./table.ts";
import type { Teams } from "./teams.ts";

export const accountOf = (student: Student, { name }: System): string | undefined =>
  name === "canvas" ? student.canvasId : student.accounts?.[name];

export function setAccount(student: Student, { name }: System, account: string): void {
  if (name === "canvas") student.canvasId = account;
  else student.accounts = { ...student.accounts, [name]: account };
}

const wordsOf = (name = ""): string[] =>
  name
    .split(/[\s,]+/)
    .map(heading)
    .filter(Boolean);

/** "Ada B. Example", "Example, Ada B." and Canvas's "exampleadab" have one of these in common. */
const formsOf = (name?: string): string[] =>
  wordsOf(name).map((_, cut, words) => [...words.slice(cut), ...words.slice(0, cut)].join(""));

/** Also true when either is not known. */
export const isSameName = (name?: string, other?: string): boolean =>
  !name || !other || formsOf(name).some((form) => formsOf(other).includes(form));

/** True when both names are known, and share no word. */
export function isSomeoneElse(name?: string, other?: string): boolean {
  const [words, others] = [name, other].map((text) => new Set(wordsOf(text)));
  return words.size > 0 && others.size > 0 && words.isDisjointFrom(others);
}

/** The name that an upload is under, which may be a group's. What bears the student's own login is left out. */
export function senderOf({ teams = [], people: [{ logins = [] }] }: Upload, student: Student): string {
  const own = logins.filter((login) => namesOf(student).map(folded).includes(folded(login)));
  return teams.filter((name) => !logins.includes(name) && !own.includes(name.split(" ")[0])).join(" ");
}

/** Also true where Moodle has put a group's name or a username before it. */
export const endsInName = (name = "", student = ""): boolean =>
  isSameName(name, student) || heading(name).endsWith(heading(student));

/** Only a roster gives aliases. Without one, folders called Ada and ada are two students. */
function strictFinder(students: Student[]): (name: string) => Student | undefined {
  const find = finder(students);
  return (name) => [find(name)].find((found) => found && (found.aliases || found.id === name));
}

/** Classroom tools call a repo <class>-<assignment>-<login>. Logins have hyphens too, so one prefix serves for all. */
function sharedPrefix(names: string[], isKnown: (name: string) => boolean): string {
  const prefixes = groupBy(names, (name) =>
    [...name.matchAll(/[-_]/g)].flatMap(({ index }) =>
      isKnown(name.slice(index + 1)) ? name.slice(0, index + 1) : [],
    ),
  );
  const [best] = [...prefixes].sort(([a, many], [b, more]) => more.length - many.length || a.length - b.length);
  return best && best[1].length * 2 > names.length ? best[0] : "";
}

/** The students of a roster, or else those on record. */
export interface Known {
  students: Student[];
  teams: Teams;
  isRoster: boolean;
}

/** Finds whom a folder's name means: a student, or else a team. */
export function folderOwners(names: string[], { students, teams }: Known): (name: string) => Student[] | undefined {
  const find = strictFinder(students);
  const named = (name: string): Student[] | undefined => {
    const student = find(name);
    return student ? [student] : teams.called(name);
  };
  const prefix = sharedPrefix(names, (name) => named(name)?.[0].aliases !== undefined);
  return (name) => named(name) ?? (name.startsWith(prefix) ? named(name.slice(prefix.length)) : undefined);
}

type Sender = Upload["people"][number];

/** All of a sender's ids, since one of them could be another student's by a slip. */
const keyOf = ({ id, logins = [] }: Sender): string => [...new Set([id, ...logins])].join(" ");

/** The students whom a sender's ids mean. The system's own number counts first, and then what staff have listed. */
function identifier(system: System, students: Student[]): (sender: Sender) => Student[] {
  const find = strictFinder(students);
  const byAccount = groupBy(students, (student) => [accountOf(student, system) ?? []].flat());
  return (sender) => {
    const { id, account = "", logins = [], name } = sender;
    // In Moodle a group can have the number of a participant.
    const numbered = byAccount.get(account)?.filter((student) => !system.renumbers || endsInName(name, student.name));
    const [listed, named, byLogin] = [[keyOf(sender)], [id], logins].map((ids) =>
      ids.flatMap((one) => find(one) ?? []),
    );
    // Where the system gives a number, a login is only a guess from the upload's name, so the name must fit too.
    const rest = logins.reduce((left, login) => left.replace(login, ""), name ?? "");
    named.push(...byLogin.filter((student) => !account || !isSomeoneElse(rest, student.name)));
    return [...new Set([numbered, listed, named].find((found) => found?.length))];
  };
}

/** Each sender's student, by `keyOf`. Whoever is not known for sure is a new student. */
function senderOwners(system: System, senders: Sender[], known: Known, notices: Set<string>): Map<string, Student> {
  const identify = identifier(system, known.students);
  const claimed = new Set(senders.flatMap(identify));
  const hasNoNumber = (student: Student): boolean =>
    !accountOf(student, system) || (!known.isRoster && !!system.renumbers);
  const open = known.students.filter((student) => student.aliases && hasNoNumber(student) && !claimed.has(student));
  const unknown = senders.filter((sender) => identify(sender).length === 0);
  const namesakes = <T extends Person>(people: T[]): ((name?: string) => T[]) => {
    const byForm = groupBy(people, ({ name }) => formsOf(name));
    return (name) => [...new Set(formsOf(name).flatMap((form) => byForm.get(form) ?? []))];
  };
  const [studentsCalled, sendersCalled] = [namesakes(open), namesakes(unknown)];

  function ownerOf(sender: Sender): Student {
    const { name, account } = sender;
    const identified = identify(sender);
    if (identified.length === 1) return identified[0];
    const candidates = identified.length > 0 ? identified : studentsCalled(name);
    // Only a sender with a number is matched by name. The systems without numbers let students choose their names.
    if (candidates.length === 1 && account && sendersCalled(name).length === 1) return candidates[0];
    const id = identified.length > 0 ? keyOf(sender) : sender.id;
    if (candidates.length > 0) {
      const doubt = `${id} may be ${some(candidates.map((student) => student.id))}.`;
      notices.add(oneLine(`${doubt} Put "${id}" in their row of the roster under "other id", and grade again.`));
    }
    return { id, name: system.name === "canvas" ? undefined : name };
  }
  return new Map(senders.map((sender) => [keyOf(sender), ownerOf(sender)]));
}

/** Finds an upload's students, and notes their number in the system on them. A doubt goes into `notices`. */
export function uploadOwners(
  system: System,
  uploads: Upload[],
  known: Known,
  notices: Set<string>,
): (upload: Upload) => Student[] {
  const senders = new Map(uploads.flatMap(({ people }) => people.map((person) => [keyOf(person), person])));
  const owners = senderOwners(system, [...senders.values()], known, notices);
  const inTeams = new Set(known.teams.all.flat());
  return (upload) => {
    const { people, teams: names = [] } = upload;
    const students = people.map((person) => owners.get(keyOf(person)) as Student);
    const team = names.map(known.teams.called).find(Boolean);
    // A student can bear a team's name, but then their own number says who they are.
    if (team && (system.renumbers || students.every((one) => !one.aliases || team.includes(one)))) return team;
    for (const [index, { id, account }] of people.entries()) {
      const student = students[index];
      if (account) setAccount(student, system, account);
      // So that a record made under the download's id, before there was a roster, is taken over.
      if (account && !student.aliases?.includes(id)) student.aliases?.push(id);
    }
    const [{ id, name, aliases }] = students;
    const sender = senderOf(upload, students[0]);
    if (aliases && students.length === 1 && !inTeams.has(students[0]) && !isSameName(sender, name))
      notices.add(oneLine(`${id} handed in as ${sender}. If that is a group, list its members under "team".`));
    return students;
  };
}
