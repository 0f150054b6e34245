// Small pieces that several views use.
import type { Grade, Row } from "../data.ts";
import { type Child, h } from "./dom.ts";
import { paged } from "./memory.ts";
import { link, PANEL, place, without } from "./place.ts";
import { report } from "./report.ts";

export const number = new Intl.NumberFormat("en", { maximumFractionDigits: 2 }).format;

export const count = (n: number, noun: string): string => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

export const outOf = ({ score, maxScore }: Grade): string =>
  score === null ? "no grade" : `${number(score)} / ${number(maxScore)}`;

const clock = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone: report.timeZone });

export const timeZone = clock.resolvedOptions().timeZone;

/** A commit's date can be anything. */
export const when = (time: string): string =>
  Number.isNaN(Date.parse(time)) ? "no date" : clock.format(new Date(time));

export const collator = new Intl.Collator(undefined, { numeric: true });

export const nameOf = ({ id, name }: Row): string => name || id;

/** The grade in the chosen column, or the total. */
export function gradeOf(student: Row, column?: string): Grade | null {
  const position = report.columns.findIndex(({ id }) => id === column);
  return position < 0 ? student.total : student.grades[position];
}

export function inSection(): Row[] {
  const { section } = place();
  return report.students.filter((student) => section === undefined || (student.section ?? "") === section);
}

export function studentLink(student: Row, tab?: string): HTMLElement {
  return link("a.student", { ...without(PANEL), student: student.id, tab }, h("bdi", nameOf(student)));
}

/** Marks files go by id, so it stands beside the name. */
export const idOf = ({ id, name }: Row): Child => name && h("bdi.quiet", id);

export function people(students: Row[], tab?: string, first = 12): HTMLElement {
  const list = h("ul");
  return h(
    "div.people",
    list,
    paged(
      `with ${students[0]?.id}`,
      list,
      students,
      (student) => h("li", studentLink(student, tab), idOf(student)),
      first,
    ),
  );
}

export const STATUS_WORDS: Record<string, string> = {
  failed: "failed",
  blocked: "waiting",
  todo: "not written",
  unavailable: "not run",
  passed: "tip",
};

export const badge = (kind: string, text: Child): HTMLElement => h(`span.badge.${kind}`, text);

export const empty = (text: string): HTMLElement => h("p.empty", text);

export function card(title: Child, note: Child, ...content: Child[]): HTMLElement {
  return h("section.card", h("header", h("h2", title), note && h("p.quiet", note)), content);
}

/** Each part is a kind and its share of the whole. The figures stand beside it as text. */
export function bar(...parts: [kind: string, share: number][]): HTMLElement {
  const drawn = parts.map(([kind, share]) => share > 0 && h(`span.${kind}`, { "--share": Math.min(share, 1) }));
  return h("span.bar", { "aria-hidden": true }, drawn);
}
