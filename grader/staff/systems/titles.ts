import { project } from "../../project.ts";

/** "Checkpoint 2", "CP 2" and "cp2" are the same words, and so are "Write-up" and "writeup". */
const wordsOf = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/check\W?point/g, "cp")
    .replace(/write\W*up/g, "writeup")
    .replace(/code\W+review/g, "review")
    .replace(/[&+,]/g, " and ")
    .match(/\p{L}+|\d+/gu)
    ?.join(" ")} `;

/**
 * The checkpoints and items that an assignment's title mentions. `only` says that it names no other work, as
 * "Lab 3 Write-up" does, and that it joins several with "and", as "Checkpoint 3 Write-up" does not.
 */
export function partsNamed(title: string, all: string[]): { parts: string[]; only: boolean } {
  const parts = all.filter((part) => wordsOf(title).includes(wordsOf(part)));
  const titles = project.checkpoints.filter(({ id }) => parts.includes(id)).map((checkpoint) => checkpoint.title);
  const rest = [...titles, ...parts, "guesswork"].reduce(
    (left, name) => left.replace(wordsOf(name), " "),
    wordsOf(title),
  );
  return { parts, only: /^( and)* $/.test(rest) && rest.split("and").length >= parts.length };
}
