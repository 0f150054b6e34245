import type { Lead, Row } from "../data.ts";
import { type Child, h, paged } from "./dom.ts";
import { card, empty, people } from "./parts.ts";
import { report } from "./report.ts";

const KINDS: [kind: Lead["kind"], title: string, note: string][] = [
  ["solutions", "The same as the solutions", "Line endings, pictures and untouched stubs are not compared."],
  ["identical", "The same as each other", "Check first that it is not one student who handed in twice."],
  ["shared", "Shared, though personal", "Each of these should belong to one student."],
  ["not-theirs", "Not the submitter's", "Often only a nickname. A roster gives more names to compare with."],
];

const studentsIn = (lead: Lead): Row[] => lead.students.map((position) => report.students[position]);

/** A lead that crosses sections is shown whole in each. */
export function leadsAbout(students: Row[]): Lead[] {
  const wanted = new Set(students);
  return report.leads.filter((lead) => studentsIn(lead).some((student) => wanted.has(student)));
}

/** On a student's own panel, only the others are named. */
export function leadEntry(lead: Lead, reader?: Row): HTMLElement {
  return h(
    "li",
    h("p", lead.text),
    people(
      studentsIn(lead).filter((student) => student !== reader),
      "code",
    ),
  );
}

export function leadsView(students: Row[]): Child {
  const leads = leadsAbout(students);
  const cards = KINDS.map(([kind, title, note]) => {
    const [list, found] = [h("ul.entries.split"), leads.filter((lead) => lead.kind === kind)];
    return (
      found.length > 0 &&
      card(
        title,
        note,
        list,
        paged(list, found, (lead) => leadEntry(lead), 20),
      )
    );
  });
  return [
    h(
      "p.quiet",
      "These are leads, not findings. None changes a grade, and work that was copied and then edited is not found.",
    ),
    leads.length > 0 ? cards : empty("No identical work, and nothing personal is shared."),
  ];
}
