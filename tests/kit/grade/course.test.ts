import path from "node:path";
import { jest } from "@jest/globals";
import * as fc from "fast-check";
import { chooseCheckpoints, defaultCourse, loadCourse } from "../../../grader/staff/course/course.ts";
import { dueFor, lateness } from "../../../grader/staff/course/late.ts";
import { scratch } from "../support/cli.ts";
import { init } from "../../../grader/staff/course/init.ts";
import { read, write } from "./support.ts";

const load = (text: string) => loadCourse(path.join(write(scratch(), { "c.yaml": text }), "c.yaml"));
const ZONED = "format: 1\ntimeZone: America/New_York\n";

describe("the course file", () => {
  test("init writes one with a seed of its own, and never over another", async () => {
    const [cwd, other] = [scratch(), scratch()];
    jest.spyOn(console, "log").mockImplementation(() => {});
    for (const folder of [cwd, other]) init({ course: path.join(folder, "course.yaml") });
    expect(() => init({ course: path.join(cwd, "course.yaml") })).toThrow(/is there already/);
    const [first, second] = await Promise.all([cwd, other].map((at) => loadCourse(path.join(at, "course.yaml"))));
    expect(first).toMatchObject({ checkpoints: ["cp1", "cp2", "cp3"], seed: expect.stringMatching(/^\w{32}$/) });
    expect(first.seed).not.toBe(second.seed);

    const examples = await load(read(cwd, "course.yaml").replace(/^#(?= {2}|timeZone)/gm, ""));
    expect(examples).toMatchObject({ points: { "cp3/types": 0 }, late: { mostDays: 3 }, extensions: [{}] });
  });

  test("times end with their last instant, in the course's zone, and ids stay as typed", async () => {
    const course = await load(
      `\uFEFF${ZONED}seed: 1e5\r\ndeadlines:\n  cp1: 2027-02-05 11:59 PM\n  cp2: 2027-07-05\nextensions:\n  007: {cp1: 2027-02-07T12:00Z}`,
    );
    expect(course.seed).toBe("1e5");
    expect(course.deadlines).toEqual({ cp1: "2027-02-05T23:59:59.999-05:00", cp2: "2027-07-05T23:59:59.999-04:00" });
    expect(dueFor(course, "cp1", ["ada", "007"])).toBe("2027-02-07T07:00:59.999-05:00");
    expect(dueFor(course, "cp1", ["7"])).toBe(course.deadlines.cp1);
  });

  test.each([
    ["", /must be "name: value" lines/],
    ["format: 2", /line 1: format must be 1/],
    ["format: 1\ndeadline: x", /line 2: deadline is not a setting; the settings here are format, seed/],
    ["format: 1\nseed: a\nseed: b", /line 3: Map keys must be unique/],
    ["format: 1\ndeadlines: {cp1: 2027-02-05 23:59}", /deadlines > cp1 needs a time zone/],
    ["format: 1\ntimeZone: Boston", /timeZone is not a time zone/],
    ["format: 1\ntimeZone: EST", /timeZone is not a time zone/],
    [`${ZONED}deadlines: {cp1: 05/02/2027}`, /with the year first/],
    [`${ZONED}deadlines: {cp1: 2027-02-30}`, /is not on the calendar/],
    [`${ZONED}checkpoints: [cp1]\ndeadlines: {cp2: 2027-02-03}`, /cp2 is not a checkpoint that is set/],
    ["format: 1\ncheckpoints: [cp4]", /has cp4; the kit has cp1/],
    ["format: 1\nlate: {percentPerDay: 0.1}", /percentage from 1 to 100/],
    ["format: 1\npoints: {cp2/types: -1}", /must be a number of 0 or more/],
    ["format: 1\npoints: {binary: 1}", /binary is not a check/],
    ["format: 1\npoints: {cp2/binray/cost: 1}", /no check has the id cp2\/binray\/cost/],
    ["format: 1\nbyHand: {cp1: 5}", /is the name of another column/],
  ])("%j is refused with its cause", async (text, message) => {
    await expect(load(text)).rejects.toThrow(message);
  });

  test.each([
    ["[cp1, bulls]", {}],
    ["[cp2]", { review: 10 }],
    ["[cp1, cp2, cp3]", { writeup: 10, review: 10 }],
  ])("with the checkpoints %s, people mark %j", async (checkpoints, items) => {
    expect((await load(`format: 1\ncheckpoints: ${checkpoints}`)).byHand).toEqual(items);
  });

  test.each([
    ["2027-02-05 24:00", "2027-02-06T00:00:59.999-05:00"],
    ["2027-02-05 12:00 am", "2027-02-05T00:00:59.999-05:00"],
    ["2027/2/5 9:00:30 +0100", "2027-02-05T03:00:30.999-05:00"],
    ["2027-03-14", "2027-03-14T23:59:59.999-04:00"],
  ])("the deadline %s is %s", async (written, time) => {
    expect((await load(`${ZONED}deadlines:\n  cp1: ${written}`)).deadlines.cp1).toBe(time);
  });

  test("text that was copied from a web page, or that has old line ends, is read the same", async () => {
    expect((await load("format:\u00A01\rlate:\r\u00A0\u00A0percentPerDay: 5")).late.percentPerDay).toBe(5);
  });

  test("--only gives checkpoints in the kit's order, and refuses others", () => {
    expect(chooseCheckpoints(defaultCourse(), "CP3, cp2")).toEqual(["cp2", "cp3"]);
    expect(() => chooseCheckpoints(defaultCourse(), "cp9")).toThrow(/"cp9" is not one of/);
    expect(() => chooseCheckpoints(defaultCourse(), "")).toThrow(/is not one of/);
  });
});

describe("the late policy", () => {
  const DAY = 86_400_000;
  const due = "2027-03-13T23:59:59.999-05:00";
  const after = (ms: number) => new Date(Date.parse(due) + ms).toISOString();

  test.each([
    ["2027-03-14T00:04:59-05:00", 0, 0],
    ["2027-03-14T00:05:00-05:00", 1, 3.75],
    // The clocks went forward that night, so this is only 23 hours later.
    ["2027-03-15T00:05:00-04:00", 2, 7.5],
    ["2027-03-17T00:05:00-04:00", 4, 37.5],
  ])("%s is %d days late and costs %d of 37.5", (submitted, daysLate, penalty) => {
    const late = { percentPerDay: 10, graceMinutes: 5, mostDays: 3 };
    expect(lateness({ late, timeZone: "America/New_York" }, 37.5, due, submitted)).toEqual({ daysLate, penalty });
  });

  test("on time is free, later never costs less, and a better score never ends up lower", () => {
    const late = fc.record({
      percentPerDay: fc.integer({ min: 0, max: 100 }),
      graceMinutes: fc.nat(600),
      mostDays: fc.option(fc.nat(10), { nil: undefined }),
    });
    const course = fc.record({ late, timeZone: fc.constantFrom("UTC", "America/New_York", "Australia/Lord_Howe") });
    const points = fc.nat(500).map((tenths) => tenths / 10);
    const delay = fc.integer({ min: -2 * DAY, max: 30 * DAY });
    const property = fc.property(course, points, points, delay, fc.nat(3 * DAY), (course, score, extra, ms, more) => {
      const { daysLate, penalty } = lateness(course, score, due, after(ms));
      const over = ms - course.late.graceMinutes * 60_000;
      expect(daysLate > 0).toBe(over > 0);
      expect(Math.abs(daysLate - Math.max(0, Math.ceil(over / DAY)))).toBeLessThanOrEqual(1);
      expect(penalty).toBeGreaterThanOrEqual(0);
      expect(penalty).toBeLessThanOrEqual(over > 0 ? score : 0);
      expect(lateness(course, score, due, after(ms + more)).penalty).toBeGreaterThanOrEqual(penalty);
      const better = score + extra - lateness(course, score + extra, due, after(ms)).penalty;
      expect(better + 1e-9).toBeGreaterThanOrEqual(score - penalty);
    });
    return fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
