// One student's grades, and what each check had to say.
import type { Detail, Remark, Row } from "../data.ts";
import { type Child, h, heads } from "./dom.ts";
import { extras } from "./extras.ts";
import { leadEntry, leadsAbout } from "./leads.ts";
import { badge, count, gradeOf, number, outOf, STATUS_WORDS, when } from "./parts.ts";
import { link, place } from "./place.ts";
import { load, report } from "./report.ts";

type Checkpoint = Detail["checkpoints"][number];

function entry({ check, status, score, maxScore, label, message, detail, file }: Remark, student: Row): HTMLElement {
  const { id, title, hidden, bonus } = report.checks[check];
  const tags = [
    h("code", id),
    file && [" · ", link("a", { tab: "code", file, version: id.split("/")[0] }, file)],
    hidden && badge("plain", "hidden"),
    bonus && badge("plain", "bonus"),
  ];
  const head = h(
    "div.remark",
    badge(status, STATUS_WORDS[status]),
    h("div", h("h4", title), h("p.quiet", tags), label && h("p", label)),
    h("span.quiet", outOf({ score, maxScore })),
  );
  if (status === "blocked" || status === "todo") return h("li", head, h("p.quiet.story", message.split("\n")[0]));
  const told = h("pre.story", message);
  return h(
    "li",
    head,
    detail
      ? [
          h("p.caption", "The student sees"),
          told,
          h("p.caption", "For staff only"),
          h("pre.story.staff", { tabindex: 0 }, detail),
        ]
      : told,
    status === "failed" &&
      h(
        "div.story.replay",
        h("p.quiet", "Run it again, in the sandbox: ", h("code", `${load(student.detail).replay} ${id}`)),
        extras.replay?.(student, id),
      ),
  );
}

function attemptsAt({ attempts = [], due, extendedFrom, reason }: Checkpoint): Child {
  const rows = attempts.map(
    ({ madeAt, evidence, collectedAt, score, daysLate, penalty, final, counted, commit }, at) => {
      const made = [
        madeAt ? `${when(madeAt)}, ${evidence}` : evidence,
        `collected ${when(collectedAt)}`,
        commit && `commit ${commit.slice(0, 10)}`,
      ];
      return h(
        counted ? "tr.counted" : "tr",
        h("td.date", at + 1, counted && [" ", badge("passed", "counted")]),
        h("td.wide", made[0], h("p.quiet", made.slice(1).filter(Boolean).join(" · "))),
        h("td.date", score === null ? "not run" : `checks ${number(score)}`),
        h("td.date", daysLate > 0 && h("span.warn", `${count(daysLate, "day")} late, −${number(penalty)}`)),
        h("td.date", h("b", final === null ? "no grade" : number(final))),
      );
    },
  );
  const table = h("table.log", heads("Attempt", "Made", "Score", "Late", "Grade"), h("tbody", rows));
  const dueOn = due && `Due ${when(due)}${extendedFrom ? `, extended from ${when(extendedFrom)}` : ""}.`;
  const words = [dueOn, reason].filter(Boolean).join(" ");
  const open = attempts.length > 1 || attempts.some(({ daysLate, counted }) => daysLate > 0 || !counted);
  return rows.length > 0 ? h("details", { open }, h("summary", words), table) : words && h("p", words);
}

function checkpointPart(student: Row, checkpoint: Checkpoint, remarks: Remark[]): HTMLElement {
  const { id, status, source } = checkpoint;
  const mine = remarks.filter(({ check }) => report.checks[check].id.startsWith(`${id}/`));
  const knockOn = mine.filter(({ status }) => status === "blocked" || status === "todo");
  const told = mine.filter((remark) => !knockOn.includes(remark));
  const title = report.columns.find((column) => column.id === id)?.title;
  const open = knockOn.some(({ check }) => report.checks[check].id === place().check);
  return h(
    "section.part",
    h("h3", h("span", id, h("span.quiet", ` ${title}`)), h("span", outOf(gradeOf(student, id) ?? checkpoint))),
    h("p.quiet", source),
    attemptsAt(checkpoint),
    status === "graded" && mine.length === 0 && h("p.good", "Every check passed."),
    told.length > 0 &&
      h(
        "ul.entries",
        told.map((remark) => entry(remark, student)),
      ),
    knockOn.length > 0 &&
      h(
        "details",
        { open },
        h("summary", `${count(knockOn.length, "check")} waiting or not written`),
        h(
          "ul.entries",
          knockOn.map((remark) => entry(remark, student)),
        ),
      ),
    extras.override?.(student, id),
  );
}

export function resultsOf(student: Row, detail: Detail): Child {
  const { checkpoints, remarks, feedback } = detail;
  const { marks, comments = [] } = extras.marked?.(student) ?? detail;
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
          "ul.entries.leads",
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
        mark.rows?.map((row) =>
          h("div.line", h("span", row.title, h("p.quiet.prose", row.comment)), h("span.figure", outOf(row))),
        ),
      );
    }),
    comments.map(({ about, text }) =>
      h("section.part", h("h3", about ? `A comment on ${about}` : "A comment"), h("p.prose", text)),
    ),
    extras.override &&
      h(
        "section.part",
        report.items.map(({ id }) => extras.override?.(student, id)),
      ),
    h(
      "p.quiet",
      "What the student is sent: ",
      h("a", { href: `./${feedback.split("/").map(encodeURIComponent).join("/")}` }, feedback),
    ),
  ];
}
