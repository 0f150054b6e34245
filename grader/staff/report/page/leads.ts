import type { Lead, Row } from "../data.ts";
import { type Child, h } from "./dom.ts";
import { paged } from "./memory.ts";
import { bar, card, empty, number, people } from "./parts.ts";
import { link, PANEL, place, view, without } from "./place.ts";
import { report } from "./report.ts";
import { sideBySide, sideName, whoWasFirst } from "./side-by-side.ts";

const KINDS: [kind: Lead["kind"], title: string, note: string][] = [
  ["copy", "Alike in rare ways", "Strongest first. Names, layout, comments and the stubs are not compared."],
  ["shared", "Shared, though personal", "Each of these should belong to one student."],
  ["not-theirs", "Not the submitter's", "Often only a nickname. A roster gives more names to compare with."],
];

const studentsIn = (lead: Lead): Row[] => lead.students.map((position) => report.students[position]);

/** It names a lead in the address, and lasts from one report to the next. */
const keyOf = ({ sides = [] }: Lead): string =>
  JSON.stringify(sides.map(({ source, students }) => source ?? report.students[students[0]].id));

/** A lead that crosses sections is shown whole in each. */
export function leadsAbout(students: Row[]): Lead[] {
  const wanted = new Set(students);
  return report.leads.filter((lead) => studentsIn(lead).some((student) => wanted.has(student)));
}

/** On a student's own panel, only the others are named. */
export function leadEntry(lead: Lead, reader?: Row): HTMLElement {
  const { text, sides, strength = 0 } = lead;
  if (!sides)
    return h(
      "li",
      h("p", text),
      people(
        studentsIn(lead).filter((student) => student !== reader),
        "code",
      ),
    );
  const pair = link(
    "a",
    view("leads", { ...without(PANEL), lead: keyOf(lead) }),
    sides.map((side, at) => [at > 0 && " and ", h("bdi", sideName(side))]),
  );
  return h(
    "li",
    h("div", pair),
    h("b", { title: "Strength: about how many runs these two have and nobody else has" }, number(strength)),
    bar(["lead", strength / (report.leads[0].strength || 1)]),
    h("p.quiet", `${text}. `, whoWasFirst(sides)),
  );
}

export function leadsView(students: Row[]): Child {
  const open = place().lead && report.leads.find((lead) => keyOf(lead) === place().lead);
  if (open) return sideBySide(open);
  const leads = leadsAbout(students);
  const cards = KINDS.map(([kind, title, note]) => {
    const [list, found] = [
      h(kind === "copy" ? "ol.ranked" : "ul.entries.split"),
      leads.filter((lead) => lead.kind === kind),
    ];
    return (
      found.length > 0 &&
      card(
        title,
        note,
        list,
        paged(kind, list, found, (lead) => leadEntry(lead), 20),
      )
    );
  });
  return [
    h("p.quiet", "These are leads, not findings. None changes a grade."),
    leads.length > 0 ? cards : empty("No work is unusually alike, and nothing personal is shared."),
  ];
}
