// What there is to mark, and where the marker is in it.
import type { RubricRow } from "../../../records/mark.ts";
import type { Row } from "../../data.ts";
import { inSection } from "../parts.ts";
import { address, place } from "../place.ts";
import { report } from "../report.ts";
import { answerOf, gistOf } from "../write-ups.ts";
import { entriesOf, marksOf, state } from "./marks.ts";

/** A question, marked an answer at a time, or the other rows of an item, marked a student at a time. */
export interface Task {
  id: string;
  title: string;
  item: string;
  isQuestion: boolean;
  rows: RubricRow[];
}

/** What one key marks: a row, for the students with equal answers or for a team. */
export interface Stop {
  row: RubricRow;
  students: Row[];
}

export const TASKS = report.items.flatMap(({ id: item, maxScore, rubric }): Task[] => {
  const { questions = [], others = [] } = Object.groupBy(rubric, ({ answer }) => (answer ? "questions" : "others"));
  // With no rubric, the item is its own one row.
  if (rubric.length === 0) others.push({ key: item, title: item, levels: [{ score: maxScore, text: "Full marks" }] });
  const asked = questions.map((row) => ({ id: row.key, title: row.title, item, isQuestion: true, rows: [row] }));
  return others.length > 0 ? [...asked, { id: item, title: item, item, isQuestion: false, rows: others }] : asked;
});

/** A mark for the whole item leaves nothing of it to do. */
export const isDone = ({ row, students }: Stop): boolean =>
  students.every((student) => [row.key, row.key.split("/")[0]].some((key) => marksOf(student, key).length === 1));

function grouped({ isQuestion, rows }: Task, students: Row[]): Stop[] {
  const [{ key, title }] = rows;
  const groups = isQuestion
    ? Map.groupBy(
        students.filter((student) => answerOf(student, title) !== undefined),
        (student) => {
          // Equal answers that were marked differently stay apart, so that no mark is changed unseen.
          const given = entriesOf(student, key).map(({ file, score, comment }) => [file, score, comment]);
          return JSON.stringify(given) + gistOf(answerOf(student, title));
        },
      )
    : Map.groupBy(students, (student) => student.team ?? student);
  return [...groups.values()].flatMap((same) => rows.map((row) => ({ row, students: same })));
}

let known = { when: "", stops: new Map<Task, Stop[]>() };

/** In the chosen section. They are worked out again only when a mark has changed. */
export function stopsOf(task: Task): Stop[] {
  const when = `${state.news?.version} ${place().section}`;
  if (known.when !== when) known = { when, stops: new Map() };
  if (!known.stops.has(task)) known.stops.set(task, grouped(task, inSection()));
  return known.stops.get(task) as Stop[];
}

/** Counts answers, or the students to be reviewed. */
export const sizeOf = (stops: Stop[]): number => new Set(stops.map(({ students }) => students)).size;

export const leftIn = (stops: Stop[]): number => sizeOf(stops.filter((stop) => !isDone(stop)));

export interface Spot {
  task: Task;
  stops: Stop[];
  /** -1 when the address names no stop and all are done. */
  at: number;
}

/** The stop that the address names, or else the first that is not done. */
export function spot(): Spot {
  const { task: id, whose, row } = place();
  const task = TASKS.find((one) => one.id === id) ?? TASKS.find((one) => leftIn(stopsOf(one)) > 0) ?? TASKS[0];
  const stops = stopsOf(task);
  const theirs = stops.filter(({ students }) => students.some((student) => student.id === whose));
  const named = theirs.find((stop) => stop.row.key === row) ?? theirs.find((stop) => !isDone(stop)) ?? theirs[0];
  return { task, stops, at: named ? stops.indexOf(named) : stops.findIndex((stop) => !isDone(stop)) };
}

/** Marking is no step for Back. */
export function moveTo(task?: Task, stop?: Stop): void {
  history.replaceState(null, "", address({ task: task?.id, whose: stop?.students[0].id, row: stop?.row.key }));
}

/** To the next stop that is not done: in this task, or else in the next that has one. */
export function moveOn(): void {
  const { task, stops, at } = spot();
  const next = [...stops.slice(at + 1), ...stops.slice(0, at + 1)].find((stop) => !isDone(stop));
  const after = TASKS.indexOf(task) + 1;
  moveTo(
    next ? task : ([...TASKS.slice(after), ...TASKS.slice(0, after)].find((one) => leftIn(stopsOf(one)) > 0) ?? task),
    next,
  );
}
