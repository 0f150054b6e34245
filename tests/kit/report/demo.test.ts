// One run of the sample class, in a course that has an assignment and a rubric of its own.
import { appendFileSync } from "node:fs";
import path from "node:path";
import { read, rowsIn } from "../grade/support.ts";
import { ownCourse } from "../support/own-course.ts";
import { readReport } from "./class.ts";

const { folder, run } = ownCourse({
  "solutions/sums/sums.ts": "export const one = 1;",
  "tests/public/sums/sums.test.ts": 'test("one", () => {});',
  "tests/hidden/sums/rubric.yaml": "style:\n  names: { title: Names, marks: { 2: clear, 0: unclear } }",
});
const FLAGS = ["--out", "demo-grades", "--course", "demo-grades/course.yaml"];
let printed, report;

beforeAll(() => {
  printed = run("demo");
  report = readReport(path.join(folder, "demo-grades/report.html"));
});

function remarkOf(id, check) {
  const { summary, stored } = report;
  const { remarks } = stored[summary.students.find((student) => student.id === id).detail];
  return remarks.map((one) => stored[one]).find((one) => summary.checks[one.check].id === check);
}

test("it has a late student, a disguised copy and no false lead", () => {
  expect(printed).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/sample-late: cp3: 1 day late[^]*2 leads/),
  });
  expect(rowsIn(path.join(folder, "demo-grades/leads.csv"))).toMatchObject([
    { id: "sample-disguised-copy", "other id": "sample-original", "committed first": "sample-original" },
    { id: "sample-borrowed-key", kind: "shared" },
  ]);
  expect(read(folder, "demo-grades/grades.csv")).toMatch(/^sample-original,,\w,graded,20,40,40,100/m);
});

test("a failure names the file at fault, and a hidden one has its whole game", () => {
  expect(remarkOf("sample-off-by-one", "cp2/jump/finds").file).toBe("guessing/jump.ts");
  expect(remarkOf("sample-fails-a-hidden-check", "cp2/linear/hidden").detail.match(/^ +Q\d+ /gm)).toHaveLength(100);
});

test("replay tells the same story, and runs an edited copy in the sandbox", () => {
  const replay = () =>
    run("replay", "sample-fails-a-hidden-check", "cp2/linear/hidden", "--copy", "copy", ...FLAGS).stdout;
  expect(replay()).toContain(remarkOf("sample-fails-a-hidden-check", "cp2/linear/hidden").detail.split("\n")[0]);
  appendFileSync(path.join(folder, "copy/guessing/linear.ts"), "console.log(process.pid);");
  expect(replay()).toMatch(/^failed[^]*process/m);
  expect(run("replay", "sample-late", "cp9", ...FLAGS)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/no check whose id/),
  });
});

test("the course's own rubric is its item, and the built-in ones are not", () => {
  expect(run("grade", "solutions", "--student", "ada").status).toBe(0);
  const { items } = readReport(path.join(folder, "grades/report.html")).summary;
  expect(items).toMatchObject([{ id: "style", maxScore: 2, rubric: [{ key: "style/names" }] }]);
});
