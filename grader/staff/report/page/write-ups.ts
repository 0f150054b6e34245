import type { Row } from "../data.ts";
import { type Child, h } from "./dom.ts";
import { paged } from "./memory.ts";
import { card, count, empty, number, people } from "./parts.ts";
import { choices, place } from "./place.ts";
import { load, report } from "./report.ts";

/** "" when it was not answered, and `undefined` when this student has no write-up on record. */
export function answerOf({ answers }: Row, question: string): string | undefined {
  const answer = answers.find((one) => report.questions[one.question] === question);
  return answer && load(answer.text);
}

/** Answers are equal whatever their spacing, their first capital and their last full stop. */
export const gistOf = (answer = ""): string =>
  answer
    .replace(/\s+/g, " ")
    .replace(/\.$/, "")
    .replace(/^\p{Lu}(?=\p{Ll})/u, (capital) => capital.toLowerCase());

/** Markdown's `code` is shown as code. The rest stays as it was typed. */
export const prose = (text: string): Child =>
  text.split(/`([^`\n]+)`/).map((part, at) => (at % 2 ? h("code", part) : part));

export function writeUps(students: Row[]): Child {
  const current = report.questions.find((question) => question === place().question) ?? report.questions[0];
  const menu = report.questions.map((question) => {
    const answered = students.filter((student) => answerOf(student, question)).length;
    return {
      to: { question },
      text: [h("span", question), h("span.quiet", number(answered))],
      current: question === current,
    };
  });
  const writers = students.filter((student) => answerOf(student, current) !== undefined);
  const silent = writers.filter((student) => !answerOf(student, current));
  const groups = Map.groupBy(
    writers.filter((student) => answerOf(student, current)),
    (student) => gistOf(answerOf(student, current)),
  );
  const entry = (same: Row[]): HTMLElement => {
    const many = same.length > 1 && h("p.quiet", `${count(same.length, "student")} wrote this`);
    return h("li", h("div", many, people(same, "write-up", 3)), h("p.prose", prose(answerOf(same[0], current) ?? "")));
  };
  const list = h("ul.entries.answers");
  const more = paged("answers", list, [...groups.values()], entry, 300);
  const note = `Answered by ${number(writers.length - silent.length)} of ${number(writers.length)}`;
  return h(
    "div.sided",
    choices("menu", "Questions", menu),
    h(
      "div.stack",
      card(current, note, groups.size > 0 ? [list, more] : empty("Nobody has answered it.")),
      silent.length > 0 && card("Not answered", count(silent.length, "student"), people(silent, "write-up")),
    ),
  );
}

export function writeUpOf({ answers }: Row): Child {
  if (answers.length === 0) return empty("No write-up has been graded for this student.");
  const entries = answers.map(({ question, text }) => {
    return h(
      "li",
      h("h3", report.questions[question]),
      load(text) ? h("p.prose", prose(load(text))) : h("p.warn", "Not answered"),
    );
  });
  return h("ul.entries", entries);
}
