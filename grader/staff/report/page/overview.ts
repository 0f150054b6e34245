import type { Row } from "../data";
import { type Child, h, paged } from "./dom";
import { BANDS, checksIn, distribution, hardestChecks, misconceptions } from "./figures";
import { badge, bar, card, count, empty, gradeOf, number } from "./parts";
import { choices, link, place, view } from "./place";
import { load, report } from "./report";

const FIRST = 6;

function scores(students: Row[], column?: string): HTMLElement {
  const { bands, graded, mean, median } = distribution(students.map((student) => gradeOf(student, column)));
  const tile = (value: string, name: string): Child[] => [h("strong", value), h("span", name)];
  const share = (value: number): string => (graded > 0 ? `${number(value, 1)}%` : "none");
  const warned = students.filter(({ warnings }) => warnings.length > 0).length;
  const tiles = h(
    "div.tiles",
    h("div", tile(number(graded), graded < students.length ? `graded, of ${number(students.length)}` : "graded")),
    link(warned > 0 ? "a.warn" : "a", view("students", { only: "warnings" }), tile(number(warned), "with warnings")),
    h("div", tile(share(median), "median")),
    h("div", tile(share(mean), "mean")),
  );
  const most = Math.max(1, ...bands);
  const columns = bands.map((students, band) => {
    const parts = [h("b", students || ""), h("i", { "--share": students / most }), h("span", BANDS[band])];
    if (students === 0) return h("div", parts);
    const anchor = link("a", view("students", { band: String(band) }), parts);
    anchor.setAttribute("aria-label", `${BANDS[band]}%: ${count(students, "student")}`);
    return anchor;
  });
  const chart = h("figure", h("div.histogram", columns), h("figcaption.quiet", "Students by grade, in percent"));
  return h("section.card.scores", { "aria-label": "Scores" }, tiles, chart);
}

function failedChecks(students: Row[], checks: number[]): HTMLElement {
  const counts = hardestChecks(students, checks).filter(
    ({ check, failed }) => failed > 0 || !report.checks[check].bonus,
  );
  const list = h("ol.ranked");
  const more = paged(
    list,
    counts,
    ({ check, graded, failed, blocked, todo }) => {
      const { id, title, hidden, bonus } = report.checks[check];
      const others = [blocked > 0 && `${number(blocked)} waiting`, todo > 0 && `${number(todo)} not written`];
      return h(
        "li",
        h("div", link("a", view("students", { check: id }), title)),
        h("b", number(failed)),
        bar(["failed", failed / graded], ["blocked", blocked / graded], ["todo", todo / graded]),
        h(
          "p.quiet",
          h("code", id),
          hidden && badge("plain", "hidden"),
          bonus && badge("plain", "bonus"),
          others.map((text) => text && ` · ${text}`),
        ),
      );
    },
    FIRST,
  );
  const key = [
    h("span.key.failed", "failed"),
    h("span.key.blocked", "waiting for another"),
    h("span.key.todo", "not written"),
  ];
  return card("Checks failed most", key, counts.length > 0 ? [list, more] : empty("No check was failed."));
}

function commonMistakes(students: Row[], checks: number[]): HTMLElement {
  const found = misconceptions(students, checks);
  const list = h("ol.ranked");
  const more = paged(
    list,
    found,
    ({ label, students: having, example }) => {
      const [firstLine] = load(example.remark).message.split("\n");
      return h(
        "li",
        h("div", link("a", view("students", { label }), label)),
        h("b", number(having)),
        bar(["failed", having / students.length]),
        h("p.quiet", { title: firstLine }, firstLine),
      );
    },
    FIRST,
  );
  return card(
    "Misconceptions",
    "Students who show each, with an example",
    found.length > 0 ? [list, more] : empty("No mistake was seen."),
  );
}

export function overview(students: Row[]): Child {
  const { column } = place();
  const checks = checksIn(report, column);
  const options = [{ id: undefined, title: "" }, ...report.columns].map(({ id, title }) => {
    return { to: { column: id }, text: [id ?? "Total", title && h("span.quiet", ` ${title}`)], current: id === column };
  });
  return [
    report.columns.length > 1 && choices("pills", "Part of the course", options),
    scores(students, column),
    checks.length > 0 && h("div.pair", failedChecks(students, checks), commonMistakes(students, checks)),
  ];
}
