import type { Row } from "../data.ts";
import { type Child, h } from "./dom.ts";
import { paged } from "./memory.ts";
import {
  BANDS,
  type CheckCount,
  checksIn,
  distribution,
  hardestChecks,
  type Misconception,
  misconceptions,
} from "./figures.ts";
import { badge, bar, card, count, empty, gradeOf, number, STATUS_WORDS } from "./parts.ts";
import { choices, link, place, view } from "./place.ts";
import { report } from "./report.ts";

const FIRST = 6;
const STATUSES = ["failed", "blocked", "todo"] as const;

function scores(students: Row[], column?: string): HTMLElement {
  const { bands, graded, mean, median } = distribution(students.map((student) => gradeOf(student, column)));
  const tile = (value: string, name: string): Child[] => [h("strong", value), h("span", name)];
  const share = (value: number): string => (graded > 0 ? `${number(Math.round(value * 10) / 10)}%` : "none");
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
    const parts = [
      h("b", students || ""),
      h("i", { "--share": students / most }),
      h("span", h("span", band * 10), h("span", band < 10 && `–${band * 10 + 9}`)),
    ];
    if (students === 0) return h("div", parts);
    const anchor = link("a", view("students", { band: String(band) }), parts);
    anchor.setAttribute("aria-label", `${BANDS[band]}%: ${count(students, "student")}`);
    return anchor;
  });
  const chart = h("figure", h("div.histogram", columns), h("figcaption.quiet", "Students by grade, in percent"));
  return h("section.card.scores", { "aria-label": "Scores" }, tiles, chart);
}

function checkEntry(counts: CheckCount): HTMLElement {
  const { id, title, hidden, bonus } = report.checks[counts.check];
  const seen = STATUSES.filter((status) => counts[status] > 0);
  const toStudents = (status: string, text: string): Child => link("a", view("students", { check: id, status }), text);
  const others = seen.filter((status) => status !== "failed");
  return h(
    "li",
    h("div", toStudents(seen[0], title), hidden && badge("plain", "hidden"), bonus && badge("plain", "bonus")),
    h("b", number(counts.failed)),
    bar(...seen.map((status): [string, number] => [status, counts[status] / counts.graded])),
    h(
      "p.quiet",
      h("code", id),
      others.map((status) => [" · ", toStudents(status, `${number(counts[status])} ${STATUS_WORDS[status]}`)]),
    ),
  );
}

function failedChecks(students: Row[], checks: number[]): HTMLElement {
  const counts = hardestChecks(students, checks);
  const list = h("ol.ranked");
  const key = STATUSES.map((status) => h(`span.key.${status}`, STATUS_WORDS[status]));
  const content =
    counts.length > 0 ? [list, paged("checks", list, counts, checkEntry, FIRST)] : empty("No check was failed.");
  return card("Checks failed most", key, content);
}

function commonMistakes(students: Row[], checks: number[]): HTMLElement {
  const entry = ({ label, students: having, example }: Misconception): HTMLElement => {
    return h(
      "li",
      h("div", link("a", view("students", { label }), label)),
      h("b", number(having)),
      bar(["failed", having / students.length]),
      h("p.quiet", "mostly in ", h("code", report.checks[example.check].id)),
    );
  };
  const [list, found] = [h("ol.ranked"), misconceptions(students, checks)];
  const content =
    found.length > 0 ? [list, paged("mistakes", list, found, entry, FIRST)] : empty("No mistake was seen.");
  return card("Misconceptions", "students with each", content);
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
