// Adds up the files in the out folder's marks/, which are read again on every run.
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { sum } from "../../engine/results.ts";
import { UsageError } from "../../engine/usage-error.ts";
import type { Course } from "../course/course.ts";
import { listChecks } from "../course/list-checks.ts";
import { finder, folded } from "../course/students.ts";
import { oneLine } from "../one-line.ts";
import { shownPath } from "../typed-path.ts";
import { type Comment, type Entry, type Mark, type Marked, standing } from "./mark.ts";
import { type MarksFile, readMarksFile } from "./marks-file.ts";
import type { StudentRecord } from "./types.ts";

/** Leaves out a spreadsheet's lock files, and the half-written copy that a save makes beside the file. */
export function marksFilesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.filter((name) => !/^[.~]|^(thumbs\.db|desktop\.ini)$|\.csv\.\d+$/i.test(name));
}

/** The most that can be given under each heading. */
export async function maximaOf(records: StudentRecord[], course: Course): Promise<Map<string, number>> {
  const maxima = new Map(Object.entries(course.byHand));
  for (const { key, levels } of Object.values(course.rubrics).flat()) maxima.set(key, levels[0].score);
  for (const { id, maxScore } of records.flatMap(({ checkpoints }) => checkpoints)) maxima.getOrInsert(id, maxScore);
  const checkpoints = course.checkpoints.filter((id) => !maxima.has(id));
  if (checkpoints.length === 0) return maxima;
  for (const check of await listChecks({ checkpoints, points: course.points })) {
    const [id] = check.id.split("/");
    maxima.set(id, sum([maxima.get(id) ?? 0, check.maxScore]));
  }
  return maxima;
}

/** Extra credit can put a checkpoint above its maximum. */
export const mostFor = ({ checkpoints }: StudentRecord, key: string, maxima: Map<string, number>): number =>
  Math.max(maxima.get(key) ?? 0, checkpoints.find(({ id }) => id === key)?.score ?? 0);

/** Teammates share what is marked by hand, and the checkpoints that they handed in together. */
export function isShared(key: string, ...pair: StudentRecord[]): boolean {
  const [ours, theirs] = pair.map(({ checkpoints }) => checkpoints.find(({ id }) => id === key));
  return (!ours && !theirs) || (ours?.team !== undefined && ours.team === theirs?.team);
}

interface Gathered {
  entries: Map<StudentRecord, Entry[]>;
  /** What was typed and is not used. */
  notices: string[];
}

/** Gives each student their entries. A member of a team who has no mark or comment of their own takes the team's. */
export function gather(
  folder: string,
  files: Map<string, MarksFile>,
  records: StudentRecord[],
  maxima: Map<string, number>,
): Gathered {
  const [find, teams] = [finder(records), Map.groupBy(records, ({ team }) => team && folded(team))];
  const own = new Map(records.map((record): [StudentRecord, Entry[]] => [record, []]));
  const notices: string[] = [];
  for (const [name, { rows, unread }] of files) {
    const file = shownPath(path.join(folder, name));
    for (const column of unread) {
      notices.push(
        oneLine(`${file}: the column "${column}" is not read. Students get "comment"; "notes" is for staff`),
      );
    }
    for (const { name, line, entries } of rows.filter(({ entries }) => entries.length > 0)) {
      const at = (problem: string): string => oneLine(`${file}, line ${line}: ${problem}`);
      const found = find(name);
      const meant = found ? [found] : (name && teams.get(folded(name))) || [];
      const stranger = at(`"${name}" is not the id of one student in the results`);
      if (meant.length === 0 && entries.some(({ score }) => score !== undefined)) throw new UsageError(stranger);
      if (meant.length === 0) notices.push(`${stranger}, so nobody gets that comment`);
      for (const record of meant) {
        const high = entries.find(({ key, score = 0 }) => score > mostFor(record, key, maxima));
        if (high) {
          throw new UsageError(
            at(`${high.key} is "${high.score}", which is not a number from 0 to ${maxima.get(high.key)}`),
          );
        }
        own.get(record)?.push(...entries);
      }
    }
  }
  const withTeam = (record: StudentRecord, entries: Entry[]): Entry[] => {
    const isGiven = (theirs: Entry): boolean =>
      entries.some(({ key, score }) => key === theirs.key && (score !== undefined || theirs.score === undefined));
    const mates = (record.team && teams.get(folded(record.team))) || [];
    const shared = mates.flatMap((mate) => own.get(mate)?.filter(({ key }) => isShared(key, record, mate)) ?? []);
    return [...entries, ...shared.filter((theirs) => !isGiven(theirs))];
  };
  return { entries: new Map([...own].map(([record, entries]) => [record, withTeam(record, entries)])), notices };
}

/** One student's marks. An item counts once it is marked whole, or in every row of its rubric, with no clash. */
export function markedFrom(entries: Entry[], course: Course, maxima: Map<string, number>): Required<Marked> {
  const byKey = Map.groupBy(entries, ({ key }) => key);
  const settled = (key: string): Entry | undefined => standing(byKey.get(key)).find((_, __, all) => all.length === 1);
  const said = (key: string): string | undefined => {
    // What a marker wrote beside a mark that was overruled goes with that mark.
    const all = byKey.get(key) ?? [];
    const lost = all.filter(({ score }) => score !== undefined && score !== (settled(key)?.score ?? score));
    const kept = all.filter(({ file }) => !lost.some((entry) => entry.file === file));
    return [...new Set(kept.flatMap(({ comment }) => comment ?? []))].join("\n") || undefined;
  };
  const [marks, comments]: [Mark[], Comment[]] = [[], []];
  const keep = (about: string | undefined, text?: string): unknown => text && comments.push({ about, text });
  for (const item of [...Object.keys(course.byHand), ...course.checkpoints]) {
    const rubric = Object.hasOwn(course.rubrics, item) ? course.rubrics[item] : [];
    const [whole, parts] = [settled(item), rubric.flatMap(({ key }) => settled(key) ?? [])];
    const maxScore = maxima.get(item) as number;
    const mark = { item, override: course.checkpoints.includes(item), maxScore, comment: said(item) };
    if (standing(byKey.get(item)).length === 0 && rubric.length > 0 && parts.length === rubric.length) {
      // Where the course makes the item worth more or less than its rubric adds up to, the rows are scaled.
      const scale = maxScore / (sum(rubric.map(({ levels }) => levels[0].score)) || 1);
      const scaled = (score = 0): number => Math.round(score * scale * 100) / 100;
      const rows = rubric.map(({ key, title, levels }, at) => {
        return { title, score: scaled(parts[at].score), maxScore: scaled(levels[0].score), comment: said(key) };
      });
      const file = [...new Set(parts.map((part) => part.file))].join(", ");
      marks.push({ ...mark, score: scaled(sum(parts.map(({ score = 0 }) => score))), file, rows });
      continue;
    }
    if (whole) marks.push({ ...mark, score: whole.score as number, file: whole.file });
    else keep(item, mark.comment);
    for (const { key, title } of rubric) keep(`${item}, ${title}`, said(key));
  }
  keep(undefined, said(""));
  return { marks, comments };
}

/** Every student's marks, and notices of what was typed and is not used. Two marks for one thing are an error. */
export async function readMarked(
  folder: string,
  records: StudentRecord[],
  course: Course,
): Promise<{ marked: Map<StudentRecord, Marked>; notices: string[] }> {
  const files = new Map<string, MarksFile>();
  for (const name of marksFilesIn(folder)) files.set(name, await readMarksFile(path.join(folder, name), course));
  const used = new Set(
    [...files.values()].flatMap(({ rows }) => rows.flatMap((row) => row.entries.map(({ key }) => key))),
  );
  const maxima = await maximaOf(records, { ...course, checkpoints: course.checkpoints.filter((id) => used.has(id)) });
  const { entries, notices } = gather(folder, files, records, maxima);
  const marked = new Map<StudentRecord, Marked>();
  for (const [record, theirs] of entries) {
    for (const [key, same] of Map.groupBy(theirs, ({ key }) => key)) {
      const [first, second] = standing(same);
      if (second) {
        const where = `${shownPath(path.join(folder, second.file))}, line ${second.line}`;
        const clash = `${key} for ${record.id} is ${second.score}, but ${first.file} has ${first.score}`;
        throw new UsageError(oneLine(`${where}: ${clash}; remove one, or settle it at "guesswork desk"`));
      }
      if (first && theirs.some((row) => row.key.startsWith(`${key}/`) && row.score !== undefined)) {
        notices.push(
          oneLine(`${record.id}: ${key} is ${first.score} in ${first.file}, so its rubric's rows do not count`),
        );
      }
    }
    marked.set(record, markedFrom(theirs, course, maxima));
  }
  return { marked, notices };
}
