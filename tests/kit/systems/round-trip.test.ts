import path from "node:path";
import { readWorkFolder } from "../../../grader/engine/files.ts";
import { KIT } from "../../../grader/here.ts";
import { type Files, stub, write, zipOf } from "../grade/support.ts";
import { office } from "./course.ts";
import * as systems from "./downloads.ts";

const member = (login: string, name: string, number: number, team?: string): systems.Member => {
  const [first, last] = name.split(" ");
  return { login, first, last, number, team };
};
const MEMBERS = [
  member("zoe_n", "Zoë Núñez", 1201),
  member("tardy", "Tam Tardy", 1202),
  member("again", "Al Again", 1203),
  member("lee1", "Kim Lee", 1204),
  member("lee2", "Kim Lee", 1205),
  member("ga", "Gil Ames", 1206, "Team 1"),
  member("gb", "Gus Bell", 1207, "Team 1"),
  member("none", "Nat None", 1208),
];
const [zoe, tardy, again, lee1, lee2, ga, gb] = MEMBERS;

const solution = Object.fromEntries((await readWorkFolder(path.join(KIT, "solutions"))).contents) as Files;
const withAccents = (file: string) => `// Zoë\n${solution[file]}\nexport const author = "Zoë Núñez";\n`;
/** Saved as they may be on Windows. */
const right = await zipOf({
  ...Object.fromEntries(
    Object.entries(solution).map(([name, data]) => [name.replace("guessing/j", "Guessing/J"), data]),
  ),
  "guessing/binary.ts": Buffer.from(`\uFEFF${withAccents("guessing/binary.ts")}`, "utf16le"),
  "guessing/lucky.ts": Buffer.from(withAccents("guessing/lucky.ts"), "latin1"),
});
const partial = await zipOf({ ...solution, ...stub("guessing/lucky.ts") });
const loose = Object.fromEntries(
  Object.entries(solution).flatMap(([name, data]) =>
    /^(guessing|dungeon).*ts$/.test(name) ? [[path.basename(name), data]] : [],
  ),
);
const HANDINGS: systems.Handing[] = [
  { by: [zoe], at: "2026-02-08T23:41:12", files: loose },
  { by: [tardy], at: "2026-02-10T00:30:00", late: true, files: { "project.zip": right } },
  { by: [again], at: "2026-02-07T09:05:00", files: { "project.zip": partial } },
  { by: [again], at: "2026-02-08T12:05:00", files: { "project-1.zip": right } },
  { by: [lee1], at: "2026-02-08T10:00:00", files: { "a - b.zip": right } },
  { by: [lee2], at: "2026-02-08T10:00:00", files: { "project.zip": partial } },
  { by: [ga, gb], team: "Team 1", at: "2026-02-08T20:00:00", files: { "project.zip": right } },
];
const PARTIAL = expect.stringMatching(/^[23]\d([.,]\d+)?$/);
/** In the order of MEMBERS. Two days late costs a fifth. */
const GRADES = ["40", "32", "40", "40", PARTIAL, "40", "40", ""];

/** Canvas and Brightspace do not say who is in a group, so the instructor adds that to the export. */
const withColumn = (sheet: string, heading: string, cellOf: (one: systems.Member) => string | undefined) =>
  sheet
    .split("\r\n")
    .map((line, index) => {
      const one = MEMBERS.find(({ number }) => line.includes(String(number)));
      return `${line},${index === 0 ? heading : ((one && cellOf(one)) ?? "")}`;
    })
    .join("\r\n");

/** Each file is about those who will see it, whose entry has this in its name, and about nobody else. */
function expectOwnFeedback(texts: Map<string, string>, entries: Record<string, RegExp>) {
  expect([...texts.keys()].sort()).toEqual(Object.keys(entries).sort());
  for (const [entry, owner] of Object.entries(entries)) {
    expect(texts.get(entry).split("\n")[0]).toMatch(owner);
    const others = MEMBERS.filter(({ last }) => !texts.get(entry).split("\n")[0].includes(last));
    for (const { last } of others) expect(texts.get(entry)).not.toMatch(new RegExp(`\\b${last}\\b`));
  }
}

test("Canvas", async () => {
  const { download, sheet } = systems.canvas(MEMBERS, HANDINGS);
  const report = [
    "Student Name,Student ID,Assignment Name,Due Date,Submitted Date",
    'Tam Tardy,1202,Quiz,"Jan 5, 2026","Jan 20, 2026 at 9:00:00 AM EST"',
    'Tam Tardy,1202,Checkpoint 2,"Feb 8, 2026","Feb 10, 2026 at 12:30:00 AM EST"',
  ].join("\n");
  const roster = withColumn(sheet, "team", ({ team }) => team);
  const course = office({
    "all.zip": await zipOf(download),
    "export.csv": sheet,
    "roster.csv": roster,
    "late.csv": report,
  });
  await course.grade("all.zip", { roster: "roster.csv", times: "late.csv" });
  expect(course.records().get("1203").checkpoints[0].attempts).toHaveLength(2);

  await expect(course.fill("canvas", "export.csv")).rejects.toThrow(/1202's grade has a late penalty.*--late canvas/);
  const grades = () => course.rows("grades/canvas.csv").map((row) => row["Checkpoint 2 (77)"]);
  await course.fill("canvas", "export.csv", { late: "canvas" });
  expect(grades()).toEqual(["40.00", ...GRADES.with(1, "40"), ""]);
  const said = await course.fill("canvas", "export.csv", { late: "guesswork" });
  expect(grades()).toEqual(["40.00", ...GRADES, ""]);
  expect(said).toMatch(/1\. Grades, Import.*canvas.csv.*\n.*2\. .*Re-Upload Submissions.*canvas-feedback.zip/);
  expect(said).not.toMatch(/Test/);

  const first = 9000 + Object.keys(loose).length;
  expectOwnFeedback(await course.feedback("canvas"), {
    [`nunezzoe_1201_${first}_feedback.zip`]: /Núñez, Zoë \(1201\)/,
    [`tardytam_1202_${first + 1}_feedback.zip`]: /\(1202\)/,
    [`againal_1203_${first + 3}_feedback.zip`]: /\(1203\)/,
    [`leekim_1204_${first + 4}_feedback.zip`]: /\(1204\)/,
    [`leekim_1205_${first + 5}_feedback.zip`]: /\(1205\)/,
    [`team1_1206_${first + 6}_feedback.zip`]: /Ames, Gil and Bell, Gus/,
  });
});

test.each([
  ["en", "Grade", "Feedback comments", 35],
  // Groups and participants are counted apart, so a group can have Zoë's number.
  ["de", "Bewertung", "Feedback als Kommentar", 1201],
] as const)("Moodle (%s)", async (language, column, comments, group) => {
  const { download, sheet } = systems.moodle(MEMBERS, HANDINGS, language, group);
  const course = office({ "all.zip": await zipOf(download), "sheet.csv": sheet });
  await course.grade("all.zip", { roster: "sheet.csv" });
  expect(await course.fill("moodle", "sheet.csv")).toMatch(/1\. .*Upload grading worksheet.*\n.*2\. .*feedback files/);
  const rows = course.rows("grades/moodle.csv");
  expect(rows.map((row) => row[column])).toEqual(GRADES);
  expect(rows.map((row) => ({ ...row, [column]: "" }))).toEqual(course.rows("sheet.csv"));
  expect(rows[0][comments]).toBe("Seen.");
  const entry = (start: string) => `${start}_assignsubmission_file_feedback.txt`;
  expectOwnFeedback(await course.feedback("moodle"), {
    [entry("Zoë Núñez_1201")]: /zoe_n@/,
    [entry("Tam Tardy_1202")]: /tardy@/,
    [entry("Al Again_1203")]: /again@/,
    [entry("Kim Lee_1204")]: /lee1@/,
    [entry("Kim Lee_1205")]: /lee2@/,
    ...(group === 35 && { [entry("Team 1_35")]: /Gil Ames and Gus Bell/ }),
  });

  // Another assignment's worksheet has the same students under other numbers.
  write(course.folder, { "other.csv": sheet.replace(/(?<=Participant |\/in)12/g, "13") });
  await expect(course.fill("moodle", "other.csv")).rejects.toThrow(/nothing was graded from this assignment/);
  await course.fill("moodle", "other.csv", { fill: ["cp2"] });
  await expect(course.feedback("moodle")).rejects.toThrow(/ENOENT/);
  await expect(course.grade("all.zip", { roster: "other.csv" })).rejects.toThrow(/same Moodle assignment/);
});

test("Brightspace", async () => {
  const { download, sheet } = systems.brightspace(MEMBERS, HANDINGS);
  const roster = withColumn(sheet, "team", ({ team }) => team);
  const course = office({ "all.zip": await zipOf(download), "export.csv": sheet, "roster.csv": roster });
  expect(await course.grade("all.zip", { roster: "roster.csv" })).toMatch(/Kim Lee_1204 may be lee1, lee2/);
  expect(course.records().get("again").checkpoints[0].attempts).toHaveLength(2);
  const grades = () => course.rows("grades/brightspace.csv").map((row) => Object.values(row)[2]);
  await course.fill("brightspace", "export.csv");
  expect(grades()).toEqual(GRADES.with(3, "").with(4, ""));
  expect([...(await course.feedback("brightspace")).keys()].join()).not.toMatch(/Lee/);

  const settled = withColumn(roster, "other id", (one) => (one === lee1 ? "Kim Lee_1204" : undefined));
  write(course.folder, { "roster.csv": settled });
  await course.grade("all.zip", { roster: "roster.csv" });
  await course.fill("brightspace", "roster.csv");
  expect(grades()).toEqual(GRADES);
  expect(course.records().size).toBe(MEMBERS.length);
  expect(course.bytes("grades/brightspace.csv").toString().split("\n")[1]).toBe("#0012017,#zoe_n,40,7.50,#");
  const entry = (number: number, rest: string) => `${number}-80001 - ${rest}/feedback.txt`;
  expectOwnFeedback(await course.feedback("brightspace"), {
    [entry(1201, "Zoë Núñez - Feb 8, 2026 1141 PM")]: /zoe_n/,
    [entry(1202, "Tam Tardy - Feb 10, 2026 1230 AM")]: /tardy/,
    [entry(1203, "Al Again - Feb 8, 2026 1205 PM")]: /again/,
    [entry(1204, "Kim Lee - Feb 8, 2026 1000 AM")]: /lee1/,
    [entry(1205, "Kim Lee - Feb 8, 2026 1000 AM")]: /lee2/,
    [entry(1206, "Team 1 - Gil Ames - Feb 8, 2026 800 PM")]: /Gil Ames and Gus Bell/,
  });
});

test("Blackboard", async () => {
  const { download, sheet } = systems.blackboard(MEMBERS, HANDINGS);
  const course = office({ "export.xls": Buffer.from(sheet.replaceAll('","', '"\t"'), "utf16le") });
  write(path.join(course.folder, "all"), download);
  await course.grade("all", { roster: "export.xls" });
  expect(course.records().get("again").checkpoints[0].attempts).toHaveLength(2);
  await course.fill("blackboard", "export.xls");
  const rows = course.rows("grades/blackboard.csv");
  expect(rows.map((row) => Object.values(row)[4])).toEqual(GRADES);
  for (const { Username, "Feedback to Learner": text } of rows.slice(0, -1)) {
    expect(text).toMatch(new RegExp(`^<pre>Feedback for [^<]*\\(${Username}\\)<br>`));
  }
  expect(rows[0]["Feedback to Learner"]).toMatch(/^<pre>Feedback for Zo&#235;[ -~]*$/);
  expect(course.bytes("grades/blackboard.csv").toString()).toMatch(
    /\n"None","Nat","none","1208","","7.50","","",""\n$/,
  );
});

test("Gradescope", async () => {
  const { download, sheet } = systems.gradescope(MEMBERS, HANDINGS);
  const earlier = systems.gradescope(MEMBERS, HANDINGS.slice(0, 3)).download;
  const course = office({ "first.zip": await zipOf(earlier), "all.zip": await zipOf(download), "scores.csv": sheet });
  await course.grade("first.zip");
  await course.grade("all.zip", { roster: "scores.csv" });
  const rows = course.rows("grades/grades.csv");
  expect(MEMBERS.map(({ login }) => rows.find(({ id }) => id === login).cp2)).toEqual(GRADES);
  expect(course.records().get("again").checkpoints[0].attempts).toHaveLength(2);
  expect(course.bytes(`grades/${course.records().get("zoe_n").feedback}`).toString()).toMatch(
    /^Feedback for Zoë Núñez/,
  );
});
