import { findHeadings } from "./headings.ts";
import { QUESTIONS } from "./questions.ts";
import { ownText } from "./words.ts";

export interface Answer {
  /** Its number and title, as in the stub. */
  question: string;
  /** Markdown, without the stub's text. It is "" when there is no answer. */
  answer: string;
  hasHeading: boolean;
}

/** The answer to every question, in order. It takes time in proportion to the text. */
export function readWriteup(lines: string[]): Answer[] {
  const headings = findHeadings(lines);
  return QUESTIONS.map(({ title, prompt }, index) => {
    const question = `${index + 1}. ${title}`;
    const at = headings.findIndex((heading) => heading.question === index);
    if (at < 0) return { question, answer: "", hasHeading: false };
    const section = [headings[at].rest, ...lines.slice(headings[at].line + 1, headings[at + 1]?.line)];
    return { question, answer: ownText(section.join("\n"), prompt), hasHeading: true };
  });
}
