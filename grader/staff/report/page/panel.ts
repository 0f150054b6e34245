// One student, over the view that led to them.
import type { Detail, Row } from "../data.ts";
import { type Child, h, redraw } from "./dom.ts";
import { codeOf, historyOf, picturesOf, versioned } from "./files.ts";
import { listed } from "./listing.ts";
import { keepingScroll } from "./memory.ts";
import { nameOf, outOf } from "./parts.ts";
import { choices, go, PANEL, place, without } from "./place.ts";
import { load, report } from "./report.ts";
import { resultsOf } from "./results.ts";
import { writeUpOf } from "./write-ups.ts";

const TABS: [title: string, show: (student: Row, detail: Detail) => Child][] = [
  ["Results", resultsOf],
  ["Code", (_, detail) => versioned(detail, codeOf)],
  ["Plot", (_, detail) => versioned(detail, picturesOf)],
  ["History", (_, detail) => versioned(detail, historyOf)],
  ["Write-up", writeUpOf],
];

const leave = (): void => go(without(PANEL));

export const panel = h("dialog", {
  "aria-labelledby": "student-name",
  tabindex: -1,
  close: () => panel.open || place().student === undefined || leave(),
  mousedown: (event) => event.target === panel && leave(),
}) as HTMLDialogElement;

function neighbour(step: number): Row | undefined {
  const students = listed();
  const position = students.findIndex(({ id }) => id === place().student);
  return position < 0 ? undefined : students[position + step];
}

/** Stays on the same tab and file, so that one file can be read across the class. */
export function stepBy(step: number): void {
  const next = neighbour(step);
  if (next) go({ student: next.id });
}

const currentTab = (): (typeof TABS)[number] => TABS.find(([title]) => title.toLowerCase() === place().tab) ?? TABS[0];

function content(student: Row): Child {
  const current = currentTab();
  const tabs = TABS.map((tab) => ({ to: { tab: tab[0].toLowerCase() }, text: tab[0], current: tab === current }));
  const { id, name, section, aliases = [], team, total } = student;
  const facts = [...new Set([name && id, ...aliases, section && `section ${section}`, team && `team ${team}`])].filter(
    Boolean,
  );
  const step = (text: string, by: number, key: string): HTMLElement => {
    return h(
      "button",
      { click: () => stepBy(by), disabled: !neighbour(by), "aria-keyshortcuts": key },
      text,
      h("kbd", { "aria-hidden": true }, key),
    );
  };
  return [
    h(
      "header",
      h("div.who", h("h2", { id: "student-name" }, h("bdi", nameOf(student))), h("p.quiet", facts.join(" · "))),
      h("strong", outOf(total)),
      h(
        "div.steps",
        step("Previous", -1, "k"),
        step("Next", 1, "j"),
        h("button", { click: leave }, "Close", h("kbd", { "aria-hidden": true }, "Esc")),
      ),
      choices("tabs", "About this student", tabs),
    ),
    h("div.body.stack", { tabindex: 0 }, current[1](student, load(student.detail))),
  ];
}

/** Gives the page's title, if a student is shown. */
export function drawPanel(): string | undefined {
  const student = report.students.find(({ id }) => id === place().student);
  if (!student) return void panel.close();
  redraw(panel, () => content(student));
  const isStepping = panel.open && !!document.activeElement?.matches(".steps > *");
  if (!panel.open) panel.showModal();
  const body = keepingScroll(panel.querySelector(".body") as HTMLElement, location.hash);
  // So that the arrow keys scroll it, and not the page behind.
  if (!isStepping && !body.contains(document.activeElement)) body.focus({ preventScroll: true });
  return `${nameOf(student)} · ${currentTab()[0]}`;
}
