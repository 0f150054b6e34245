import { readFileSync } from "node:fs";
import path from "node:path";
import { readCourse } from "../../../grader/staff/course/course.ts";
import { applyMarks } from "../../../grader/staff/records/write.ts";
import { QUESTIONS } from "../../../grader/units/writeup/questions.ts";
import { write } from "../grade/support.ts";
import { scratch } from "../support/cli.ts";
import { COURSE, savedGrades } from "./class.ts";

const CLASS = [{ id: "ada", aliases: ["a.l@example.edu"] }, ...["bo", "cy"].map((id) => ({ id, team: "Red" }))];
const REVIEW = COURSE.rubrics.review.map(({ key }) => key).join();

/** Everyone has 20 from the checks. Gives the totals, and what people wrote in Ada's feedback. */
async function marked(files, course = {}) {
  const grades = await savedGrades(CLASS);
  Object.assign(grades.course, course);
  write(path.join(grades.outDir, "marks"), files);
  const notices = [];
  await applyMarks(grades, notices);
  const feedback = readFileSync(path.join(grades.outDir, "feedback/ada.txt"), "utf8");
  const said = feedback.match(/^(\w+, marked by hand|A comment on|From the course).*(\n {2}.*)*/gm)?.join("\n\n");
  return { totals: grades.results.submissions.map(({ total, maxTotal }) => `${total}/${maxTotal}`), said, notices };
}

test.each([
  [
    "beside one mark is about that item",
    "id,writeup,review,comment\nada,,9,Good",
    "review, marked by hand  9/10\n  Good",
  ],
  [
    "beside two marks is about neither",
    "id,writeup,review,comment\nada,8,9,Good",
    "writeup, marked by hand  8/10\n\nreview, marked by hand  9/10\n\nFrom the course staff\n  Good",
  ],
  [
    "goes with the item in its heading",
    "id,writeup,review,Review comments\nada,8,9,Good",
    "writeup, marked by hand  8/10\n\nreview, marked by hand  9/10\n  Good",
  ],
  [
    "on the work stays so when the desk marks a row or gives an override with its reason",
    "id,comment,review/trace,cp2,cp2 comment\nada,See me,3,4,Appeal",
    "cp2, marked by hand  4/10\n  Appeal\n\nFrom the course staff\n  See me",
  ],
  [
    "needs no mark",
    "id,review,comment,Comment on cp2\nada,,See me,Neat",
    "A comment on cp2\n  Neat\n\nFrom the course staff\n  See me",
  ],
  [
    "is kept beside a second",
    "id,review,comment,feedback\nada,9,One,Two\na.l@example.edu,9,Three,",
    "review, marked by hand  9/10\n  One\n  Two\n  Three",
  ],
  ["in the notes is for staff", "id,review,notes\nada,9,Seemed to have help", "review, marked by hand  9/10"],
])("a comment %s", async (_, csv, said) => {
  expect(await marked({ "a.csv": csv })).toMatchObject({ said, notices: [] });
});

test("what is typed and cannot be used is pointed out", async () => {
  const { notices, totals } = await marked({
    "a.csv": "id,review,wirteup,coment,comment,review/trace\nada,9,8/10,Good,,3\nzed,,,,Hello,",
  });
  expect(notices).toEqual(
    [
      /column "wirteup" is not read/,
      /column "coment" is not read/,
      /line 3: "zed" is not the id/,
      /rows do not count/,
    ].map((words) => expect.stringMatching(words)),
  );
  expect(totals[0]).toBe("29/30");
});

test("a rubric counts once every row is marked, by however many markers", async () => {
  const begun = { "a.csv": `id,${REVIEW},review/trace comment\nada,1.5,2,2,2,,Slow` };
  expect(await marked(begun)).toMatchObject({
    totals: ["20/20", "20/20", "20/20"],
    said: "A comment on review, Traces a search\n  Slow",
  });
  const done = { ...begun, "b.csv": "id;Review Steps\nada;0,5" };
  const { totals, said } = await marked(done);
  expect([totals[0], said]).toEqual([
    "28/30",
    expect.stringMatching(/^review, marked by hand {2}8\/10\n {2}Traces a search {2}1.5\/3\n {4}Slow\n/),
  ]);
  expect((await marked(done, { byHand: { review: 25 } })).totals[0]).toBe("40/45");
});

test("a team is marked once, by its name or any member's, unless a member has a mark of their own", async () => {
  expect((await marked({ "a.csv": "id,review,writeup\ncy,7,\nred,,5" })).totals).toEqual(["20/20", "32/40", "32/40"]);
  expect((await marked({ "a.csv": "id,review\nbo,4\ncy,7" })).totals).toEqual(["20/20", "24/30", "27/30"]);
});

test("two marks for one thing are an error, until one overrules the other and its comment", async () => {
  const first = { "a.csv": "id,review,review comment\nada,4,Poor" };
  await expect(marked({ ...first, "b.csv": "id,review\nada,9" })).rejects.toThrow(
    /review for ada is 9, but a.csv has 4/,
  );
  expect((await marked({ ...first, "b.csv": "id,review,overrules\nada,9,review" })).said).toBe(
    "review, marked by hand  9/10",
  );
});

describe("rubrics", () => {
  const courseWith = (text) => readCourse(path.join(write(scratch(), { "c.yaml": `format: 1\n${text}` }), "c.yaml"));

  test("the built-in ones ask the write-up's questions, and are worth 10 each", () => {
    expect(Object.entries(COURSE.byHand)).toEqual([
      ["writeup", 10],
      ["review", 10],
    ]);
    const asked = QUESTIONS.slice(0, 10).map(({ title, prompt }, at) => [`${at + 1}. ${title}`, prompt]);
    expect(COURSE.rubrics.writeup.map(({ title, asks }) => [title, asks])).toEqual(asked);
  });

  test("the course file replaces one, adds one and leaves one out", async () => {
    const row = "{ all: { title: All, marks: { 0: none, 2.5: some, 4: much } } }";
    const course = await courseWith(`byHand: { review: 10 }\nrubrics: { review: ${row}, demo: ${row} }`);
    expect(course.byHand).toEqual({ review: 10, demo: 4 });
    expect(Object.values(course.rubrics).map(([{ key, levels }]) => [key, levels.map(({ score }) => score)])).toEqual([
      ["review/all", [4, 2.5, 0]],
      ["demo/all", [4, 2.5, 0]],
    ]);
  });

  test.each([
    ["x: { a: { title: A, marks: { full: yes } } }", /line 3: rubrics > x > a > marks must be lines like "2: both"/],
    ["x: { a: { marks: { 1: yes } } }", /rubrics > x > a > title needs a value/],
    ["x: { A b: { title: A, marks: { 1: yes } } }", /one word in small letters/],
    ["x: { comment: { title: A, marks: { 1: yes } } }", /cannot have a row named "comment"/],
    ["cp2: { a: { title: A, marks: { 1: yes } } }", /name of another column/],
  ])("%s is refused", (text, message) => expect(courseWith(`rubrics:\n  ${text}`)).rejects.toThrow(message));
});
