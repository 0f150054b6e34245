import { count, type Mistake, notWritten, type Rule, type Work } from "guesswork";
import { writeupOf } from "../dungeon/judge/index.ts";
import { type Answer, readWriteup } from "./read.ts";

interface Answered {
  path: string;
  answers: Answer[];
}

const UNANSWERED: Mistake = {
  label: "writeup-unanswered",
  summary: "leaves questions unanswered",
  hint: 'write each answer on the lines below its heading. If you used no AI, say so: "None" is an answer.',
};

/** Also hands the answers to the staff, who mark them. */
export function answersOf(work: Work): Answered {
  const { path, lines } = writeupOf(work);
  const answers = readWriteup(lines);
  work.notes.answers = answers.map(({ question, answer }) => ({ question, answer }));
  return { path, answers };
}

export const answersEverything: Rule<Answered> = ({ path: subject, answers }) => {
  const open = answers.filter(({ answer }) => !answer);
  if (open.length === 0) return undefined;
  if (open.length === answers.length && open.every(({ hasHeading }) => hasHeading)) {
    return notWritten(subject, `The questions in ${subject} are not answered yet.`);
  }
  const lines = open.map(({ question, hasHeading }) =>
    hasHeading ? question : `${question} (its heading was not found; put back "## ${question}")`,
  );
  const what = `${subject} has no answer to ${count(open.length, "question")}:`;
  return { subject, mistake: UNANSWERED, what, evidence: lines.join("\n") };
};
