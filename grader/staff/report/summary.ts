import { type CheckInfo, checkpointOf } from "../../engine/results.ts";
import { printable } from "../../engine/text.ts";
import { project } from "../../project.ts";
import type { History } from "../history/index.ts";
import { oneLine } from "../one-line.ts";
import type { Results, StudentRecord } from "../records/index.ts";
import { gradeIn } from "../records/tally.ts";
import type { Detail, Row, Summary } from "./data.ts";
import { copyLeads, type Fingerprint, personalLeads } from "./leads.ts";
import type { Store } from "./store.ts";
import type { ShowWork } from "./works.ts";

/** The latest write-up on record. */
const answersOf = ({ checkpoints }: StudentRecord): { question: string; answer: string }[] | undefined => {
  return checkpoints.flatMap(({ notes }) => (notes.answers ? [notes.answers] : [])).at(-1);
};

/** Students can be graded on different checkpoints, so each list is of all that anyone has. */
function headingsOf(records: StudentRecord[]): Pick<Summary, "columns" | "checks" | "questions"> {
  const [checks, used, questions] = [new Map<string, CheckInfo>(), new Set<string>(), new Set<string>()];
  for (const record of records) {
    for (const { id, title, hidden, bonus, maxScore } of record.checks) {
      if (!checks.has(id)) checks.set(id, { id, title, hidden, bonus, maxScore });
    }
    for (const { id } of record.checkpoints) used.add(id);
    for (const { item } of record.marks) used.add(item);
    for (const { question } of answersOf(record) ?? []) questions.add(question);
  }
  const known = project.checkpoints.filter(({ id }) => used.delete(id));
  const columns = [...known.map(({ id, title }) => ({ id, title })), ...[...used].map((id) => ({ id, title: "" }))];
  return { columns, checks: [...checks.values()], questions: [...questions] };
}

/** Puts each student's details into the store, and gives what the page needs at once. */
export function summarise({ submissions, timeZone }: Results, store: Store, showWork: ShowWork): Summary {
  const { columns, checks, questions } = headingsOf(submissions);
  const positions = new Map(checks.map(({ id }, position) => [id, position]));

  function rowOf(record: StudentRecord): Row {
    const { id, name, section, aliases, warnings, feedback, marks } = record;
    const statuses = checks.map(() => "-");
    const [mistakes, figures, remarks]: [Row["mistakes"], Row["figures"], Detail["remarks"]] = [[], [], []];
    const unread = new Set(record.checkpoints.flatMap(({ id, status }) => (status === "unreadable" ? id : [])));
    for (const { id, status, score, maxScore, label, message, detail, figure } of record.checks) {
      if (unread.has(checkpointOf({ id }))) continue;
      const check = positions.get(id) as number;
      statuses[check] = status[0];
      if (Number.isFinite(figure)) figures.push({ check, figure: figure as number });
      if (status === "passed" && !message) continue;
      const remark = store.put({ check, status, score, maxScore, label, message, detail });
      remarks.push(remark);
      if (label) mistakes.push({ check, label, remark });
    }
    const checkpoints = record.checkpoints.map((checkpoint) => {
      const { id, status, score, maxScore, daysLate, penalty, source, commit, gradedAt, submitted } = checkpoint;
      const history = store.put<History>(
        checkpoint.history ?? { status: "unavailable", reason: "the submission came without one" },
      );
      const files = showWork(checkpoint.work)?.files;
      return { id, status, score, maxScore, daysLate, penalty, source, commit, gradedAt, submitted, history, files };
    });
    const written = answersOf(record);
    const answers =
      written &&
      questions.map((question) => {
        const answer = written.find((one) => one.question === question)?.answer.trim();
        return answer ? store.put(printable(answer)) : null;
      });
    const grades = columns.map(({ id }) => {
      const grade = gradeIn(record, id);
      return grade ? { score: grade.score, maxScore: grade.maxScore } : null;
    });
    return {
      ...{ id, name: name && oneLine(name), section: section && oneLine(section), aliases, warnings },
      ...{ total: { score: record.total, maxScore: record.maxTotal }, grades },
      ...{ statuses: statuses.join(""), mistakes, figures, answers },
      detail: store.put({ feedback, marks, checkpoints, remarks }),
    };
  }

  const students = submissions.map(rowOf);
  const code = new Map(project.checkpoints.map(({ id, files }) => [id, files]));
  const prints = submissions.map((record) => {
    // Work that earned nothing is no lead: stubs that were not touched, of whichever release, are all alike.
    const earned = record.checkpoints.filter(({ score }) => score > 0);
    return earned.flatMap(({ id, work }) => {
      const graded = ({ folder }: Fingerprint): boolean =>
        !folder || !!code.get(id)?.some((file) => file.startsWith(folder));
      return showWork(work)?.prints.filter(graded) ?? [];
    });
  });
  const leads = [...copyLeads(prints), ...personalLeads(submissions)];
  return { madeAt: new Date().toISOString(), timeZone, columns, checks, questions, students, leads };
}
