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
  isDone: boolean;
}

export const TASKS = report.items.flatMap(({ id: item, maxScore, rubric }): Task[] => {
  const { questions = [], others = [] } = Object.groupBy(rubric, ({ answer }) => (answer ? "questions" : "others"));
  // With no rubric, the item is its own one row.
  if (rubric.length === 0) others.push({ key: item, title: item, levels: [{ score: maxScore, text: "Full marks" }] });
  const asked = questions.map((row) => ({ id: row.key, title: row.title, item, isQuestion: true, rows: [row] }));
  return others.length > 0 ? [...asked, { id: item, title: item, item, isQuestion: false, rows: others }] : asked;
});

/** A mark for the whole item leaves nothing of it to do. */
const isMarked = (student: Row, item: string, key: string): boolean =>
  marksOf(student, key).length === 1 || marksOf(student, item).length === 1;

/** By task, the students whose answers are equal, or who are a team. No mark changes it. */
const ALIKE = new Map(
  TASKS.map((task) => {
    const [{ title }] = task.rows;
    const asked = report.students.filter((student) => !task.isQuestion || answerOf(student, title) !== undefined);
    const groups = Map.groupBy(asked, (student) =>
      task.isQuestion ? gistOf(answerOf(student, title)) : (student.team ?? student),
    );
    return [task, [...groups.values()]];
  }),
);

function grouped(task: Task, section: Set<Row>): Stop[] {
  const { item, isQuestion, rows } = task;
  const given = (student: Row): string =>
    JSON.stringify(entriesOf(student, rows[0].key).map(({ file, score, comment }) => [file, score, comment]));
  const groups = (ALIKE.get(task) as Row[][]).flatMap((alike) => {
    const here = alike.filter((student) => section.has(student));
    // Equal answers that were marked differently stay apart, so that no mark is changed unseen.
    if (isQuestion && here.length > 1) return [...Map.groupBy(here, given).values()];
    return here.length > 0 ? [here] : [];
  });
  return groups.flatMap((students) =>
    rows.map((row) => ({ row, students, isDone: students.every((student) => isMarked(student, item, row.key)) })),
  );
}

let known = { when: "", stops: new Map<Task, Stop[]>() };

/** In the chosen section. They are worked out again only when a mark has changed. */
export function stopsOf(task: Task): Stop[] {
  const when = `${state.news?.version} ${place().section}`;
  if (known.when !== when) known = { when, stops: new Map() };
  if (!known.stops.has(task)) known.stops.set(task, grouped(task, new Set(inSection())));
  return known.stops.get(task) as Stop[];
}

/** Counts answers, or the students to be reviewed. */
export const sizeOf = (stops: Stop[]): number => new Set(stops.map(({ students }) => students)).size;

export const leftIn = (stops: Stop[]): number => sizeOf(stops.filter((stop) => !stop.isDone));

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
  const named = theirs.find((stop) => stop.row.key === row) ?? theirs.find((stop) => !stop.isDone) ?? theirs[0];
  return { task, stops, at: named ? stops.indexOf(named) : stops.findIndex((stop) => !stop.isDone) };
}

/** Marking is no step for Back. */
export function moveTo(task?: Task, stop?: Stop): void {
  const to = address({ task: task?.id, whose: stop?.students[0].id, row: stop?.row.key });
  if (to !== location.hash) history.replaceState(null, "", to);
}

/** To the next stop that is not done: in this task, or else in the next that has one. */
export function moveOn(): void {
  const { task, stops, at } = spot();
  const next = [...stops.slice(at + 1), ...stops.slice(0, at + 1)].find((stop) => !stop.isDone);
  const after = TASKS.indexOf(task) + 1;
  moveTo(
    next ? task : ([...TASKS.slice(after), ...TASKS.slice(0, after)].find((one) => leftIn(stopsOf(one)) > 0) ?? task),
    next,
  );
}
