import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { keepWork } from "../../../grader/staff/records/kept-work.ts";
import type { Store } from "../../../grader/staff/report/store.ts";
import { MOST_CHARACTERS, Works } from "../../../grader/staff/report/works.ts";
import { KIT } from "../../../grader/here.ts";
import { withoutTerminalCodes } from "../../../grader/engine/terminal-codes.ts";
import { MISTAKES } from "../../../grader/units/guessing/judge/mistakes.ts";
import { failed, gradesOf, reportOf, reportOn } from "./class.ts";

const times = (html, text) => html.split(text).length - 1;

test("a row has the grades, statuses and mistakes, and the detail has what only staff may see", async () => {
  const checks = {
    "cp2/binary/hidden": failed("overflow", { detail: "Range [7, 9)", file: "guessing/middle.ts" }),
    "cp3/optimal/mean": { figure: 0 },
  };
  const marks = [{ item: "review", score: 7, maxScore: 10, file: "sam.csv" }];
  const { summary, stored, html } = await reportOn([
    { id: "ada", checks, marks },
    { id: "bo", unreadable: true },
  ]);
  const [ada, bo] = summary.students;
  expect(summary.columns.map(({ id }) => id)).toEqual(["cp2", "cp3", "review"]);
  expect(ada).toMatchObject({
    statuses: "pfpp",
    grades: [{ score: 5 }, { score: 10 }, { score: 7 }],
    figures: [{ check: 3, figure: 0 }],
  });
  expect(stored[ada.detail].remarks.map((one) => stored[one])).toMatchObject([
    { check: 1, label: "overflow", detail: "Range [7, 9)", file: "guessing/middle.ts" },
  ]);
  expect(bo).toMatchObject({
    statuses: "----",
    total: { score: null },
    grades: [{ score: null }, { score: null }, null],
  });
  expect(html).not.toContain("the secret seed");
});

test("what students have in common is stored once, whatever their line endings", async () => {
  const plot = Buffer.from("the same picture");
  const students = Array.from({ length: 40 }, (_, n) => ({
    id: `s${n}`,
    checks: { "cp2/binary/finds": failed("x", { message: "the same message" }) },
    files: { "own.ts": `${n}`, "same.ts": n % 2 ? "the same\ncode" : "\uFEFFthe same\r\ncode\r\n", "plot.png": plot },
    notes: { answers: [{ question: "Why?", answer: "the same answer" }] },
  }));
  const { html, stored, filesOf } = await reportOn(students);
  const shared = ["the same message", "the same\\ncode", "the same answer", plot.toString("base64")];
  expect(shared.map((text) => times(html, text))).toEqual([1, 1, 1, 1]);
  expect(filesOf(39).map(({ content }) => stored[content])).toEqual([
    "39",
    `data:image/png;base64,${plot.toString("base64")}`,
    "the same\ncode",
  ]);
});

test("each checkpoint keeps the files that it was graded on", async () => {
  const grades = gradesOf([{ id: "ada", files: { "a.ts": "early" } }]);
  const { results, outDir } = grades;
  const contents = new Map([["a.ts", Buffer.from("late")]]);
  results.submissions[0].checkpoints[1].work = keepWork(outDir, { contents, refused: new Map() });
  const { stored, filesOf } = await reportOf(grades);
  expect([0, 1].map((checkpoint) => stored[filesOf(0, checkpoint)[0].content])).toEqual(["early", "late"]);
});

test("stubs are marked, refused files are named, and a transcript loses its codes and is cut short", async () => {
  const files = {
    "a.txt": `\x1b]0;title\x07\x1b[1;32m$\x1b[0m ls\u202e\n${"x".repeat(MOST_CHARACTERS)}`,
    "guessing/binary.ts": readFileSync(path.join(KIT, "starter/guessing/binary.ts")),
  };
  const { stored, filesOf } = await reportOn([{ id: "ada", files, refused: { "b.ts": "is a symbolic link" } }]);
  const [transcript, stub, link] = filesOf(0);
  expect(stored[transcript.content]).toMatch(/^\$ ls\uFFFD\nx{65000,65535}$/);
  expect(transcript.note).toMatch(/first 64 KB/);
  expect([transcript.isStub, stub.isStub]).toEqual([undefined, true]);
  expect(link).toEqual({ path: "b.ts", isPicture: false, note: "is a symbolic link" });
});

test("a transcript of escape codes that never end is read in linear time", () => {
  const endless = ["\x1b[", "\x1b", "\x1b]"].map((start) => `${start}${";#".repeat(1e6)}é\n`).join("");
  expect(withoutTerminalCodes(`${endless}\x1b(B\x1b[?2004hls`).slice(-3)).toBe("\nls");
});

test("a picture that the page has no room for lies beside it, and text that it has no room for gets a note", () => {
  const pictures = ["first!", "second", "first!"];
  const { results, outDir } = gradesOf(
    pictures.map((plot, n) => ({ id: `s${n}`, files: { "a.ts": `${n}`, "plot.png": plot } })),
  );
  const stored = [];
  const works = new Works(outDir, { put: (value) => stored.push(value) - 1 } as Store, { pictures: 10, text: 2 });
  const lists = results.submissions.map(({ checkpoints }) => stored[works.open(checkpoints[0].work).show()]);
  const [inside, beside, again] = lists.map(([, plot]) => stored[plot.content]);
  expect([inside, again]).toEqual(Array(2).fill(`data:image/png;base64,${btoa("first!")}`));
  expect([readFileSync(path.join(outDir, beside), "utf8"), readdirSync(path.join(outDir, "pictures")).length]).toEqual([
    "second",
    1,
  ]);
  expect(lists.map(([code]) => stored[code.content] ?? code.note)).toEqual([
    "0",
    "1",
    expect.stringMatching(/no room/),
  ]);
});

test("each attempt is there, with the due date after an extension, and why it counted", async () => {
  const course = {
    deadlines: { cp2: "2027-02-01T00:00:00Z" },
    extensions: [{ student: "ada", checkpoint: "cp2", until: "2027-02-03T00:00:00Z" }],
    late: { percentPerDay: 10, graceMinutes: 0 },
  };
  const { summary, stored } = await reportOn([{ id: "ada", submitted: "2027-02-03T12:00:00Z" }], course);
  expect(stored[summary.students[0].detail].checkpoints[0]).toMatchObject({
    ...{
      due: "2027-02-03T00:00:00Z",
      extendedFrom: "2027-02-01T00:00:00Z",
      reason: expect.stringMatching(/1 day late/),
    },
    attempts: [{ score: 10, daysLate: 1, final: 9, counted: true }],
  });
});

test("a misconception is a sentence, its own or else the mistake's summary", async () => {
  const failure = { subject: "Your code", mistake: { label: "throws", summary: "threw an error" } };
  const checks = {
    "cp2/binary/finds": failed("ignores-min"),
    "cp2/binary/hidden": failed("throws", { failure, file: "guessing/binary.ts" }),
  };
  const { summary } = await reportOn([{ id: "ada", checks }]);
  expect(summary.students[0].mistakes.map(({ label }) => label)).toEqual([
    "They assume that the range starts at 0.",
    "binary threw an error.",
  ]);
  const sentences = JSON.parse(readFileSync(path.join(KIT, "tests/hidden/guessing/misconceptions.json"), "utf8"));
  expect(Object.keys(MISTAKES).filter((label) => !sentences[label])).toEqual([]);
});

test.each(["cp2/notes.md", "notes.md"])("a rubric's question is answered under its heading in %s", async (answer) => {
  const row = (title) => ({ key: `notes/${title}`, title, answer, levels: [{ score: 1, text: "" }] });
  const files = {
    [answer]: "# Notes\n## WHY?\nSince\n```\n# so\n```\n### More\nand more\n## How\n\n## Else\nno",
  };
  const { summary, stored } = await reportOn([{ id: "ada", files }], { rubrics: { notes: [row("Why"), row("How")] } });
  expect(summary.students[0].answers.map(({ question, text }) => [summary.questions[question], stored[text]])).toEqual([
    ["Why", "Since\n```\n# so\n```\n### More\nand more"],
    ["How", ""],
  ]);
});

test("the report is written again only when something in it has changed, or it has been touched", async () => {
  const grades = gradesOf([{ id: "ada", files: { "a.ts": "1" } }]);
  const written = async () => statSync((await reportOf(grades)).file, { bigint: true }).mtimeNs;
  const times = [await written()];
  grades.results.submissions[0].checkpoints[0].seen[0].until = "2027-03-01T00:00:00Z";
  expect(await written()).toBe(times[0]);
  for (const change of [
    () => (grades.results.submissions[0].checks[0].message = "A tip"),
    () => (grades.course.byHand = { essay: 5 }),
    () => rmSync(path.join(grades.outDir, "leads.csv")),
  ]) {
    change();
    times.push(await written());
  }
  expect(new Set(times).size).toBe(4);
});

test("no text can end the element that holds it", async () => {
  const text = "</script><!--<script>\u2028";
  const { html, summary } = await reportOn([{ id: text, name: text, files: { "a.ts": text } }]);
  expect(summary.students[0].id).toBe(text);
  expect([times(html, "</script"), times(html, "<!--")]).toEqual([times(html, "\n<script"), 0]);
});

test("a report that cannot be finished leaves the earlier one whole, and removed files cost only the code", async () => {
  const grades = gradesOf([{ id: "ada", files: { "a.ts": "1" } }]);
  const { file, html } = await reportOf(grades);
  const broken = { ...grades.results, submissions: [{ ...grades.results.submissions[0], name: 1 }] };
  await expect(reportOf({ ...grades, results: broken })).rejects.toThrow(/not a function/);
  expect(readFileSync(file, "utf8")).toBe(html);
  rmSync(path.join(grades.outDir, "work"), { recursive: true });
  const again = await reportOf(grades);
  expect([again.filesOf(0), again.summary.students[0].total.score]).toEqual([undefined, 20]);
});
