import type { Row } from "../data.ts";
import { type Child, h } from "./dom.ts";
import { paged } from "./memory.ts";
import { ranking } from "./figures.ts";
import { card, empty, people } from "./parts.ts";
import { report } from "./report.ts";

/** The checks that gave anyone a figure. */
export const contests = [...new Set(report.students.flatMap(({ figures }) => figures.map(({ check }) => check)))];

export function leaderboard(students: Row[]): Child {
  return contests.map((check) => {
    const { id, title } = report.checks[check];
    const ranks = ranking(students, check);
    const body = h("tbody");
    const more = paged(
      id,
      body,
      ranks,
      ({ rank, figure, students }) => {
        const cells = [
          h("td.figure", h(rank <= 3 ? "span.rank.best" : "span.rank", rank)),
          h("td.figure", h("b", figure.toFixed(3))),
        ];
        return h("tr", cells, h("td.wide", people(students, "code")));
      },
      100,
    );
    const head = h("tr", h("th.figure", "Rank"), h("th.figure", "Figure"), h("th", "Students"));
    const table =
      ranks.length > 0 ? [h("table", h("thead", head), body), more] : empty("Nobody in this section has a figure.");
    return card(title, [h("code", id), " · Lower is better"], table);
  });
}
