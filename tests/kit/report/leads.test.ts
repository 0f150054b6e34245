import path from "node:path";
import { textOf } from "../../../grader/engine/files.ts";
import { runsOf } from "../../../grader/staff/leads/fingerprint.ts";
import { addPast } from "../../../grader/staff/leads/past.ts";
import { seededChance } from "../../../starter/provided/chance.ts";
import { ownWriteUp } from "../../programs/answers.ts";
import { withChanges } from "../../programs/program.ts";
import { ownCode } from "../../programs/writers.ts";
import { rowsIn, write } from "../grade/support.ts";
import { scratch } from "../support/cli.ts";
import { gradesOf, LOST_ALL, reportOf, savedGrades } from "./class.ts";

async function leadsIn(grades) {
  const { summary } = await reportOf(grades);
  return summary.leads.map(({ text, students, sides }) => [
    text,
    ...students.map((one) => summary.students[one].id),
    ...(sides?.[1].source ? [sides[1].source] : []),
  ]);
}
const leadsOn = (students) => leadsIn(gradesOf(students));

const folder = async (base) => Object.fromEntries((await withChanges({}, base)).contents);
const key = (value) => ({ personal: { "dungeon key": value } });
const chance = seededChance(3);
const [ADA, BO, CY, DEE] = Array.from({ length: 4 }, () => ({
  ...ownCode(chance),
  "writeup.md": ownWriteUp(chance, "A"),
}));
const committed = (date) => ({ status: "available", head: "a", commits: [{ date, files: ["guessing/binary.ts"] }] });

test("names, comments, layout, quotes and plain types leave the fingerprint as it is, and other logic does not", () => {
  const runs = (code) => runsOf("a.ts", code, new Set([".ask"])).hashes;
  const original = runs('let lo: number = 0;\nwhile (lo < hi) {\n  if (k.ask(lo) === "y") { lo = this.next; }\n}');
  expect(original).toHaveLength(18 - 5);
  expect(runs("var é=0 // go\r\nwhile(é<top) if (keeper.ask(é)=='yes') /* so */ é=this.after")).toEqual(original);
  expect(runs('let lo = 0; while (lo < hi) if (k.ask(hi) === "y") lo = this.next')).not.toEqual(original);
});

test("a copy is a lead, whatever its line endings and plot, and leads.csv says who committed first", async () => {
  const edited = Object.entries(ADA).map(([name, text]) => [
    name,
    text.replaceAll("keeper", "k").replaceAll("\n", "\r\n"),
  ]);
  const grades = gradesOf([
    { id: "=ada", files: { ...ADA, "plot.png": "one" }, history: committed("2027-02-02T01:00:00-05:00") },
    { id: "bo", files: BO },
    {
      id: "cy",
      files: { ...Object.fromEntries(edited), "writeup.md": CY["writeup.md"] },
      history: committed("2027-02-02T05:00:00Z"),
    },
    { id: "dee", files: { ...DEE, "writeup.md": BO["writeup.md"].toUpperCase() } },
  ]);
  expect(await leadsIn(grades)).toEqual([
    ["writeup.md is 100% alike", "bo", "dee"],
    ["guessing/ is 100% alike", "=ada", "cy"],
  ]);
  const rows = rowsIn(path.join(grades.outDir, "leads.csv"));
  expect(rows.map((row) => [...Object.values(row).slice(0, 2), row["committed first"]])).toEqual([
    ["bo", "dee", ""],
    ["'=ada", "cy", "cy"],
  ]);
  expect(Number(rows[0].strength)).toBeGreaterThan(Number(rows[1].strength));
  expect(grades.results.submissions.map(({ total }) => total)).toEqual([20, 20, 20, 20]);
});

test("the solutions are found in what is graded, even when everyone has them, and explain the likeness", async () => {
  const solutions = await folder("solutions");
  const students = Array.from({ length: 40 }, (_, n) => ({
    id: `s${n}`,
    files: { ...solutions, "writeup.md": `Author: ${n}` },
  }));
  expect(await leadsOn(students)).toEqual(students.map(({ id }) => ["guessing/ is 100% alike", id, "the solutions"]));
});

test("large files are left out of the comparison, and hide no copy beside them", async () => {
  const book = Array.from({ length: 40_000 }, (_, at) => `w${at}`).join(" ");
  const files = { ...ADA, "b.md": book + book };
  expect(
    await leadsOn([
      { id: "ada", files },
      { id: "bo", files },
    ]),
  ).toEqual([[expect.stringMatching(/^(?!.*b\.md).*guessing\/ is 100% alike/), "ada", "bo"]]);
});

test("a team is no lead, and a copy of its work names every member", async () => {
  const team = ["ada", "al"].map((id) => ({ id, team: "red", files: ADA, notes: key("al") }));
  expect(await leadsOn([...team, { id: "bo", files: BO }])).toEqual([]);
  expect(await leadsOn([...team, { id: "bo", files: { ...ADA, "writeup.md": "" } }])).toEqual([
    ["guessing/ is 100% alike", "ada", "al", "bo"],
  ]);
});

test("--past takes submissions, loose files and an earlier course's grades, and is remembered", async () => {
  const inside = (top, files) =>
    Object.entries(files).flatMap(([name, text]) => (name.endsWith(".ts") ? [[top + name, text]] : []));
  const root = write(
    scratch(),
    Object.fromEntries([
      ...inside("2026/old/starter/", ADA),
      [
        "web/all.ts",
        inside("", BO)
          .map(([, text]) => text)
          .join(""),
      ],
    ]),
  );
  const earlier = await savedGrades([{ id: "gone", files: { ...CY, "writeup.md": "" } }]);
  const grades = gradesOf(Object.entries({ ADA, BO, CY, DEE }).map(([id, files]) => ({ id, files })));
  expect(await leadsIn(grades)).toEqual([]);
  await addPast(grades.outDir, [path.join(root, "2026"), path.join(root, "web")]);
  await addPast(grades.outDir, [earlier.outDir, path.join(root, "web")]);
  expect((await leadsIn(grades)).map((lead) => lead.slice(1)).sort()).toEqual([
    ["ADA", "2026/old"],
    ["BO", "web/all.ts"],
    ["CY", `${path.basename(earlier.outDir)}/gone`],
  ]);
  await expect(addPast(grades.outDir, [path.join(root, "nowhere")])).rejects.toThrow(/is not a folder/);
  await expect(addPast(grades.outDir, [scratch()])).rejects.toThrow(/no .ts or .md files/);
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
