// One marker's view of the marks. The files are the only truth: a spreadsheet or another desk may change them at any time.
import { existsSync } from "node:fs";
import path from "node:path";
import pLimit from "p-limit";
import { UsageError } from "../../engine/usage-error.ts";
import { folded } from "../course/students.ts";
import type { FolderFlags } from "../grade/flags.ts";
import { viewGrades } from "../grade/open.ts";
import type { ClassGrades } from "../records/class-grades.ts";
import type { StudentRecord } from "../records/types.ts";
import { type Entry, standing } from "../records/mark.ts";
import { changeMarks, type MarksFile, readMarksFile, sheetFile } from "../records/marks-file.ts";
import { gather, isShared, markedFrom, marksFilesIn, maximaOf, mostFor } from "../records/marks.ts";
import { MARKS } from "../records/out-folder.ts";
import { versionOf, versionsOf } from "../records/results-file.ts";
import { tally } from "../records/tally.ts";
import { applyMarks } from "../records/write.ts";
import { digest } from "../report/store.ts";
import { totalsOf } from "../report/summary.ts";
import type { Change, News, Reply, Update } from "./messages.ts";

/** The CSV and the feedback are written once the marker has paused for this many milliseconds. */
const PAUSE = 800;

export class Desk {
  grades: ClassGrades;
  /** The name of this marker's file. */
  readonly file: string;
  readonly #folder: string;
  readonly #flags: FolderFlags;
  readonly #inTurn = pLimit(1);
  #files = new Map<string, { stamp: string; read: MarksFile }>();
  readonly #updates = new Map<string, { entries: string; version: number; update: Update }>();
  #loaded = "";
  /** The versions of the marks files that `#updates` was made from. */
  #seen: string | undefined;
  #maxima = new Map<string, number>();
  #notices: string[] = [];
  #unwritten: string[] = [];
  /** It starts from the clock, so that it also grows across a restart. */
  #version = Date.now();
  #pause: NodeJS.Timeout | undefined;

  constructor(grades: ClassGrades, marker: string, flags: FolderFlags) {
    [this.grades, this.#flags, this.#folder] = [grades, flags, path.join(grades.outDir, MARKS)];
    const file = path.basename(sheetFile(this.#folder, marker));
    this.file = marksFilesIn(this.#folder).find((name) => folded(name) === folded(file)) ?? file;
  }

  news(since = 0): Promise<News> {
    return this.#inTurn(async () => {
      await this.#reload();
      return this.#news(since);
    });
  }

  /** Saves all of the changes, or none. */
  save(changes: Change[], since: number): Promise<Reply> {
    return this.#inTurn(async () => {
      await this.#refresh();
      const { course, results } = this.grades;
      const wanted = changes.flatMap((change) => this.#membersOf(change).map((student) => ({ ...change, student })));
      const refusals = wanted.flatMap((change) => this.#refusal(change, change.student) ?? []);
      if (refusals.length > 0) return { ...refusals[0], news: await this.#news(since) };
      const lock = [`.~lock.${this.file}#`, `~$${this.file}`].find((name) => existsSync(path.join(this.#folder, name)));
      if (lock)
        throw new UsageError(
          `${this.file} is open in a spreadsheet, which would save over this; close it, or delete ${lock}`,
        );
      const own = { file: path.join(this.#folder, this.file), table: this.#files.get(this.file)?.read.table };
      await changeMarks(own, wanted, results.submissions, course);
      return { news: await this.#news(since) };
    });
  }

  /** Brings the totals, the CSV and the feedback up to date. */
  follow(): Promise<void> {
    clearTimeout(this.#pause);
    return this.#inTurn(async () => {
      try {
        await this.#reload();
        await applyMarks(this.grades);
        [this.#loaded, this.#unwritten] = [this.#stamp(), []];
      } catch (error) {
        this.#unwritten = [
          `The marks are saved, but grades.csv and the feedback are not up to date: ${(error as Error).message}`,
        ];
        this.#followIn(10 * PAUSE);
      }
    });
  }

  /** Waits for the saves that are under way, and follows them for the last time. */
  async close(): Promise<void> {
    await this.follow();
    clearTimeout(this.#pause);
  }

  #followIn(milliseconds: number): void {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.follow(), milliseconds).unref();
  }

  #membersOf({ id, key }: Change): StudentRecord[] {
    const records = this.grades.results.submissions;
    const record = records.find((one) => one.id === id);
    if (!record) throw new UsageError(`"${id}" is no longer in the results; reload the page`);
    return records.filter(
      (one) => one === record || (one.team && one.team === record.team && isShared(key, record, one)),
    );
  }

  #refusal({ key, score, overrules }: Change, student: StudentRecord): Reply | undefined {
    if (key && !this.#maxima.has(key)) return { problem: `${key} is no longer marked in this course; reload the page` };
    if (typeof score !== "number") return undefined;
    const most = mostFor(student, key, this.#maxima);
    if (!key || score > most) return { problem: `the mark must be from 0 to ${most}` };
    const theirs = this.#updates
      .get(student.id)
      ?.update.entries.filter((one) => one.key === key && one.file !== this.file);
    const other = standing(theirs).find((one) => one.score !== score);
    if (!other || (overrules && !other.overrules)) return undefined;
    const clash = `${other.file} already gives ${student.name || student.id} ${other.score} for ${key}`;
    return other.overrules
      ? { problem: `${clash}, overruling another; its marker must change it` }
      : { problem: clash, canOverrule: true };
  }

  #stamp(): string {
    return versionsOf(this.grades.outDir, this.grades.course.file);
  }

  async #reload(): Promise<void> {
    const stamp = this.#stamp();
    if (stamp === this.#loaded) return;
    if (this.#loaded) this.grades = await viewGrades(this.#flags);
    this.#maxima = await maximaOf(this.grades.results.submissions, this.grades.course);
    this.#files.clear();
    this.#updates.clear();
    [this.#loaded, this.#seen] = [stamp, undefined];
  }

  #columns(): { id: string; title: string }[] {
    return [...this.#maxima.keys()].filter((key) => !key.includes("/")).map((id) => ({ id, title: "" }));
  }

  /** Reads whatever has changed on the disk, and adds up those students again. */
  async #refresh(): Promise<void> {
    const { course, results } = this.grades;
    const stamps = marksFilesIn(this.#folder).map((name) => [name, versionOf(path.join(this.#folder, name))]);
    if (stamps.join() === this.#seen) return;
    const isReload = this.#updates.size === 0;
    const [files, before] = [new Map<string, MarksFile>(), this.#files];
    [this.#files, this.#seen] = [new Map(), undefined];
    for (const [name, stamp] of stamps) {
      const known = before.get(name);
      const read = known?.stamp === stamp ? known.read : await readMarksFile(path.join(this.#folder, name), course);
      this.#files.set(name, { stamp, read });
      files.set(name, read);
    }
    const { entries, notices } = gather(this.#folder, files, results.submissions, this.#maxima);
    const version = (this.#version = Math.max(this.#version + 1, Date.now()));
    for (const [record, theirs] of entries) {
      const json = JSON.stringify(theirs);
      if (this.#updates.get(record.id)?.entries === json) continue;
      this.#updates.set(record.id, { entries: json, version, update: this.#updateOf(record, theirs) });
    }
    // After a mere reload, whoever wrote the results has applied the marks. Following then would wake every other desk.
    if (!isReload) this.#followIn(PAUSE);
    [this.#seen, this.#notices] = [stamps.join(), notices];
  }

  #updateOf(record: StudentRecord, entries: Entry[]): Update {
    const marked = markedFrom(entries, this.grades.course, this.#maxima);
    // `applyMarks` tells by the record itself whose feedback is out of date, so this adds up a copy.
    const copy = { ...record };
    tally(copy, this.grades.course, marked);
    return { id: record.id, ...totalsOf(copy, this.#columns()), ...marked, entries };
  }

  async #news(since: number): Promise<News> {
    await this.#refresh();
    const works = this.grades.results.submissions.map(({ id, checkpoints }) => [
      id,
      checkpoints.map(({ work }) => work),
    ]);
    return {
      ...{ file: this.file, version: this.#version, work: digest(JSON.stringify([works, this.grades.course.rubrics])) },
      columns: this.#columns().map(({ id }) => id),
      updates: [...this.#updates.values()].flatMap(({ version, update }) => (version > since ? update : [])),
      notices: [...this.#unwritten, ...this.#notices],
    };
  }
}
