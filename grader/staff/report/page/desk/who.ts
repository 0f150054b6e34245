// Goes to one student's answer or review. Students come to a review in no fixed order.
import { type Child, h } from "../dom.ts";
import { searchFor } from "../listing.ts";
import { count, inSection } from "../parts.ts";
import { address } from "../place.ts";
import { report } from "../report.ts";
import { drafts, field, form } from "./acts.ts";
import { spot, stopsOf } from "./tasks.ts";

/** Why the last search went nowhere. It is shown once. */
let problem: string | undefined;

function goToTyped(): void {
  const typed = drafts.get("who")?.trim() ?? "";
  drafts.delete("who");
  if (!typed) return;
  const [exact, isSought] = [report.students.find(({ id }) => id === typed), searchFor(typed)];
  const found = exact ? [exact] : report.students.filter((student) => isSought(student));
  if (found.length !== 1) return void (problem = `${count(found.length, "student")} match "${typed}".`);
  const [[student], { task }, before] = [found, spot(), location.hash];
  const section = inSection().includes(student) ? {} : { section: student.section ?? "" };
  history.replaceState(null, "", address({ ...section, task: task.id, whose: student.id, row: undefined }));
  if (stopsOf(task).some(({ students }) => students.includes(student))) return;
  // The next key must not mark whoever is first in that section.
  history.replaceState(null, "", before);
  problem = `${student.id} has no write-up on record.`;
}

export function whoField(): Child {
  const said = problem && h("p.warn", { role: "alert" }, problem);
  problem = undefined;
  const box = field("who", { id: "who", "aria-label": "Go to a student", placeholder: "Go to a student  ( w )" });
  return [form("find", goToTyped, box), said];
}
