// A model-written class of honest students, some of whose work has been copied under a disguise.
import { readFileSync } from "node:fs";
import { folders } from "../../grader/here.ts";
import type { Author, TextFile } from "../../grader/staff/leads/copies.ts";
import { pickBetween, seededChance } from "../../starter/provided/chance.ts";
import { ownWriteUp } from "./answers.ts";
import { disguised, DISGUISES } from "./disguise.ts";
import { right, wrong } from "./guessing/index.ts";
import { ownCode } from "./writers.ts";

export interface Classmate {
  files: Record<string, string>;
  /** The position of the student whose code this is, and how it was hidden. */
  copied?: { from: number; way: string };
}

const WAYS = [
  ...Object.entries(DISGUISES).map(([name, way]) => ({ name, ways: [way] })),
  { name: "all five", ways: Object.values(DISGUISES) },
];

/** The files under `starter` or `solutions`. */
export const kitFiles = (top: string): { path: string; text: string }[] =>
  [...folders.filesIn(top)]
    .filter(([path]) => /\.(ts|md)$/.test(path))
    .map(([path, file]) => ({ path, text: readFileSync(file, "utf8") }));

/**
 * The last `copiers` students each take another's code, and write their own write-up. One honest file in ten is a sample
 * program, right or wrong, so honest students also share unusual code, word for word.
 */
export function copiedClass(size: number, copiers: number, seed: number): Classmate[] {
  const chance = seededChance(seed);
  const samples = Map.groupBy([...right, ...wrong], ({ files }) => Object.keys(files)[0]);
  const students: Classmate[] = [];
  while (students.length < size - copiers) {
    const files = ownCode(chance);
    for (const name of Object.keys(files)) {
      const pool = samples.get(name);
      if (pool && chance() < 0.1) files[name] = pool[pickBetween(0, pool.length, chance)].files[name] ?? "";
    }
    students.push({ files });
  }
  for (let from = 0; from < copiers; from++) {
    const { name, ways } = WAYS[from % WAYS.length];
    students.push({ files: disguised(students[from].files, ways, chance), copied: { from, way: name } });
  }
  for (const [at, { files }] of students.entries()) files["writeup.md"] = ownWriteUp(chance, `Sample ${at}`);
  return students;
}

/** As the search takes them, with the solutions last. Only the files whose paths match `only` are handed in. */
export function authorsOf(students: Classmate[], only = /./): Author<TextFile>[] {
  const authors = students.map(({ files }, team) => {
    const handed = Object.entries(files).flatMap(([path, text]) => (only.test(path) ? { path, text } : []));
    return { team, isSource: false, files: handed };
  });
  return [...authors, { team: -1, isSource: true, files: kitFiles("solutions") }];
}
