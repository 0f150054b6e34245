// The marks as the server last gave them. Nothing counts as saved until the server says that it is on the disk.
import type { Change, News, Reply, Update } from "../../../desk/messages.ts";
import { type Entry, standing } from "../../../records/mark.ts";
import type { Row } from "../../data.ts";
import { report } from "../report.ts";

const students = new Map(report.students.map((student) => [student.id, student]));
export const updates = new Map<string, Update>();
/** By student, then by heading. */
const entries = new Map<string, Map<string, Entry[]>>();

export const state: {
  news?: News;
  /** The `work` that this page shows. */
  work?: string;
  /** Why the marks cannot be read just now. */
  trouble?: string;
  /** The last change, if it was not saved. */
  failed?: Reply & { changes: Change[]; then?(): void };
  /** What the last change did. */
  done?: string;
} = {};

export const entriesOf = ({ id }: Row, key: string): Entry[] => entries.get(id)?.get(key) ?? [];

/** The marks that stand. More than one is a clash. */
export const marksOf = (student: Row, key: string): Entry[] => standing(entriesOf(student, key));

/** What this marker's file holds, as the change that would put it back. */
export function mine(student: Row, key: string): Required<Change> {
  const own = entriesOf(student, key).filter(({ file }) => file === state.news?.file);
  const { score = null, overrules = false } = own.find((one) => one.score !== undefined) ?? {};
  return { id: student.id, key, score, overrules, comment: own.flatMap(({ comment }) => comment ?? []).join("\n") };
}

export const post = (name: string, body: unknown): Promise<Response> =>
  fetch(name, { method: "POST", body: JSON.stringify(body) });

async function replyTo(request: Promise<Response>): Promise<Reply> {
  const stopped = { problem: 'the desk does not answer; start "guesswork desk" again, and leave this page open' };
  const reply: Reply = await request.then((response) => response.json()).catch(() => stopped);
  const { news } = reply;
  if (!news || news.version < (state.news?.version ?? 0)) return reply;
  Object.assign(state, { news, work: state.work ?? news.work, trouble: undefined });
  for (const update of news.updates) {
    updates.set(update.id, update);
    entries.set(
      update.id,
      Map.groupBy(update.entries, ({ key }) => key),
    );
    const grades = report.columns.map(({ id }) => update.grades[news.columns.indexOf(id)] ?? null);
    Object.assign(students.get(update.id) ?? {}, { total: update.total, warnings: update.warnings, grades });
  }
  return reply;
}

/** Says whether anything that the page shows has changed. */
export async function catchUp(): Promise<boolean> {
  const shown = (): string => JSON.stringify([state.trouble, state.news?.notices, state.news?.version]);
  const before = shown();
  state.trouble = (await replyTo(fetch(`marks?since=${state.news?.version ?? 0}`))).problem;
  return shown() !== before;
}

const undone: { changes: Change[]; from: string }[] = [];

/** `then` runs once the changes are saved, at this try or a later one. */
async function send(changes: Change[], then?: () => void): Promise<void> {
  const reply = await replyTo(post("marks", { changes, since: state.news?.version ?? 0 }));
  state.failed = reply.problem ? { ...reply, changes, then } : undefined;
  if (!reply.problem) then?.();
}

export function save(changes: Change[], done: string, then?: () => void): Promise<void> {
  const back = { changes: changes.map(({ id, key }) => mine(students.get(id) as Row, key)), from: location.hash };
  return send(changes, () => {
    undone.push(back);
    state.done = done;
    then?.();
  });
}

export async function retry(overrules = false): Promise<void> {
  if (!state.failed || (overrules && !state.failed.canOverrule)) return;
  await send(
    state.failed.changes.map((change) => (overrules ? { ...change, overrules } : change)),
    state.failed.then,
  );
}

export const canUndo = (): boolean => undone.length > 0;

/** Also goes back to where the change was made. */
export async function undo(): Promise<void> {
  const last = undone.at(-1);
  if (!last) return;
  await send(last.changes, () => {
    undone.pop();
    state.done = "the last change is undone";
    history.replaceState(null, "", last.from || "#");
  });
}
