// One student's grades, and what each check had to say.
import type { Detail, Remark, Row, ShownFile } from "../data.ts";
import { type Child, h } from "./dom.ts";
import { leadEntry, leadsAbout } from "./leads.ts";
import { badge, count, gradeOf, number, outOf, STATUS_WORDS, when } from "./parts.ts";
import { link, place } from "./place.ts";
import { load, report } from "./report.ts";

/** The file that a message names, or else the one that the check is named after. */
function fileFor(id: string, message: string, files: ShownFile[]): string | undefined {
  const paths = files.flatMap(({ path, isPicture }) => (isPicture ? [] : path));
  return (
    paths.find((path) => message.includes(path)) ?? paths.find((path) => `/${path}`.includes(`/${id.split("/")[1]}.`))
  );
}

function entry({ check, status, score, maxScore, label, message, detail }: Remark, files: ShownFile[]): HTMLElement {
  const { id, title, hidden, bonus } = report.checks[check];
  const file = fileFor(id, detail ?? message, files);
  const tags = [
    h("code", id),
    label && ` · ${label}`,
    file && [" · ", link("a", { tab: "code", file, version: id.split("/")[0] }, file)],
    hidden && badge("plain", "hidden"),
    bonus && badge("plain", "bonus"),
  ];
  const head = h(
    "div.remark",
    badge(status, STATUS_WORDS[status]),
    h("div", h("h4", title), h("p.quiet", tags)),
    h("span.quiet", outOf({ score, maxScore })),
  );
  if (status === "blocked" || status === "todo") return h("li", head, h("p.quiet.story", message.split("\n")[0]));
  const told = h("pre.story", message);
  return h(
    "li",
    head,
    detail
      ? [h("p.caption", "The student sees"), told, h("p.caption", "For staff only"), h("pre.story.staff", detail)]
      : told,
  );
}

function checkpointPart(student: Row, checkpoint: Detail["checkpoints"][number], remarks: Remark[]): HTMLElement {
  const { id, status, score, penalty, daysLate, source, commit, gradedAt, submitted } = checkpoint;
  const mine = remarks.filter(({ check }) => report.checks[check].id.startsWith(`${id}/`));
  const knockOn = mine.filter(({ status }) => status === "blocked" || status === "todo");
  const told = mine.filter((remark) => !knockOn.includes(remark));
  const files = checkpoint.files === undefined ? [] : load(checkpoint.files);
  const facts = [
    daysLate > 0 && `${number(score)} less ${number(penalty)} for ${count(daysLate, "day")} late`,
    submitted?.from === "roster" && `handed in ${when(submitted.at)}`,
    status === "graded" && `graded ${when(gradedAt)}`,
    commit && `commit ${commit.slice(0, 10)}`,
    source,
  ];
  const title = report.columns.find((column) => column.id === id)?.title;
  const open = knockOn.some(({ check }) => report.checks[check].id === place().check);
  return h(
    "section.part",
    h("h3", h("span", id, h("span.quiet", ` ${title}`)), h("span", outOf(gradeOf(student, id) ?? checkpoint))),
    h("p.quiet", facts.filter(Boolean).join(" · ")),
    status === "graded" && mine.length === 0 && h("p.good", "Every check passed."),
    told.length > 0 &&
      h(
        "ul.entries",
        told.map((remark) => entry(remark, files)),
      ),
    knockOn.length > 0 &&
      h(
        "details",
        { open },
        h("summary", `${count(knockOn.length, "check")} waiting or not written`),
        h(
          "ul.entries",
          knockOn.map((remark) => entry(remark, files)),
        ),
      ),
  );
}

export function resultsOf(student: Row, { checkpoints, marks, remarks, feedback }: Detail): Child {
  const [leads, loaded] = [leadsAbout([student]), remarks.map(load)];
  return [
    student.warnings.length > 0 &&
      h(
        "ul.notice.warning",
        student.warnings.map((warning) => h("li", warning)),
      ),
    leads.length > 0 &&
      h(
        "details.notice",
        h("summary", `${count(leads.length, "lead")} to look into`),
        h(
          "ul.entries",
          leads.map((lead) => leadEntry(lead, student)),
        ),
      ),
    checkpoints.map((checkpoint) => checkpointPart(student, checkpoint, loaded)),
    marks.map((mark) => {
      const how = `${mark.override ? "Overridden" : "Marked"} in ${mark.file}`;
      return h(
        "section.part",
        h("h3", h("span", mark.item), h("span", outOf(mark))),
        h("p.quiet", how),
        mark.comment && h("p.prose", mark.comment),
      );
    }),
    h(
      "p.quiet",
      "What the student is sent: ",
      h("a", { href: `./${feedback.split("/").map(encodeURIComponent).join("/")}` }, feedback),
    ),
  ];
}
