// One graded class, and many gradebooks that must come to no harm.
import { readFileSync, utimesSync } from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import { KIT } from "../../../grader/here.ts";
import { defaultCourse } from "../../../grader/staff/course/course.ts";
import { arrivalsAt } from "../../../grader/staff/intake/arrivals.ts";
import { readRoster } from "../../../grader/staff/intake/roster.ts";
import { fromArrivals } from "../../../grader/staff/intake/submissions.ts";
import { partsNamed } from "../../../grader/staff/systems/titles.ts";
import { project, stub, write, zipOf } from "../grade/support.ts";
import { guesswork, scratch } from "../support/cli.ts";
import { ownCourse } from "../support/own-course.ts";
import { COURSE, office } from "./course.ts";
import * as systems from "./downloads.ts";

const course = office({
  "course.yaml": `${COURSE}byHand: { writeup: 10, review: 10 }`,
  "roster.csv": "id,name\nada,Ada Example\nbo,Bo Bell\ncy,Cy Cole\n4,Di Dale\n",
  "grades/marks/a.csv": "id,writeup,review\nada,10,10\nbo,8,9\n",
});
beforeAll(async () => {
  for (const id of ["ada", "bo"]) project(`${course.folder}/class/${id}`);
  project(`${course.folder}/class/4`, stub("guessing/lucky.ts"));
  await course.grade("class", { roster: "roster.csv" });
});

const HEAD = "Student,ID,SIS User ID,SIS Login ID,Section";
async function filled(lines: string[], flags = {}, system = "canvas") {
  write(course.folder, { "export.csv": lines.join("\n") });
  const said = await course.fill(system, "export.csv", flags);
  return { said, lines: course.bytes(`grades/${system}.csv`).toString().trimEnd().split("\n") };
}

test.each([
  ["Checkpoint 2", ["cp2"], true],
  ["Guesswork CP2: Four strategies", ["cp2"], true],
  ["Checkpoint 3 & Write-up", ["cp3", "writeup"], true],
  ["Code review", ["review"], true],
  ["Top K", ["top-k"], true],
  ["Checkpoint 3 Write-up", ["cp3", "writeup"], false],
  ["Lab 3 Write-up", ["writeup"], false],
  ["Midterm Review Quiz", ["review"], false],
  ["Checkpoint 2.5", ["cp2"], false],
  ["Checkpoint 21", [], false],
])("the title %s", (title, parts, only) => {
  expect(partsNamed(title, ["cp2", "cp3", "top-k", "writeup", "review"])).toEqual({ parts, only });
});

test("a title that may mean other work is offered, not filled, and changed grades are counted", async () => {
  const before = [
    `${HEAD},Guesswork Checkpoint 2 (77),Midterm Review Quiz (80),Lab 3 Write-up (81)`,
    "    Points Possible,,,,,40,10,10",
    '"Example, Ada",1,U1,ada,A,40.00,9.5,7',
    "Bo Bell,2,U2,BO,A,12,9.5,7",
    "Cy Cole,3,U3,cy,A,12,,",
    "Ed Else,4,U4,ed,A,,,1",
  ];
  const { said, lines } = await filled(before);
  expect(lines).toEqual(before.with(3, "Bo Bell,2,U2,BO,A,40,9.5,7"));
  expect(said).toMatch(/2 grades from cp2; 1 existing grade changes\nChanged:\n {2}bo \(12 to 40\)/);
  expect(said).toMatch(/--fill 'review=Midterm Review Quiz'\n {2}--fill 'writeup=Lab 3 Write-up'/);
  expect(said).toMatch(
    /cy \(no grade in cp2\)[^]*gradebook, or several:\n {2}4\n[^]*results, or several:\n {2}Ed Else \(4\)/,
  );
  expect((await filled(before, { fill: ["writeup=Lab 3 Write-up"] })).lines[3]).toBe("Bo Bell,2,U2,BO,A,12,9.5,8");
});

test("every cell that is not ours goes back as it came", async () => {
  const before = [
    "LastName,FirstName,ID,SIS Login ID,Section,Notes,Checkpoint 2 (77),Checkpoint 2 Current Score (Fall 2030)",
    "    Points Possible,,,,,,40,(read only)",
    "Example,Ada,1,ada,A,- extra time,N/A,",
    'Bell,Bo,2,bo,A," =a ""b""; c ",EX,',
    "Dale,Di,4,di,A,'@x,,1",
  ];
  const { lines } = await filled(before);
  expect(lines.slice(0, 4)).toEqual(before.slice(0, 4));
  expect(lines[4]).toMatch(/^Dale,Di,4,di,A,'@x,[23]\d[.\d]*,1$/);
  expect((await filled(before.with(0, `\uFEFF${before[0]}`))).lines[0]).toBe(`\uFEFF${before[0]}`);
});

test("another scale is used only when asked for", async () => {
  const before = [`${HEAD},Project (72)`, "Points Possible,,,,,100", "Ada,1,,ada,A,", "Bo,2,,bo,A,", "Cy,3,,cy,A,"];
  await expect(filled(before)).rejects.toThrow(/titles do not show what goes where/);
  await expect(filled(before, { fill: ["total=Project"] })).rejects.toThrow(/out of 100, and .* out of 60/);
  const { lines } = await filled(before, { fill: ["total=Project"], points: "scaled" });
  expect(lines.slice(2)).toEqual(["Ada,1,,ada,A,100", "Bo,2,,bo,A,95", "Cy,3,,cy,A,"]);
});

test("a maximum is read with its thousands, and one that is missing is not passed over", async () => {
  const before = [`${HEAD},Checkpoint 2 (72)`, 'Points Possible,,,,,"1,000.00"', "Ada,1,,ada,A,"];
  expect((await filled(before, { points: "scaled" })).lines[2]).toBe("Ada,1,,ada,A,1000");
  await expect(filled(before.toSpliced(1, 1), { points: "scaled" })).rejects.toThrow(/does not say what .* is out of/);
});

test("a checkpoint that is not due yet is filled only when it is asked for", async () => {
  const before = [`${HEAD},Checkpoint 2 (72)`, "Ada,1,,ada,A,", "Bo,2,,bo,A,"];
  const settings = course.bytes("course.yaml");
  write(course.folder, { "course.yaml": `${settings}\nextensions: { bo: { cp2: 2999-01-01 } }` });
  const [unasked, asked] = [await filled(before), await filled(before, { fill: ["cp2"] })];
  write(course.folder, { "course.yaml": settings });
  expect([unasked.lines.slice(1), asked.lines[2]]).toEqual([["Ada,1,,ada,A,40", "Bo,2,,bo,A,"], "Bo,2,,bo,A,40"]);
  expect(unasked.said).toMatch(/bo \(cp2 is not due yet[^]*send their files yourself: ada, bo/);
});

test("Canvas's own late policy is given the newest upload's score, though ours set that upload aside", async () => {
  const loose = (file: string, folder: string) => readFileSync(path.join(KIT, folder, "guessing", file));
  const late = office({
    "course.yaml": COURSE.replace("percentPerDay: 10", "percentPerDay: 100"),
    "export.csv": `${HEAD},Checkpoint 2 (7)\n"Example, Ada",1201,,,A,`,
    "all/exampleada_1201_9001_binary.ts": loose("binary.ts", "starter"),
    "all/exampleada_LATE_1201_9002_linear.ts": loose("linear.ts", "solutions"),
  });
  await late.grade("all");
  const scores = late
    .records()
    .get("exampleada_1201")
    .checkpoints[0].attempts.map(({ score }) => score);
  expect(scores[1]).toBeGreaterThan(scores[0]);
  for (const [index, who] of ["guesswork", "canvas"].entries()) {
    await late.fill("canvas", "export.csv", { late: who });
    expect(late.rows("grades/canvas.csv")[0]["Checkpoint 2 (7)"]).toBe(String(scores[index]));
  }
});

test.each(["first.zip", "first"])("%s, from before the deadline, shows nothing of later uploads", async (early) => {
  const linear = readFileSync(path.join(KIT, "solutions/guessing/linear.ts"));
  const first = { "exampleada_1201_9001_linear.ts": "", "colecy_1203_9002_linear.ts": linear };
  const stale = office({
    "roster.csv": "id,canvas id\nada,1201\nbo,1202\ncy,1203",
    "first.zip": await zipOf(first),
    ...Object.fromEntries(Object.entries(first).map(([name, content]) => [`first/${name}`, content])),
    "second.zip": await zipOf({ "exampleada_1201_9003_linear-1.ts": linear, "bellbo_1202_9004_linear.ts": linear }),
  });
  utimesSync(`${stale.folder}/${early}`, new Date(), new Date("2026-02-08T22:00:00-05:00"));
  await stale.grade(early, { roster: "roster.csv" });
  expect(stale.bytes("grades/feedback/bo.txt").toString()).toMatch(/! Nothing was handed in for cp2/);
  await stale.grade(early, { roster: "roster.csv" });
  await stale.grade("second.zip", { roster: "roster.csv" });
  const { total } = stale.records().get("cy");
  expect(total).toBeGreaterThan(0);
  expect([...stale.records().values()]).toMatchObject(Array(3).fill({ total, warnings: [] }));
});

test("a Moodle worksheet with a scale is a roster with times, and takes no points", async () => {
  const before = [
    "Identifier,Full name,Email address,Status,Grade,Scale,Last modified (submission)",
    'Participant 7,Bo Bell,bo@example.edu,,,"Fail\nPass","Sunday, 8 February 2026, 11:41 PM"',
  ];
  await expect(filled(before, {}, "moodle")).rejects.toThrow(/no assignment that takes points/);
  const { rows } = await readRoster(`${course.folder}/export.csv`, { ...defaultCourse(), timeZone: "UTC" });
  expect(rows).toMatchObject([{ student: { id: "bo@example.edu" }, submitted: "2026-02-08T23:41:00.000+00:00" }]);
});

test("Moodle gets no more than its maximum, with the worksheet's decimal comma", async () => {
  const header = "ID,Vollständiger Name,Anmeldename,Status,Bewertung,Bestwertung,Offen,Abgabe,Bewertet";
  const before = [header, 'Teilnehmer/in7,Bo Bell,bo,,,"12,50",Ja,-,-'];
  const { said, lines } = await filled(before, { fill: ["cp2"], points: "raw" }, "moodle");
  expect(lines[1]).toBe('Teilnehmer/in7,Bo Bell,bo,,"12,5","12,50",Ja,-,-');
  expect(said).toMatch(/Cut to 12.5/);
});

test("Blackboard keeps feedback that someone else wrote, and totals are no assignments", async () => {
  const header = "Username,Checkpoint 2 [Total Pts: up to 40 Score] |1,Checkpoint 2 [Total Pts: 40 Score] |2";
  const { said, lines } = await filled(
    [`${header},Feedback to Learner,Feedback Format`, "ada,1,,Well done,HTML"],
    {},
    "blackboard",
  );
  expect(lines[1]).toBe('"ada","1","40","Well done","HTML"');
  expect(said).toMatch(/ada keeps the feedback/);
});

test("another system's export is refused in one line", () => {
  write(course.folder, { "export.csv": "OrgDefinedId,Username,End-of-Line Indicator\n#1,#ada,#" });
  const { status, stderr } = guesswork(["blackboard", "export.csv"], { cwd: course.folder });
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^error: export.csv is not what Blackboard exports.*\n$/),
  ]);
});

describe("no student's feedback can land with another", () => {
  test("an upload's address goes to none but those who handed it in, whatever names students share", async () => {
    const student = fc.tuple(fc.constantFrom("Kim", "Lee", "Zoë"), fc.constantFrom("Kim", "Lee"), fc.boolean());
    const makers = [systems.canvas, systems.moodle, systems.brightspace];
    const property = fc.asyncProperty(
      fc.array(student, { minLength: 2, maxLength: 5 }),
      fc.nat(2),
      fc.boolean(),
      async (drawn, which, byName) => {
        const members = drawn.map(([first, last], n) => ({ login: `s${n}`, first, last, number: 1200 + n }));
        const handing = members.filter((_, n) => n === 0 || drawn[n][2]);
        const { download, sheet } = makers[which](
          members,
          handing.map((one) => ({ by: [one], at: "2026-02-08T10:00:00", files: { "binary.ts": "" } })),
        );
        const names = `id,name\n${members.map(({ login, first, last }) => `${login},${first} ${last}`).join("\n")}`;
        const folder = write(scratch(), { "all.zip": await zipOf(download), "r.csv": byName ? names : sheet });
        const roster = await readRoster(`${folder}/r.csv`, { ...defaultCourse(), timeZone: "UTC" });
        const submissions = fromArrivals(await arrivalsAt(`${folder}/all.zip`, "", () => false), { roster });
        const addressed = submissions.flatMap((one) => one.members).filter(({ returnTo }) => returnTo);
        expect(addressed).toHaveLength(handing.length);
        for (const member of addressed) {
          const row = roster.rows.findIndex(({ student }) => student.id === member.id);
          expect(member.returnTo.entry).toContain(row < 0 ? member.id.slice(-4) : String(1200 + row));
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test("a group's upload gets only what the group shares, and nothing if its members are not known", async () => {
    const zip = await zipOf({ "binary.ts": "" });
    const rows = ["Gil Ames,1201,ga,", "Gus Bell,1202,gb,", "Hal Cox,1203,hc,"];
    const group = office({
      "course.yaml": COURSE.replace("[cp2]", "[cp2, nine]"),
      "export.csv": ["Student,ID,SIS Login ID,Checkpoint 2 (7)", ...rows].join("\n"),
      "roster.csv": ["Student,ID,SIS Login ID,team", `${rows[0]}one`, `${rows[1]}one`, rows[2]].join("\n"),
      "all/team_1_1201_9001_p.zip": zip,
      "all/team_2_1203_9002_p.zip": zip,
      "alone/1201/stack.ts": "",
    });
    await group.grade("alone", { only: "nine" });
    expect(await group.grade("all", { roster: "roster.csv", only: "cp2" })).toMatch(/1203 handed in as team_2/);
    expect(await group.fill("canvas", "export.csv")).toMatch(/No feedback in the zip for:\n {2}1203 /);
    const texts = await group.feedback("canvas");
    expect([...texts.keys()]).toEqual(["team1_1201_9001_feedback.zip"]);
    expect(group.bytes(`grades/${group.records().get("1201").feedback}`).toString()).toMatch(/nine/);
    expect([...texts.values()][0]).toMatch(/^Feedback for Gil Ames and Gus Bell\nTotal: 0 of 40/);
    expect([...texts.values()][0]).not.toMatch(/nine/);
  });
});

test("an instructor's own assignment takes loose files, and its title fills a column", () => {
  const own = ownCourse({
    "solutions/piles/stack.ts": "export const two = 2;",
    "tests/public/piles/a.test.ts":
      'import { two } from "../../../starter/piles/stack.ts";\ntest("two", () => expect(two).toBe(2));',
    "all/exampleada_1201_9001_Stack-1.ts": 'export { two } from "./help.ts";',
    "all/exampleada_1201_9002_help.ts": "export const two = 2;",
    "export.csv": `${HEAD},Piles (7)\n"Example, Ada",1201,,,A,`,
  });
  expect(own.run("grade", "all").stdout).toMatch(/exampleada_1201 .* 2\/2/);
  expect(own.run("canvas", "export.csv").stdout).toMatch(/"Piles": 1 grade from piles[^]*feedback.zip \(1 file\)/);
});
