import type { Row } from "../data.ts";
import { type Child, h, redraw } from "./dom.ts";
import { paged } from "./memory.ts";
import { BANDS, percent } from "./figures.ts";
import { failedCount, listed, sorting, withLeads } from "./listing.ts";
import { badge, bar, count, empty, idOf, number, outOf, STATUS_WORDS, studentLink } from "./parts.ts";
import { address, go, link, type Place, place } from "./place.ts";
import { report } from "./report.ts";

const hasSections = report.students.some(({ section }) => section);

function heading(key: string, text: string, kind = "th.figure"): HTMLElement {
  const { key: current, descending } = sorting();
  const direction = key === current && (descending ? "descending" : "ascending");
  const mostFirst = direction ? !descending : key === "failed" || key === "notes";
  return h(kind, { scope: "col", "aria-sort": direction }, link("a", { sort: mostFirst ? `-${key}` : key }, text));
}

function row(student: Row): HTMLElement {
  const { section, grades, total, warnings } = student;
  const anchor = studentLink(student);
  // The whole row opens the student, unless the reader is selecting text.
  const click = (event: Event): unknown =>
    anchor.contains(event.target as Node) || String(getSelection()) || anchor.click();
  return h(
    "tr",
    { click },
    h("th", { scope: "row" }, anchor, idOf(student)),
    hasSections && h("td.extra", h("bdi", section)),
    grades.map((grade) => {
      if (typeof grade?.score !== "number") return h("td.figure.quiet.extra", grade && "–");
      const lost = 1 - (percent(grade) ?? 100) / 100;
      return h(
        lost > 0 ? "td.figure.short.extra" : "td.figure.quiet.extra",
        { title: outOf(grade), "--lost": lost },
        number(grade.score),
      );
    }),
    h("td.figure.total", h("div", bar(["score", (percent(total) ?? 0) / 100]), h("b", outOf(total)))),
    h("td.figure.extra", failedCount(student) || ""),
    h("td.notes", withLeads.has(student) && badge("lead", "lead"), h("span.warn", warnings.join("; "))),
  );
}

function table(students: Row[]): Child {
  if (students.length === 0) return empty("No student matches.");
  const head = h(
    "tr",
    heading("name", "Student", "th"),
    hasSections && heading("section", "Section", "th.extra"),
    report.columns.map(({ id }) => heading(`grade:${id}`, id, "th.figure.extra")),
    heading("total", "Total"),
    heading("failed", "Failed", "th.figure.extra"),
    heading("notes", "Notes", "th.notes"),
  );
  const body = h("tbody");
  return [
    h("table.students", { "aria-label": "Students" }, h("thead", head), body),
    paged("students", body, students, row, 300),
  ];
}

/** Each filter that came from the overview, as a link that takes it off. */
function filters(): Child {
  const { check, status = "failed", label, band, only, column } = place();
  const within = column ? ` in ${column}` : "";
  const chip = (off: Place, text: string): Child =>
    link("a.chip", off, text, h("span", { "aria-label": "remove this filter" }, " ×"));
  return [
    check && chip({ check: undefined }, `${check}: ${STATUS_WORDS[status]}`),
    label && chip({ label: undefined }, label),
    band && chip({ band: undefined }, `Scoring ${BANDS[Number(band)]}%${within}`),
    only && chip({ only: undefined }, "With warnings"),
  ];
}

export function studentsView(): Child {
  const [results, tally] = [h("section.card.flush"), h("span.quiet", { role: "status" })];
  const draw = (): void => {
    const students = listed();
    const { search, section } = place();
    tally.textContent =
      count(students.length, "student") + (search?.trim() && section !== undefined ? ", in any section" : "");
    redraw(results, () => table(students));
  };
  const input = (event: Event): void => {
    // Typing is not a step for Back.
    history.replaceState(null, "", address({ search: (event.target as HTMLInputElement).value || undefined }));
    draw();
  };
  const keydown = (event: Event): void => {
    const [only, other] = (event as KeyboardEvent).key === "Enter" ? listed() : [];
    if (only && !other) go({ student: only.id });
  };
  const name = "Search names, ids and warnings";
  const box = h("input", {
    type: "search",
    "aria-label": name,
    placeholder: `${name}  ( / )`,
    value: place().search,
    input,
    keydown,
  });
  draw();
  return [h("div.toolbar", box, filters(), tally), results];
}
