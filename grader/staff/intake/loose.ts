// Files that were handed in without their folders are put where the checks look for them.
import { isWorkFile } from "../../engine/files.ts";
import { project } from "../../project.ts";
import { some } from "../one-line.ts";
import { baseName, type Listed, Unreadable } from "./entries.ts";
import { GRADED_FILES, withoutKit } from "./find-work.ts";

/** Browsers call a second binary.ts "binary (1).ts", and Canvas binary-1.ts or, later on, binary-<uuid>.ts. */
export const withoutCopyNumber = (name: string): string =>
  name.replace(/(-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|-\d{1,3}| ?\(\d+\)){1,3}(?=(\.tar)?\.\w+$)/, "");

const folderOf = (file: string): string => file.slice(0, file.lastIndexOf("/") + 1);
const USUAL = project.checkpoints.filter(({ id }) => project.usual.includes(id)).flatMap(({ files }) => files);

/** The course's own assignments come before the built-in ones. */
function placesOf(name: string): string[] {
  const places = [name, withoutCopyNumber(name)].flatMap((form) =>
    [USUAL, GRADED_FILES].map((files) => files.filter((file) => baseName(file).toLowerCase() === form.toLowerCase())),
  );
  return [...new Set(places.find((files) => files.length > 0))];
}

/** Nothing, unless one of them has the name of a file that is graded. */
export function placedByName(entries: Listed[]): Listed[] {
  const files = withoutKit(entries).filter(({ path }) => isWorkFile(path));
  const known = files.flatMap((entry) => placesOf(baseName(entry.path)).map((place) => ({ entry, place })));
  for (const [place, rivals] of Map.groupBy(known, ({ place }) => place)) {
    if (rivals.length === 1) continue;
    const names = some(rivals.map(({ entry }) => entry.path));
    throw new Unreadable(`several files could be ${place} (${names}), and the grader does not guess which to grade`);
  }
  // A helper of the student's own goes beside each file that could import it, and under the name that it first had too.
  const homes = new Set(known.filter(({ place }) => place.endsWith(".ts")).map(({ place }) => folderOf(place)));
  const helpers = files.filter(({ path }) => path.endsWith(".ts") && placesOf(baseName(path)).length === 0);
  const copies = [withoutCopyNumber, String].flatMap((form) =>
    helpers.flatMap((entry) => [...homes].map((home) => ({ entry, place: home + form(baseName(entry.path)) }))),
  );
  const placed = new Map([...copies, ...known].map(({ entry, place }) => [place, { ...entry, path: place }]));
  return [...placed.values()];
}
