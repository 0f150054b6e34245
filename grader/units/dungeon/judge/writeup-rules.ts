import { CheckFailed, notWritten, type Rule, type Work } from "guesswork";
import { authorIn, linesOf } from "./author.ts";

const FILE = "writeup.md";

export interface Writeup {
  path: string;
  lines: string[];
}

export function writeupOf(work: Work): Writeup {
  const [subject, text] = [work.pathOf(FILE), work.text(FILE)];
  if (!text.includes("\0") && !text.startsWith("{\\rtf")) return { path: subject, lines: linesOf(text) };
  const summary = "is not plain text";
  const hint = "was it saved by a word processor? Save it from your code editor.";
  throw new CheckFailed({
    subject,
    mistake: { label: "not-plain-text", summary, hint },
    what: `${subject} ${summary}.`,
  });
}

export const hasAuthor: Rule<Writeup> = ({ path: subject, lines }) => {
  const author = authorIn(lines);
  if (author) return undefined;
  if (author === "") return notWritten(subject, `The author line of ${subject} has no name on it yet.`);
  const summary = "has no author line";
  const hint = 'put a line like "Author: Ada Lovelace" near the top.';
  return { subject, mistake: { label: "no-author-line", summary, hint }, what: `${subject} ${summary}.` };
};
