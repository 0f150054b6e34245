import path from "node:path";
import { type Course, defaultCourse } from "../../../grader/staff/course/index.ts";
import { histogram } from "../../../grader/staff/grade/summary.ts";
import type { Source } from "../../../grader/staff/intake/sources.ts";
import type { Handed } from "../../../grader/staff/records/index.ts";
import { bookOf, enrol, marksOf } from "../../../grader/staff/records/book.ts";
import { tally } from "../../../grader/staff/records/tally.ts";
import { resultFor, update } from "../../../grader/staff/records/update.ts";
import type { Graded } from "../../../grader/engine/results.ts";
import { scratch } from "../support/cli.ts";
import { type Files, write } from "./support.ts";

const day = (n: number) => `2027-02-${10 + n}T06:00:00.000Z`;
/** Due just before day 1. */
const COURSE: Course = {
  ...defaultCourse(),
  deadlines: { cp2: "2027-02-10T23:59:59.999Z" },
  late: { percentPerDay: 10, graceMinutes: 0 },
};

type Run = Partial<Handed> & { score?: number; kind?: Source["kind"]; status?: Graded["status"] };

function after(runs: Run[], course = COURSE) {
  const book = bookOf(scratch(), course, undefined);
  const [record] = enrol(book, [{ id: "007", aliases: ["ada"] }]);
  for (const { score = 0, kind = "latest", status = "graded", ...handed } of runs) {
    const check = { id: "cp2/a", title: "", hidden: false, bonus: false, maxScore: 40, score, message: "" };
    const graded: Graded = {
      status,
      notes: {},
      checks: [{ ...check, status: status === "graded" ? "passed" : "unavailable" }],
    };
    update(
      record,
      resultFor("cp2", { source: "repo", work: `w${score}`, collectedAt: day(9), ...handed }, graded, course),
      kind,
      course,
    );
  }
  tally(record, course, []);
  return { book, record };
}

const late = (n: number) => ({ submitted: { from: "roster", at: day(n) } }) as const;
const LATE = { submitted: { from: "canvas-late" }, kind: "files" } as const;
const GONE = { status: "unreadable", problem: "it is not there", work: undefined } as const;
const commits = [{ id: "", date: day(3), author: "", subject: "", files: [] }];

test.each<[string, Run[], number | null, RegExp]>([
  ["unreadable is no zero", [GONE], null, /could not be read: it is not there/],
  ["an earlier result outlives an unreachable repo", [{ score: 30 }, GONE], 30, /earlier result stands.*not there/],
  ["and a grader's fault", [{ score: 30 }, { status: "grader-error" }], 30, /earlier result stands.*broke/],
  ["the warning goes when the repo is back", [{ score: 30 }, GONE, { score: 30 }], 30, /^$/],
  ["a first collection proves nothing", [{ score: 30, collectedAt: day(5) }], 30, /^$/],
  [
    "nor does a commit's date",
    [{ score: 30, history: { status: "available", head: "", partial: false, commits } }],
    30,
    /dated after.*no penalty/,
  ],
  ["a change since before the deadline may be on time", [{ score: 30, collectedAt: day(0) }, { score: 20 }], 20, /^$/],
  [
    "a change since after it is late",
    [{ score: 20, collectedAt: day(1) }, { score: 20, collectedAt: day(2) }, { score: 40 }],
    32,
    /at least 2 days/,
  ],
  [
    "a folder that staff mended is not",
    [
      { score: 20, kind: "files" },
      { score: 40, kind: "files" },
    ],
    40,
    /^$/,
  ],
  ["late work never lowers a grade", [{ score: 38 }, { score: 40, ...late(1) }], 38, /came late and earns no more/],
  ["a time that is given afterwards counts", [{ score: 40 }, { score: 40, ...late(2) }], 32, /2 days late, costing 8/],
  [
    "a penalty outlives a run without times",
    [
      { score: 30, ...late(1) },
      { score: 40, kind: "files" },
    ],
    36,
    /1 day late/,
  ],
  ["Canvas's mark is one day", [{ score: 40, ...LATE }], 36, /LATE.*1 day/],
  ["but not before the deadline", [{ score: 40, ...LATE, collectedAt: day(0) }], 40, /LATE.*no penalty/],
])("%s", (_, runs, total, warning) => {
  const { record } = after(runs);
  expect([record.total, record.warnings.join()]).toEqual([total, expect.stringMatching(warning)]);
});

test("an extension under any of a student's names lifts the penalty", () => {
  const course = { ...COURSE, extensions: [{ student: "Ada", checkpoint: "cp2", until: day(2) }] };
  expect([LATE, late(2), late(3)].map((run) => after([{ score: 40, ...run }], course).record.total)).toEqual([
    40, 40, 36,
  ]);
});

test("a result that is replaced stays on record", () => {
  const { record } = after([
    { score: 30, commit: "a", kind: "files" },
    { score: 10, kind: "files" },
  ]);
  expect(record.checkpoints[0]).toMatchObject({ score: 10, replaced: [{ score: 30, commit: "a", work: "w30" }] });
});

test("a roster that comes later takes over the records that it names", () => {
  const book = bookOf("", COURSE, undefined);
  const [ada, bo] = enrol(book, [{ id: "Ada" }, { id: "examplebo_12", canvasId: "12" }, { id: "cy" }]);
  const [first, second] = enrol(book, [
    { id: "u1", aliases: ["ada"] },
    { id: "u2", canvasId: "12", aliases: [] },
  ]);
  expect([first === ada, second === bo]).toEqual([true, true]);
  expect(book.results.submissions.map(({ id }) => id)).toEqual(["cy", "u1", "u2"]);
});

test("any id gets a feedback file of its own", () => {
  const ids = ["Ada", "ada", "../ada", "CON", "__proto__", "a/b", "a:b", ".."];
  const files = enrol(
    bookOf("", COURSE, undefined),
    ids.map((id) => ({ id })),
  ).map(({ feedback }) => feedback);
  expect(files).toEqual(
    ["Ada", "ada~2", "_.._ada", "_CON", "__proto__", "a_b", "a_b~2", "_.."].map((name) => `feedback/${name}.txt`),
  );
});

describe("marks", () => {
  async function marked(files: Files, run: Run = { score: 30, ...late(1) }) {
    const { book, record } = after([run]);
    write(path.join(book.outDir, "marks"), files);
    tally(record, COURSE, (await marksOf(book)).get(record) ?? []);
    return [record.total, record.maxTotal];
  }

  test("from several markers go into the total, however they were saved", async () => {
    const files = {
      "a.csv": "Marks\nID;Write-up;Marker\n7;7,5;TA",
      "b.csv": "login,review,writeup\nADA,9,",
      "~$a.csv": "lock",
    };
    expect(await marked(files)).toEqual([27 + 7.5 + 9, 60]);
  });

  test("an override is the final grade, also for work that could not be read", async () => {
    expect(await marked({ "a.csv": "id,cp2\n007,35" })).toEqual([35, 40]);
    expect(await marked({ "a.csv": "id,cp2\n007,0" }, GONE)).toEqual([0, 40]);
  });

  test.each<[Files, RegExp]>([
    [{ "a.csv": "id,review\nbob,1" }, /line 2: "bob" is not the id/],
    [{ "a.csv": "id,review\nada,11" }, /review is "11", which is not a number from 0 to 10/],
    [{ "a.csv": "id,review\nada,07-Oct" }, /not a number/],
    [{ "a.csv": "id,review\nada,7,5" }, /more cells than headings/],
    [{ "a.csv": "id,review,wirteup\nada,1,2" }, /a number under "wirteup"/],
    [{ "a.csv": "id,review\nada,1", "b.csv": "id,review\n007,2" }, /review for 007 is 2, but a.csv has 1/],
    [{ "a.xlsx": "" }, /this is a workbook/],
  ])("%j is refused", async (files, message) => {
    await expect(marked(files)).rejects.toThrow(message);
  });
});

test("the histogram gives the mean and the median, and shows one student beside many", () => {
  const [title, ...lines] = histogram([0, ...Array(79).fill(1)]).split("\n");
  expect(title).toMatch(/mean 99%, median 100%/);
  expect(lines[0]).toMatch(/^ +80 ┼ {54}╭─{5}╮/);
  expect(lines.at(-4)).toMatch(/^ +10 ┤╭─{5}╮/);
  expect(lines.at(-1)).toMatch(/^students +1 +79$/);
});
