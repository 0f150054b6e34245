import type { Row } from "../data.ts";
import { type Child, h, paged } from "./dom.ts";
import { grouped } from "./figures.ts";
import { card, count, empty, number, people } from "./parts.ts";
import { choices, place } from "./place.ts";
import { load, report } from "./report.ts";

export function writeUps(students: Row[]): Child {
  const { questions } = report;
  const writers = students.filter(({ answers }) => answers);
  const current = Math.max(0, questions.indexOf(place().question ?? ""));
  const menu = questions.map((question, position) => {
    const answered = writers.filter(({ answers }) => answers?.[position] !== null).length;
    return {
      to: { question },
      text: [h("span", question), h("span.quiet", number(answered))],
      current: position === current,
    };
  });
  const groups = grouped(writers, ({ answers }) => answers?.[current] ?? null);
  const silent = groups.find(([answer]) => answer === null)?.[1] ?? [];
  const given = groups.flatMap(([answer, writers]) => (answer === null ? [] : { answer, writers }));
  const list = h("ul.entries.answers");
  const more = paged(
    list,
    given,
    ({ answer, writers }) => {
      const same = writers.length > 1 && h("p.quiet", `${count(writers.length, "student")} wrote this`);
      return h("li", h("div", same, people(writers, "write-up", 3)), h("p.prose", load(answer)));
    },
    300,
  );
  const note = `Answered by ${number(writers.length - silent.length)} of ${number(writers.length)}`;
  return h(
    "div.sided",
    choices("menu", "Questions", menu),
    h(
      "div.stack",
      card(questions[current], note, given.length > 0 ? [list, more] : empty("Nobody has answered it.")),
      silent.length > 0 && card("Not answered", count(silent.length, "student"), people(silent, "write-up")),
    ),
  );
}

export function writeUpOf({ answers }: Row): Child {
  if (!answers) return empty("No write-up has been graded for this student.");
  const entries = answers.map((answer, position) => {
    return h(
      "li",
      h("h3", report.questions[position]),
      answer === null ? h("p.warn", "Not answered") : h("p.prose", load(answer)),
    );
  });
  return h("ul.entries", entries);
}
