// The screen on which one answer, or one student's code, is marked.
import { type Child, h } from "../dom.ts";
import { codeOf, historyOf, picturesOf, versioned } from "../files.ts";
import { keepingScroll } from "../memory.ts";
import { bar, card, count, empty, nameOf, number, people } from "../parts.ts";
import { choices, place } from "../place.ts";
import { load } from "../report.ts";
import { answerOf, prose } from "../write-ups.ts";
import { act, button, drafts, field, form, key } from "./acts.ts";
import { addDraft, comments } from "./comments.ts";
import { marksOf, mine, save, state } from "./marks.ts";
import { leftIn, moveOn, moveTo, sizeOf, spot, type Spot, type Stop, stopsOf, type Task, TASKS } from "./tasks.ts";
import { whoField } from "./who.ts";

/** A comment that is typed and not yet entered goes with the mark. */
export async function give(stop: Stop, score: number | null): Promise<void> {
  const { row, students } = stop;
  const adding = addDraft(stop);
  await adding;
  if (adding && state.failed) return;
  const who = students.length > 1 ? count(students.length, "student") : nameOf(students[0]);
  const changes = students.map(({ id }) => ({ id, key: row.key, score }));
  await save(changes, score === null ? `mark taken back from ${who}` : `${number(score)} pt for ${who}`, () => {
    drafts.delete("other");
    if (score !== null) moveOn();
  });
}

export function step(by: number): void {
  const { task, stops, at } = spot();
  moveTo(task, stops[at < 0 ? 0 : Math.max(0, Math.min(stops.length - 1, at + by))]);
}

function given({ row, students: [student] }: Stop): Child {
  const [marks, whole] = [
    marksOf(student, row.key),
    row.key.includes("/") && marksOf(student, row.key.split("/")[0])[0],
  ];
  const told = marks.map(({ file, score = 0 }) => `${number(score)} in ${file}`).join(", and ");
  if (marks.length > 1)
    return h("p.notice.failed", `A clash: ${told}. Give the mark that should stand, or take yours back.`);
  if (whole)
    return h(
      "p.notice.warning",
      `${whole.file} gives ${whole.score} for all of ${whole.key}, so this row does not count.`,
    );
  return marks.length > 0 && h("p.good", `Marked ${told}`);
}

function levels(stop: Stop): Child {
  const { row, students } = stop;
  const marks = marksOf(students[0], row.key);
  const options = row.levels.map(({ score, text }, at) => {
    const attributes = {
      click: () => act(() => give(stop, score)),
      "aria-pressed": String(marks.some((mark) => mark.score === score)),
      "aria-keyshortcuts": at + 1,
    };
    return h("button.choice", attributes, key(`${at + 1}`), h("span", prose(text)), h("b", `${number(score)} pt`));
  });
  const most = row.levels[0].score;
  const other = field("other", {
    id: "other",
    type: "number",
    min: 0,
    max: most,
    step: "any",
    required: true,
    "aria-label": "Another mark",
    placeholder: "Another mark  ( m )",
  });
  const takeBack = mine(students[0], row.key).score !== null && button("Take back", "x", () => give(stop, null));
  return h(
    "div.levels",
    given(stop),
    options,
    form("other", () => give(stop, Number(drafts.get("other"))), other, takeBack),
    comments(stop),
  );
}

function answerPart({ row, students }: Stop): Child {
  const answer = answerOf(students[0], row.title);
  const { checkpoints } = load(students[0].detail);
  const version = checkpoints.findLast(
    ({ files }) => files !== undefined && load(files).some(({ isPicture }) => isPicture),
  );
  return [
    h(
      "section.card.answer",
      answer ? h("p.prose", prose(answer)) : h("p.warn", "Not answered"),
      h(
        "footer",
        students.length > 1 && h("b", `${number(students.length)} equal answers`),
        people(students, "write-up", 3),
      ),
    ),
    version?.files !== undefined &&
      h(
        "div.plot",
        picturesOf(version, load(version.files)),
        students.length > 1 && h("p.quiet", `The plot is ${nameOf(students[0])}'s.`),
      ),
  ];
}

function reviewPart({ students }: Stop): Child {
  const work = versioned(load(students[0].detail), (version, files) => {
    const written = files?.filter(({ isStub }) => !isStub);
    return [codeOf(version, written), h("div.history.stack", { tabindex: 0 }, historyOf(version, written))];
  });
  const part = h("section.card.review", people(students, "results"), work);
  // The code starts below the stub's long comment.
  const belowComment = (box: HTMLElement) => (): number => {
    const comment = [...box.querySelectorAll<HTMLElement>(".comment")].find((one) => one.textContent.startsWith("/**"));
    return comment ? comment.getBoundingClientRect().bottom - box.getBoundingClientRect().top - 40 : 0;
  };
  for (const box of part.querySelectorAll<HTMLElement>(".source, .history")) {
    keepingScroll(box, `${students[0].id} ${box.ariaLabel}`, belowComment(box));
  }
  return part;
}

/** In a review, the student's other rows stand around the one that the keys mark. */
function rubricPart({ task, stops, at }: Spot): Child {
  const rows = stops
    .filter(({ students }) => students === stops[at].students)
    .map((stop) => {
      const { row, students } = stop;
      if (task.isQuestion) return levels(stop);
      const marks = marksOf(students[0], row.key)
        .map(({ score = 0 }) => number(score))
        .join(" or ");
      const score = h("span.figure", `${marks || "–"} / ${number(row.levels[0].score)}`);
      if (stop !== stops[at])
        return h("button.line", { click: () => act(() => moveTo(task, stop)) }, h("span", row.title), score);
      return h(
        "div.current",
        h("h3.line", h("span", row.title), score),
        row.asks && h("p.quiet", prose(row.asks)),
        levels(stop),
      );
    });
  return h("section.card.rubric", { "aria-label": "Rubric" }, rows);
}

function menu(current: Task): Child {
  const options = TASKS.map((task) => {
    const left = leftIn(stopsOf(task));
    const text = [h("span", task.title), left > 0 ? h("span.quiet", number(left)) : h("span.good", "✓")];
    return { to: { task: task.id, whose: undefined, row: undefined }, text, current: task === current };
  });
  const keys = [
    ["j k", "next, previous"],
    ["n p", "question"],
    ...(current.isQuestion ? [] : [["h l", "file"]]),
    ["v", "section"],
    ["e", "mend a comment"],
  ];
  const list = choices("menu", "What to mark, and how much is left", options);
  // On a narrow screen the list is one line, which scrolls.
  queueMicrotask(() => (list.scrollLeft = (list.querySelector("[aria-current]") as HTMLElement).offsetLeft - 60));
  return h(
    "div.tasks",
    list,
    whoField(),
    h(
      "ul.keys",
      keys.map(([names, does]) => h("li", names.split(" ").map(key), does)),
    ),
  );
}

export const leftToMark = (): number => TASKS.reduce((total, task) => total + leftIn(stopsOf(task)), 0);

export function marking(): Child {
  if (!state.news) return empty("Reading the marks.");
  const here = spot();
  const { task, stops, at } = here;
  const [stop, left] = [stops[at], leftIn(stops)];
  // From here on the address names the stop, so that another marker's work cannot move it under this marker's eyes.
  if (stop) moveTo(task, stop);
  const progress = h(
    "div.progress",
    bar(["passed", 1 - left / (sizeOf(stops) || 1)]),
    h("span", `${number(left)} of ${number(sizeOf(stops))} left`),
  );
  const steps = h(
    "div.steps",
    button("Previous", "k", () => step(-1), at <= 0),
    button(stop ? "Next" : "Look through", "j", () => step(1), stops.length === 0 || at === stops.length - 1),
  );
  const head = h(
    "header",
    h("div", h("h2", task.title), task.isQuestion && h("p", prose(task.rows[0].asks ?? ""))),
    progress,
    steps,
  );
  const where = place().section === undefined ? "" : " in this section";
  const finished =
    stops.length === 0
      ? `Nobody${where} has been graded on this yet.`
      : leftToMark() > 0
        ? `All of these are marked${where}.`
        : `Everything is marked${where}.`;
  const work = stop
    ? [h("div.stack.work", task.isQuestion ? answerPart(stop) : reviewPart(stop)), rubricPart(here)]
    : card("", undefined, empty(finished));
  return h(task.isQuestion ? "div.desk" : "div.desk.reviewing", menu(task), head, work);
}
