import type { Student } from "../records/types.ts";

/** The form in which two names of a student are compared. */
export const folded = (name: string): string => name.normalize("NFC").trim().toLowerCase();

/** Excel turns 007 into 7. */
const loose = (name: string): string => folded(name).replace(/^0+(?=\d+$)/, "");

export const namesOf = ({ id, canvasId, aliases = [], formerIds = [] }: Student): string[] =>
  [id, ...aliases, ...formerIds, canvasId ?? []].flat();

/** Like `Map.groupBy`, but an item may be in any number of groups. */
export function groupBy<T, Key>(items: Iterable<T>, keysOf: (item: T) => Key[]): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) groups.getOrInsert(key, []).push(item);
  }
  return groups;
}

/** Finds the student whom a name means. An exact id comes first, and a name that two students share means neither. */
export function finder<T extends Student>(students: T[]): (name: string) => T | undefined {
  const ways = [
    { form: (name: string) => name, groups: groupBy(students, ({ id }) => [id]) },
    { form: folded, groups: groupBy(students, ({ id }) => [folded(id)]) },
    { form: loose, groups: groupBy(students, (student) => namesOf(student).map(loose)) },
  ];
  return (name) => {
    const found = ways.map(({ form, groups }) => groups.get(form(name))).find(Boolean);
    return found?.length === 1 ? found[0] : undefined;
  };
}
