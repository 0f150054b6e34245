import { existsSync, mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { Desk } from "../../../grader/staff/desk/desk.ts";
import { routes } from "../../../grader/staff/desk/routes.ts";
import { viewGrades } from "../../../grader/staff/grade/open.ts";
import { read, rowsIn, write } from "../grade/support.ts";
import { scratch } from "../support/cli.ts";
import { savedGrades } from "./class.ts";

const AT = "http://127.0.0.1:4000";
let outDir, marks, desks;

beforeEach(async () => {
  ({ outDir } = await savedGrades([{ id: "ada", name: "Ada" }, ...["bo", "cy"].map((id) => ({ id, team: "red" }))]));
  [marks, desks] = [path.join(outDir, "marks"), []];
});
afterEach(() => Promise.all(desks.map((desk) => desk.close())));

/** The desk's routes, called without a socket. */
async function deskOf(marker) {
  const course = write(scratch(), { "c.yaml": "format: 1\ncheckpoints: [cp2, cp3]" });
  const flags = { out: outDir, course: path.join(course, "c.yaml") };
  const desk = new Desk(await viewGrades(flags), marker, flags);
  desks.push(desk);
  await desk.news();
  const app = routes(desk, "token");
  const save = async (...changes) =>
    (await app.request(`${AT}/token/marks`, { method: "POST", body: JSON.stringify({ changes, since: 0 }) })).json();
  return { desk, app, save };
}

test("a mark is in the marker's file when the reply comes, and the CSV and the feedback follow", async () => {
  const { desk, save } = await deskOf("Sam");
  const { news } = await save({ id: "ada", key: "cp2", score: 7.5, comment: '=Agreed, "at last"\n- in person' });
  expect(news.updates[0]).toMatchObject({ id: "ada", total: { score: 17.5 } });
  expect(rowsIn(path.join(marks, "Sam.csv"))[0]).toMatchObject({
    id: "ada",
    cp2: "7.5",
    "cp2 comment": `'=Agreed, "at last"\n- in person`,
  });
  await desk.follow();
  expect(rowsIn(path.join(outDir, "grades.csv"))[0].total).toBe("17.5");
  expect(read(outDir, "feedback/ada.txt")).toMatch(
    /cp2, marked by hand {2}7.5\/10\n {2}=Agreed, "at last"\n {2}- in person/,
  );
  expect((await save({ id: "ada", key: "cp2", score: null, comment: "" })).news.updates[0]).toMatchObject({
    total: { score: 20 },
    entries: [],
  });
});

test("a save keeps what a spreadsheet has put in the file meanwhile, and marks a whole team", async () => {
  write(marks, { "sam.csv": "id,review\n" });
  const { save } = await deskOf("SAM");
  write(marks, { "sam.csv": "Week 3\nnotes;Username;Review\nask again;ADA;6,5\n" });
  await save({ id: "cy", key: "writeup/q1", score: 0.5 });
  expect(read(marks, "sam.csv")).toBe(
    "\uFEFFWeek 3\nnotes;Username;Review;writeup/q1\nask again;ADA;6,5;\n;bo;;0,5\n;cy;;0,5\n",
  );
});

test("a sheet with a row for a team and a row of totals can still be read after a save", async () => {
  write(marks, { "sam.csv": "id,review,writeup\nRed,6,5\nTotal,6,5\n" });
  const { save } = await deskOf("sam");
  const { news } = await save({ id: "bo", key: "review", score: 8 }, { id: "ada", key: "review", score: 1 });
  expect(read(marks, "sam.csv")).toBe("\uFEFFid,review,writeup\nbo,8,5\ncy,8,5\nada,1,\nTotal,6,5\n");
  expect(news.updates.map(({ total }) => total.score)).toEqual([21, 33, 33]);
});

test("an override goes to a teammate only for a checkpoint that they handed in together", async () => {
  const { desk, save } = await deskOf("sam");
  for (const { checkpoints } of desk.grades.results.submissions) delete checkpoints[0].team;
  await save({ id: "bo", key: "cp2", score: 1 }, { id: "bo", key: "cp3", score: 2 });
  expect(rowsIn(path.join(marks, "sam.csv")).map(({ cp2, cp3 }) => `${cp2},${cp3}`)).toEqual([",", "1,2", ",2"]);
});

test("another marker's different mark is shown and left alone, until it is overruled, once", async () => {
  const [sam, kim] = [await deskOf("sam"), await deskOf("kim")];
  const mark = (score, overrules?) => ({ id: "ada", key: "review", score, overrules });
  await sam.save(mark(4));
  const theirs = read(marks, "sam.csv");
  expect(await kim.save({ id: "bo", key: "review", score: 1 }, mark(9))).toMatchObject({
    problem: "sam.csv already gives Ada 4 for review",
    canOverrule: true,
  });
  expect(existsSync(path.join(marks, "kim.csv"))).toBe(false);
  expect((await kim.save(mark(9, true))).news.updates[0].total.score).toBe(29);
  expect((await sam.save(mark(5, true))).problem).toMatch(/its marker must change it/);
  expect(read(marks, "sam.csv")).toBe(theirs);
});

test("a save that cannot be made says why, and works once the cause is gone", async () => {
  const { save } = await deskOf("sam");
  const problem = async (change = {}) => (await save({ id: "ada", key: "review/trace", score: 3, ...change })).problem;
  expect(await problem({ score: 3.5 })).toMatch(/from 0 to 3/);
  expect(await problem({ score: -1 })).toMatch(/below 0/);
  expect(await problem({ key: "essay" })).toMatch(/no longer marked/);
  expect(await problem({ id: "zed" })).toMatch(/no longer in the results/);
  for (const [files, why] of [
    [{ ".~lock.sam.csv#": "" }, /open in a spreadsheet/],
    [{ "kim.csv": "id,review\nada,lots" }, /kim.csv, line 2/],
    [{ "sam.csv/x": "" }, /sam.csv/],
  ]) {
    write(marks, files);
    expect(await problem()).toMatch(why);
    rmSync(marks, { recursive: true });
    mkdirSync(marks);
  }
  expect(await problem()).toBeUndefined();
});

test("only the page itself, with the token, is answered", async () => {
  const { app } = await deskOf("sam");
  const status = async (url, headers = {}) => (await app.request(url, { headers })).status;
  expect(await status(`${AT}/token/marks`, { origin: AT, "sec-fetch-site": "same-origin" })).toBe(200);
  const refused = [
    status(`${AT}/`),
    status(`${AT}/tokem/marks`),
    status(`${AT}/token/marks`, { origin: "http://127.0.0.1:5000" }),
    status(`${AT}/token/marks`, { "sec-fetch-site": "same-site" }),
    status("http://other.example:4000/token/marks"),
  ];
  expect(await Promise.all(refused)).toEqual(Array(5).fill(403));
  expect(await status(`${AT}/token/feedback/..%2Fresults.json`)).toBe(404);
  expect(await status(`${AT}/token/feedback/ada.txt`)).toBe(200);
});
