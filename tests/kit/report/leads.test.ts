import { textOf } from "../../../grader/engine/files.ts";
import { withChanges } from "../../programs/program.ts";
import { LOST_ALL, reportOn } from "./class.ts";

async function leadsOn(students) {
  const { summary } = await reportOn(students);
  return summary.leads.map(({ text, students }) => [text, ...students.map((one) => summary.students[one].id)]);
}

const folder = async (base) => Object.fromEntries((await withChanges({}, base)).contents);
const key = (value) => ({ personal: { "dungeon key": value } });

test("whole submissions that are the same are one lead, whatever their line endings and plots", async () => {
  const mine = { "guessing/a.ts": "1\n2", "guessing/b.ts": "3", "guessing/c.ts": "4" };
  const students = [
    { id: "ada", files: { ...(await folder("starter")), ...mine, "plot.png": "one" } },
    { id: "bo", files: { ...mine, "guessing/a.ts": "1\r\n2\r\n", "plot.png": "two" } },
    { id: "cy", files: { ...mine, "guessing/a.ts": "1\n3" } },
  ];
  expect(await leadsOn(students)).toEqual([["The whole submission is the same (3 files)", "ada", "bo"]]);
});

test("the solutions are found whole, and as one graded folder beside the student's own write-up", async () => {
  const solutions = await folder("solutions");
  const students = [
    { id: "ada", files: solutions },
    { id: "bo", files: { ...solutions, "writeup.md": "Author: Bo" } },
    { id: "cy", files: { ...solutions, "guessing/binary.ts": "mine" } },
  ];
  expect(await leadsOn(students)).toEqual([
    ["The whole submission is the same as in the solutions", "ada"],
    ["Every file written in guessing/ is the same as in the solutions", "ada", "bo"],
  ]);
});

test("untouched stubs are no lead, even those of another release, nor are two small files alike", async () => {
  const stubs = await folder("starter");
  const older = Object.fromEntries(Object.entries(stubs).map(([name, bytes]) => [name, `// Older\n${textOf(bytes)}`]));
  const begun = { ...stubs, "guessing/linear.ts": "short", "guessing/binary.ts": "short" };
  const students = ["a", "b"].flatMap((id) => [
    { id: `${id}1`, files: stubs },
    { id: `${id}2`, files: older, checks: LOST_ALL },
    { id: `${id}3`, files: { ...begun, "writeup.md": id } },
    { id: `${id}4`, unreadable: true },
  ]);
  expect(await leadsOn(students)).toEqual([]);
});

test("a key that is shared, or is not the submitter's, is a lead", async () => {
  const students = [
    { id: "ada", name: "Ada L", notes: key("ada") },
    { id: "bo", notes: key("ADA") },
    { id: "cy", notes: key("dee") },
    { id: "dee" },
    { id: "eve", notes: key("ev") },
  ];
  expect(await leadsOn(students)).toEqual([
    ['The dungeon key "ada" is shared, and is the user name of Ada L', "ada", "bo"],
    ['The dungeon key "dee" is the user name of dee', "cy"],
    ['The dungeon key "ev" is not their user name', "eve"],
  ]);
});

test("a key may be any name that the student goes by, or part of their folder's name", async () => {
  const students = [
    { id: "Zoë", notes: key("zoe\u0308") },
    { id: "1001", aliases: ["b.okri@example.edu"], notes: key("b.okri") },
    { id: "1002", aliases: ["cy7"], notes: key("cy7") },
    { id: "project1-dee_x", notes: key("dee_x") },
  ];
  expect(await leadsOn(students)).toEqual([]);
});
