import { jest } from "@jest/globals";
import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { keepWork } from "../../../grader/staff/records/index.ts";
import { writeReport } from "../../../grader/staff/report/index.ts";
import { Store } from "../../../grader/staff/report/store.ts";
import { MOST_CHARACTERS, workShower } from "../../../grader/staff/report/works.ts";
import { KIT } from "../../../grader/here.ts";
import { withoutTerminalCodes } from "../../../grader/engine/terminal-codes.ts";
import { failed, readReport, reportOn, resultsOf } from "./class.ts";

const times = (html, text) => html.split(text).length - 1;

test("a row has the grades, statuses and mistakes, and the detail has what only staff may see", async () => {
  const checks = {
    "cp2/binary/hidden": failed("overflow", { detail: "Range [7, 9)" }),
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
    { check: 1, label: "overflow", detail: "Range [7, 9)" },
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
  expect(filesOf(39).map(({ content }) => stored[content])).toEqual(["39", plot.toString("base64"), "the same\ncode"]);
});

test("each checkpoint keeps the files that it was graded on", async () => {
  const { results, outDir } = resultsOf([{ id: "ada", files: { "a.ts": "early" } }]);
  const contents = new Map([["a.ts", Buffer.from("late")]]);
  results.submissions[0].checkpoints[1].work = keepWork(outDir, { contents, refused: new Map() });
  const { stored, filesOf } = readReport(await writeReport(results, outDir));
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

test("past the size limit a new picture is left out with a note, while code and known pictures stay", async () => {
  const pictures = ["first!", "second", "first!"];
  const { results, outDir } = resultsOf(
    pictures.map((plot, n) => ({ id: `s${n}`, files: { "a.ts": `${n}`, "plot.png": plot } })),
  );
  const store = new Store(() => {});
  const put = jest.spyOn(store, "put");
  const show = await workShower(outDir, store, 10);
  const lists = results.submissions.map(({ checkpoints }) => show(checkpoints[0].work) && put.mock.lastCall[0]);
  expect(lists.map((files) => files.map(({ content }) => content !== undefined))).toEqual([
    [true, true],
    [true, false],
    [true, true],
  ]);
  expect(lists[1][1].note).toMatch(/no room for more pictures/);
});

test("no text can end the element that holds it", async () => {
  const text = "</script><!--<script>\u2028";
  const { html, summary } = await reportOn([{ id: text, files: { "a.ts": text }, warnings: [text] }]);
  expect(summary.students[0].id).toBe(text);
  expect([times(html, "</script"), times(html, "<!--")]).toEqual([2, 0]);
});

test("a report that cannot be finished leaves the earlier one whole, and removed files cost only the code", async () => {
  const { results, outDir } = resultsOf([{ id: "ada", files: { "a.ts": "1" } }]);
  const { file, html } = readReport(await writeReport(results, outDir));
  await expect(
    writeReport({ ...results, submissions: [{ ...results.submissions[0], warnings: [1n] }] }, outDir),
  ).rejects.toThrow(/BigInt/);
  expect(readFileSync(file, "utf8")).toBe(html);
  rmSync(path.join(outDir, "work"), { recursive: true });
  const again = readReport(await writeReport(results, outDir));
  expect([again.filesOf(0), again.summary.students[0].total.score]).toEqual([undefined, 20]);
});
