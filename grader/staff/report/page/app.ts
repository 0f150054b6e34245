// The frame around the views.
import type { Row } from "../data.ts";
import { type Child, h, redraw } from "./dom.ts";
import { extras } from "./extras.ts";
import { contests, leaderboard } from "./leaderboard.ts";
import { leadsAbout, leadsView } from "./leads.ts";
import { memory, viewAddress } from "./memory.ts";
import { overview } from "./overview.ts";
import { drawPanel, panel, stepBy } from "./panel.ts";
import { collator, empty, inSection, number, timeZone, when } from "./parts.ts";
import { address, choices, go, place, view } from "./place.ts";
import { report } from "./report.ts";
import { studentsView } from "./students.ts";
import { writeUps } from "./write-ups.ts";

interface View {
  title: string;
  show(students: Row[]): Child;
  count?(students: Row[]): number;
}

export const VIEWS: View[] = [
  { title: "Overview", show: overview },
  { title: "Students", show: studentsView, count: (students) => students.length },
  ...(report.questions.length > 0 ? [{ title: "Write-ups", show: writeUps }] : []),
  ...(contests.length > 0 ? [{ title: "Leaderboard", show: leaderboard }] : []),
  { title: "Leads", show: leadsView, count: (students) => leadsAbout(students).length },
];

const pageName = (): string => (extras.status ? "Marking desk" : "Class report");

const sections = [...new Set(report.students.map(({ section }) => section ?? ""))].sort(collator.compare);

function sectionMenu(): Child {
  const change = ({ target }: Event): void =>
    go({ section: sections[(target as HTMLSelectElement).selectedIndex - 1] });
  const options = sections.map((section) =>
    h("option", { selected: section === place().section }, section || "No section"),
  );
  return sections.length > 1 && h("select", { "aria-label": "Section", change }, h("option", "All sections"), options);
}

export const currentView = (): View => VIEWS.find(({ title }) => title.toLowerCase() === place().view) ?? VIEWS[0];

function content(): Child {
  const [students, current] = [inSection(), currentView()];
  const tabs = VIEWS.map((one) => {
    const text = [one.title, one.count && h("span.count", number(one.count(students)))];
    return { to: view(one.title.toLowerCase()), text, current: one === current };
  });
  const made = `For staff only · ${when(report.madeAt)} ${timeZone}`;
  return [
    h(
      "header.top",
      h(
        "div",
        h("h1", pageName()),
        choices("tabs", "Views", tabs),
        extras.status?.() ?? h("p.quiet", made),
        sectionMenu(),
      ),
    ),
    h("main.stack", students.length > 0 ? current.show(students) : empty("There are no students here.")),
  ];
}

const page = document.getElementById("page") as HTMLElement;
page.tabIndex = -1;
document.body.append(panel);

let drawn: string | undefined;

/** The view is left alone while only the panel changes, so closing the panel returns to the same spot. */
export function draw(afresh = false): void {
  const isElsewhere = drawn !== viewAddress();
  if (afresh || isElsewhere || (!panel.open && place().student === undefined)) redraw(page, content);
  drawn = viewAddress();
  if (isElsewhere) scrollTo(0, memory.get(drawn) ?? 0);
  document.title = `${drawPanel() ?? currentView().title} · ${pageName()}`;
}

history.scrollRestoration = "manual";
addEventListener("scroll", () => drawn === viewAddress() && memory.set(viewAddress(), scrollY));
// Typing in the search box changes the address, and draws only its own table.
addEventListener("input", () => (drawn = viewAddress()));
addEventListener("hashchange", () => draw());
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || (event.target as Element).matches("input, select, textarea"))
    return;
  if (panel.open) {
    if (event.key === "j" || event.key === "k") stepBy(event.key === "j" ? 1 : -1);
  } else if (event.key === "/") {
    event.preventDefault();
    if (place().view !== "students") {
      history.pushState(null, "", address(view("students")));
      draw();
    }
    page.querySelector("input")?.select();
  }
});
