import path from "node:path";
import { defaultCourse } from "../../../grader/staff/course/course.ts";
import { readRoster } from "../../../grader/staff/intake/roster.ts";
import { csvOf } from "../../../grader/staff/records/csv.ts";
import { scratch } from "../support/cli.ts";
import { write, zipOf } from "./support.ts";

const folder = scratch();
const read = (content: string | Buffer, timeZone?: string) =>
  readRoster(path.join(write(folder, { "r.csv": content }), "r.csv"), { ...defaultCourse(), timeZone });
const roster = async (content: string | Buffer, timeZone?: string) => (await read(content, timeZone)).rows;
const repo = path.join(folder, "../zoe");

/** A text is a cell of text, a number one of a number, and a list holds a number in the format of a time. */
function workbook(...sheets: unknown[][][]) {
  const cell = (value: unknown, at: string) =>
    typeof value === "string"
      ? `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`
      : `<c r="${at}" s="${Array.isArray(value) ? 1 : 0}"><v>${value}</v></c>`;
  const row = (cells: unknown[], y: number) =>
    `<row r="${y + 1}">${cells.map((value, x) => cell(value, "ABCD"[x] + (y + 1))).join("")}</row>`;
  const each = (part: (n: number) => string) => sheets.map((_, n) => part(n + 1)).join("");
  const KIND = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return zipOf({
    "xl/workbook.xml": `<workbook xmlns:r="${KIND}"><sheets>${each((n) => `<sheet name="S${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="s" Type="${KIND}/styles" Target="styles.xml"/>${each(
      (n) => `<Relationship Id="r${n}" Type="${KIND}/worksheet" Target="${n}.xml"/>`,
    )}</Relationships>`,
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      sheets.map((rows, n) => [
        `xl/${n + 1}.xml`,
        `<worksheet><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`,
      ]),
    ),
  });
}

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
  ["a row of totals and no-break spaces", `${CLEAN.replace(", ", ",\u00a0")}Total,2,,`],
  ["decomposed accents and old line ends", CLEAN.normalize("NFD").replaceAll("\n", "\r")],
])("a roster with %s", async (_, content) => {
  expect(await roster(content)).toEqual([
    { student: { id: "007", name: "Núñez, Zoë", aliases: [], repo }, repo },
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

test("a workbook's table is found on any sheet, and a second one is not passed over", async () => {
  const table = [
    ["id", "name", "Submission Date"],
    [1201, "Zoë", [46_061.98680555555]],
  ];
  expect(await roster(await workbook([["Notes"]], table), "UTC")).toMatchObject([
    { student: { id: "1201", name: "Zoë" }, submitted: expect.stringMatching(/^2026-02-08T23:41:00/) },
  ]);
  await expect(roster(await workbook(table, table))).rejects.toThrow(/"S1" and "S2" both list students/);
  await expect(roster(await zipOf({ "content.xml": "" }))).rejects.toThrow(/save it as .xlsx or as CSV/);
});

const timesIn = async (heading: string, ...cells: string[]) =>
  (await roster(`id\t${heading}\n${cells.map((cell, n) => `s${n}\t${cell}`).join("\n")}`, "America/New_York")).map(
    ({ submitted }) => submitted && new Date(submitted).toISOString().slice(0, 16),
  );

test.each([
  "2026-02-18 23:41",
  "2026-02-19T04:41:00.5Z",
  "2/18/2026 23:41",
  "2/18/26 11:41\u202fPM",
  "18/02/2026 23:41:00",
  "18.02.26 23:41",
  "18-Feb-26 23:41",
  "46071.98680556",
  "Wednesday, 18 February 2026, 11:41 PM",
  "Mittwoch, 18. Februar 2026, 23:41",
  "miércoles, 18 de febrero de 2026, 23:41",
  "keskiviikko, 18. helmikuuta 2026, 23.41",
  "2026年2月18日 23:41",
  "Feb 18, 2026 at 8:41pm PST",
  "Feb 19, 2026 5:41 a.m. GMT+1",
  "2026-02-19 04:41:00.123456000 Z",
  "2026-02-18 20:41:00 -0800",
])("the time %s is read", async (written) => {
  expect(await timesIn("submitted", written)).toEqual(["2026-02-19T04:41"]);
});

test("a column's other dates tell whether the day or the month comes first", async () => {
  expect((await timesIn("submitted", "1/2/2026 7:00", "13/2/2026"))[0]).toBe("2026-02-01T12:00");
  expect((await timesIn("submitted", "1/2/2026 7:00", "1/3/2026", "1/4/2026"))[0]).toBe("2026-01-02T12:00");
  expect(await timesIn("submitted", "3/3/2026 7:00", "-")).toEqual(["2026-03-03T12:00", undefined]);
  for (const faulty of [
    ["1/2/2026", "1/3/2026"],
    ["1/2/2026", "13/2/2026", "2/13/2026"],
    ["26-02-08"],
    ["2026-02-08 9:00 XYZ"],
    ["2026-13-08 9:00 EST"],
  ]) {
    await expect(timesIn("submitted", ...faulty)).rejects.toThrow(/line 2: the time/);
  }
});

test("times are used under any heading that says what they are, and else pointed out", async () => {
  for (const heading of ["Submission Date", "Date submitted", "handed in at", "Submission Timestamp"]) {
    expect(await timesIn(heading, "2026-02-08 07:00")).toEqual(["2026-02-08T12:00"]);
  }
  expect(await timesIn("Submission Date\tSubmission Time", "2026-02-08\t7:00 AM")).toEqual(["2026-02-08T12:00"]);
  expect(await timesIn("Submitted (UTC)", "2026-02-08 12:00")).toEqual(["2026-02-08T12:00"]);
  expect((await read("id,When,room\na,2026-02-08 07:00,1.2.3")).notices).toEqual([
    expect.stringMatching(/under "When" were not/),
  ]);
});

test.each([
  [
    "in French",
    "Identifiant,Nom complet,Courriel,Statut,Note,Note maximale,Modifiable,Remise,Notée",
    "Ada,a@x.invalid,",
    "a@x.invalid",
  ],
  ["with blind marking", "Identifiant,Statut,Note,Note maximale,Modifiable,Remise,Notée", "", "Participant 47"],
])("a Moodle worksheet %s is a roster", async (_, header, who, id) => {
  const [row] = await roster(`${header}\nParticipant 47,${who},,"40,00",Oui,"dimanche 8 février 2026, 23:41",-`, "UTC");
  expect(row).toMatchObject({
    student: { id, accounts: { moodle: "47" } },
    submitted: expect.stringMatching(/^2026-02-08T23:41/),
  });
});

test("every id column names the student, and only a team's name makes a team", async () => {
  const rows = await roster("id,old id,email,team,group\nu1,1201.0,a@x.invalid,Red,1\nu2,,,-,1");
  expect(rows.map(({ student, team }) => [student.aliases, team])).toEqual([
    [["a@x.invalid", "1201"], "Red"],
    [[], undefined],
  ]);
});
