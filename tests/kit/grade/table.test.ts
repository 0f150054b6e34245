import path from "node:path";
import { defaultCourse } from "../../../grader/staff/course/index.ts";
import { readRoster } from "../../../grader/staff/intake/roster.ts";
import { csvOf } from "../../../grader/staff/records/csv.ts";
import { scratch } from "../support/cli.ts";
import { write } from "./support.ts";

const roster = (content: string | Buffer, name = "r.csv") =>
  readRoster(path.join(write(scratch(), { [name]: content }), name), defaultCourse());

const CLEAN = 'id,name,section,repo\n007,"Núñez, Zoë",,../zoe\nbo,Bo,B,\n';

test.each<[string, string | Buffer]>([
  ["no change", CLEAN],
  ["Excel's plain CSV", Buffer.from(CLEAN, "latin1")],
  ["semicolons and a byte-order mark", "\uFEFFid;name;section;repo\r\n007;Núñez, Zoë;;../zoe\r\nbo;Bo;B;\r\n"],
  [
    "Unicode text",
    Buffer.from("\uFEFFid\tname\tsection\trepo\r\n007\tNúñez, Zoë\t\t../zoe\r\nbo\tBo\tB\t\r\n", "utf16le"),
  ],
  [
    "a title, empty rows and other headings",
    'sep=,\nClass list,,\n,,\n ID , Full Name,SECTION,Repo_URL,\n007, "Núñez, Zoë" ,,../zoe\n,,,\nbo,Bo,B\n\n',
  ],
  [
    "a protected id and a repeated header",
    CLEAN.replace("007", '="007"').replace("\nbo", "\nid,name,section,repo\nbo"),
  ],
  ["decomposed accents and old line ends", CLEAN.normalize("NFD").replaceAll("\n", "\r")],
])("a roster with %s", async (_, content) => {
  expect(await roster(content)).toEqual([
    { student: { id: "007", name: "Núñez, Zoë", aliases: [] }, repo: "../zoe" },
    { student: { id: "bo", name: "Bo", section: "B", aliases: [] } },
  ]);
});

test.each<[string | Buffer, RegExp]>([
  [CLEAN.replaceAll('"', ""), /line 2: there are more cells than headings/],
  [`${CLEAN}BO,,,`, /line 4: the id BO is on line 3 too/],
  [`${CLEAN},Cy,,`, /line 4: this row has no id/],
  [`${CLEAN}"cy,,,`, /Quote Not Closed/],
  ["id,repo,Repo\na,b,c", /two columns have the heading repo/],
  ["who,repo\na,b", /no column has one of the headings id, identifier/],
  ["id,repo\n", /no students/],
  ["id\n1.23457E+11", /has rounded the id/],
  ["id,commit\na,--all", /is not 7 or more hexadecimal digits/],
  ["id,submitted\na,2027-02-01 10:00", /needs a time zone/],
  ["id,submitted\na,1/2/2027 10:00", /with the year first/],
])("a faulty roster is refused with its cause (%#)", async (content, message) => {
  await expect(roster(content)).rejects.toThrow(message);
});

test("the rosters of Canvas and of Classroom 50 work as they are", async () => {
  const [canvas] = await roster(
    "Student,ID,SIS User ID,SIS Login ID,Section\n  Points Possible,,,,\nAda,1201,U42,ada,A1",
  );
  expect(canvas.student).toEqual({ id: "1201", name: "Ada", section: "A1", canvasId: "1201", aliases: ["ada", "U42"] });
  const [classroom] = await roster(
    "username,first_name,last_name,email,section,github_id\nada,Ada,Ex,a@x.invalid,A1,9",
  );
  expect(classroom.student).toEqual({ id: "ada", name: "Ada Ex", section: "A1", aliases: ["a@x.invalid"] });
});

test("text never becomes a formula, and is read back as it was", async () => {
  const text = csvOf([
    ["id", "name", "n"],
    ["=1+1", "a;=b", "-2.5"],
    ["@x", "-y", null],
  ]);
  expect(text).toBe("\uFEFFid,name,n\n'=1+1,\"a;=b\",-2.5\n'@x,'-y,\n");
  expect((await roster(text)).map(({ student }) => [student.id, student.name])).toEqual([
    ["=1+1", "a;=b"],
    ["@x", "-y"],
  ]);
});
