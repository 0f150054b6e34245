import { type CheckInfo, checkpointOf } from "../../engine/results.ts";
import { printable, quoted } from "../../engine/text.ts";
import { project } from "../../project.ts";
import { COURSE_FILE } from "../course/course.ts";
import { DEFAULT_OUT } from "../grade/flags.ts";
import type { History } from "../history/history.ts";
import { leadsOn } from "../leads/leads.ts";
import { pastWorks } from "../leads/past.ts";
import { oneLine } from "../one-line.ts";
import type { ClassGrades } from "../records/class-grades.ts";
import type { StudentRecord } from "../records/types.ts";
import { gradeIn } from "../records/tally.ts";
import { shownPath } from "../typed-path.ts";
import { answersOf } from "./answers.ts";
import type { Detail, Row, Summary } from "./data.ts";
import { misconceptionIn } from "./misconceptions.ts";
import type { Store } from "./store.ts";
import { Works } from "./works.ts";

export function totalsOf(
  record: StudentRecord,
  columns: Summary["columns"],
): Pick<Row, "total" | "grades" | "warnings"> {
  const grades = columns.map(({ id }) => {
    const grade = gradeIn(record, id);
    return grade ? { score: grade.score, maxScore: grade.maxScore } : null;
  });
  return { total: { score: record.total, maxScore: record.maxTotal }, grades, warnings: record.warnings };
}

/** Students can be graded on different checkpoints, so each list is of all that anyone has. */
function headingsOf(records: StudentRecord[], more: string[]): Pick<Summary, "columns" | "checks"> {
  const [checks, used] = [new Map<string, CheckInfo>(), new Set<string>(more)];
  for (const record of records) {
    for (const { id, title, hidden, bonus, maxScore } of record.checks) {
      if (!checks.has(id)) checks.set(id, { id, title, hidden, bonus, maxScore });
    }
    for (const { id } of record.checkpoints) used.add(id);
    for (const { item } of record.marks) used.add(item);
  }
  const known = project.checkpoints.filter(({ id }) => used.delete(id));
  const columns = [...known.map(({ id, title }) => ({ id, title })), ...[...used].map((id) => ({ id, title: "" }))];
  return { columns, checks: [...checks.values()] };
}

/** Puts each student's details into the store, and gives what the page needs at once. */
export function summarise({ outDir, course, results }: ClassGrades, store: Store, atDesk = false): Summary {
  const { submissions, timeZone } = results;
  const works = new Works(outDir, store);
  const { columns, checks } = headingsOf(submissions, atDesk ? Object.keys(course.byHand) : []);
  const positions = new Map(checks.map(({ id }, position) => [id, position]));
  const rubricRows = Object.values(course.rubrics).flat();
  const written = submissions.map((record) => answersOf(record, rubricRows, works));
  const questions = [...new Set(written.flatMap((answers) => [...answers.keys()]))];
  const flag = (name: string, file: string | undefined, usual: string): string =>
    !file || shownPath(file) === usual ? "" : ` --${name} ${quoted(shownPath(file))}`;
  const flags = flag("out", outDir, DEFAULT_OUT) + flag("course", course.file, COURSE_FILE);

  function rowOf(record: StudentRecord, position: number): Row {
    const { id, name, section, aliases, team, feedback, marks, comments } = record;
    const statuses = checks.map(() => "-");
    const [mistakes, figures, remarks]: [Row["mistakes"], Row["figures"], Detail["remarks"]] = [[], [], []];
    const unread = new Set(record.checkpoints.flatMap(({ id, status }) => (status === "unreadable" ? id : [])));
    for (const result of record.checks) {
      const { status, score, maxScore, message, detail, figure, file } = result;
      if (unread.has(checkpointOf(result))) continue;
      const check = positions.get(result.id) as number;
      statuses[check] = status[0];
      if (Number.isFinite(figure)) figures.push({ check, figure: figure as number });
      if (status === "passed" && !message) continue;
      const label = misconceptionIn(result);
      remarks.push(store.put({ check, status, score, maxScore, label, message, detail, file }));
      if (label) mistakes.push({ check, label });
    }
    const checkpoints = record.checkpoints.map((checkpoint) => {
      const { id, status, score, maxScore, source, commit, attempts, due, extendedFrom, reason, team } = checkpoint;
      const history = store.put<History>(
        checkpoint.history ?? { status: "unavailable", reason: "the submission came without one" },
      );
      const files = works.open(checkpoint.work)?.show();
      return { id, status, score, maxScore, source, commit, attempts, due, extendedFrom, reason, team, history, files };
    });
    const answers = [...written[position]].map(([question, answer]) => {
      return { question: questions.indexOf(question), text: store.put(printable(answer)) };
    });
    const replay = `npx guesswork replay${flags} ${id.startsWith("-") ? "-- " : ""}${quoted(id)}`;
    return {
      ...{ id, name: name && oneLine(name), section: section && oneLine(section), aliases, team },
      ...{ ...totalsOf(record, columns), statuses: statuses.join(""), mistakes, figures, answers },
      detail: store.put({ feedback, replay, marks, comments, checkpoints, remarks }),
    };
  }

  const students = submissions.map(rowOf);
  const items = Object.entries(course.byHand).map(([id, maxScore]) => {
    return { id, maxScore, rubric: rubricRows.filter(({ key }) => key.startsWith(`${id}/`)) };
  });
  const leads = leadsOn(submissions, pastWorks(outDir), works, store);
  const given = works.given.map(({ path, show }) => ({ path, ...show() }));
  return {
    ...{ madeAt: new Date().toISOString(), timeZone, columns, checks, questions },
    ...{ items, given, students, leads },
  };
}
