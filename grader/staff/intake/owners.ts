// Decides whose each upload or folder is. A match that is doubtful is no match.
import { finder, folded, groupBy } from "../course/students.ts";
import { oneLine, some } from "../one-line.ts";
import type { Student } from "../records/index.ts";
import type { Person, System, Upload } from "../systems/system.ts";
import { heading } from "./table.ts";

export const accountOf = (student: Student, { name }: System): string | undefined =>
  name === "canvas" ? student.canvasId : student.accounts?.[name];

/** "Ada B. Example", "Example, Ada B." and Canvas's "exampleadab" have one of these in common. */
function formsOf(name = ""): string[] {
  const words = name.split(/[\s,]+/).map(heading);
  return words.map((_, cut) => [...words.slice(cut), ...words.slice(0, cut)].join("")).filter(Boolean);
}

/** Also true when either is not known. */
export const isSameName = (name?: string, other?: string): boolean =>
  !name || !other || formsOf(name).some((form) => formsOf(other).includes(form));

/** The name that an upload is under, which may be a group's. */
export const senderOf = ({ teams = [], people }: Upload): string =>
  teams.filter((name) => !people[0].logins?.includes(name)).join(" ");

/** True when both names are known, and have nothing in common. */
export function isSomeoneElse(name = "", other = ""): boolean {
  const holdsWordOf = (a: string, b: string): boolean =>
    b.split(/[\s,]+/).some((word) => heading(word) && heading(a).includes(heading(word)));
  return name !== "" && other !== "" && !holdsWordOf(name, other) && !holdsWordOf(other, name);
}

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
  /** By the `heading` form of their name. */
  teams: Map<string, Student[]>;
  isRoster: boolean;
}

/** Finds whom a folder's name means: a student, or else a team. */
export function folderOwners(names: string[], { students, teams }: Known): (name: string) => Student[] | undefined {
  const find = strictFinder(students);
  const named = (name: string): Student[] | undefined => {
    const student = find(name);
    return student ? [student] : teams.get(heading(name));
  };
  const prefix = sharedPrefix(names, (name) => named(name)?.[0].aliases !== undefined);
  return (name) => named(name) ?? (name.startsWith(prefix) ? named(name.slice(prefix.length)) : undefined);
}

/** Finds an upload's students. Whoever is not known for sure is a new student, and a doubt goes into `notices`. */
export function uploadOwners(
  system: System,
  uploads: Upload[],
  { students, teams, isRoster }: Known,
  notices: Set<string>,
): (upload: Upload) => Student[] {
  const find = strictFinder(students);
  const byAccount = groupBy(students, (student) => [accountOf(student, system)]);
  const isOpen = (student: Student): boolean => !accountOf(student, system) || (!isRoster && !!system.renumbers);
  const byName = groupBy(students, (student) => (student.aliases && isOpen(student) ? formsOf(student.name) : []));
  const senders = new Map(uploads.flatMap(({ people }) => people.map((person) => [person.id, person])));
  const namesakes = groupBy(senders.values(), ({ name }) => formsOf(name));

  function byIds({ id, account, logins = [], name }: Person & { id: string }): Student[] {
    // In Moodle a group can have the number of a participant.
    const numbered = (account && byAccount.get(account)) || [];
    const sure = numbered.filter((student) => !system.renumbers || !isSomeoneElse(student.name, name));
    const listed = logins.length > 0 ? [] : [find(id) ?? []].flat();
    return [
      ...new Set([sure, listed, [id, ...logins].flatMap((login) => find(login) ?? [])].find((one) => one.length > 0)),
    ];
  }
  const claimed = new Set(senders.values().flatMap(byIds));

  function ownerOf(person: Person & { id: string }): Student {
    const { id, name, account } = person;
    const identified = byIds(person);
    const alike = [...new Set(formsOf(name).flatMap((form) => byName.get(form) ?? []))].filter(
      (one) => !claimed.has(one),
    );
    const rivals = formsOf(name).flatMap((form) => namesakes.get(form) ?? []);
    // A system that gives logins lets its students choose their names.
    const nameWillDo = account && rivals.every((rival) => rival.id === id || byIds(rival).length > 0);
    const [only, second] = identified.length > 0 ? identified : alike;
    if (only && !second && (identified.length > 0 || nameWillDo)) return only;
    if (only) {
      const candidates = some((identified.length > 0 ? identified : alike).map((student) => student.id));
      notices.add(
        oneLine(
          `${id} may be ${candidates}. Put "${id}" in their row of the roster under "other id", and grade again.`,
        ),
      );
    }
    return { id, name: system.name === "canvas" ? undefined : name };
  }

  const owners = new Map(senders.values().map((person) => [person.id, ownerOf(person)]));
  const inTeams = new Set([...teams.values()].flat());
  const accounts = Map.groupBy(senders.values(), ({ id }) => owners.get(id));
  return (upload) => {
    const { people, teams: names = [] } = upload;
    const team = names.map((name) => teams.get(heading(name))).find(Boolean);
    // A student can bear a team's name, but then their own number says so.
    const isTheirs = people.some((person) => byIds(person).some((one) => !team?.includes(one) && !system.renumbers));
    if (team && !isTheirs) return team;
    return people.map(({ id, account }) => {
      const owner = owners.get(id) as Student;
      if (owner.aliases && !inTeams.has(owner) && !isSameName(senderOf(upload), owner.name)) {
        notices.add(
          oneLine(`${owner.id} handed in as ${senderOf(upload)}. If that is a group, list its members under "team".`),
        );
      }
      // So that a record made under the download's id, before there was a roster, is taken over.
      if (owner.aliases && ![owner.id, ...owner.aliases].map(folded).includes(folded(id))) owner.aliases.push(id);
      if (!account || accounts.get(owner)?.length !== 1) return owner;
      return Object.assign(
        owner,
        system.name === "canvas" ? { canvasId: account } : { accounts: { ...owner.accounts, [system.name]: account } },
      );
    });
  };
}
