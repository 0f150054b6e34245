import { readdirSync, rmSync, utimesSync } from "node:fs";
import { hostname } from "node:os";
import path from "node:path";
import { read, rowsIn, write } from "./support.ts";
import { checks, day, DEADLINES, folder, POLICY, scoring, term, unreadable } from "./term.ts";

const { histogram } = await import("../../../grader/staff/grade/summary.ts");
const { viewGrades } = await import("../../../grader/staff/grade/open.ts");
const { enrol } = await import("../../../grader/staff/records/enrol.ts");
const { feedbackFor } = await import("../../../grader/staff/records/feedback.ts");
const { lock } = await import("../../../grader/staff/records/lock.ts");
const { applyMarks } = await import("../../../grader/staff/records/write.ts");

const SETTINGS = `${DEADLINES}${POLICY}byHand: {style: 10, talk: 5}\n`;
const classOf = (scores: object) =>
  Object.entries(scores).map(([id, score]) => ({ members: [{ id }], versions: [folder(score)] }));

test("any id gets a feedback file of its own", () => {
  const ids = ["Ada", "ada", "../ada", "CON", "__proto__", "a/b", "a:b", ".."];
  const records = enrol(
    { submissions: [] },
    ids.map((id) => ({ id })),
  );
  expect(records.map(({ feedback }) => feedback)).toEqual(
    ["Ada", "ada~2", "_.._ada", "_CON", "__proto__", "a_b", "a_b~2", "_.."].map((name) => `feedback/${name}.txt`),
  );
});

test("daily collections of the same work make the record no longer", async () => {
  const t = term();
  const uploads = [folder(10, { upload: "1", submitted: day(-2) }), folder(90, { upload: "2", submitted: day(-1) })];
  for (const when of [0, 1, 2]) await t.hand(when, uploads);
  expect(t.record().checkpoints[0].seen).toMatchObject(Array(2).fill({ at: day(0), until: day(2) }));
});

describe("marks", () => {
  test("go into the total, and an override is the final grade, also for work that could not be read", async () => {
    const t = term(SETTINGS);
    const late = { members: [{ id: "ada" }], versions: [folder(30, { submitted: day(0.5) })] };
    await t.collectClass(1, [late, { members: [{ id: "bo" }], versions: [unreadable("it is damaged")] }]);
    write(t.flags.out, { "marks/a.csv": "id,style,cp2\nada,7.5,\nbo,,0" });
    await t.marks();
    expect(t.records()).toMatchObject([
      { total: 27 + 7.5, maxTotal: 110 },
      { total: 0, maxTotal: 100 },
    ]);
    write(t.flags.out, { "marks/a.csv": "id,cp2\nada,35" });
    await t.marks();
    expect(t.record()).toMatchObject({ total: 35, checkpoints: [{ penalty: 0 }] });
  });

  test("that a desk applies change one student, and outlive a run that was under way, as its work outlives them", async () => {
    const t = term(SETTINGS);
    await t.collectClass(-2, classOf({ ada: 50, bo: 60 }));
    const [desk, other] = [await viewGrades(t.flags), await viewGrades(t.flags)];
    await applyMarks(desk);
    const newer = folder(90);
    async function markMeanwhile() {
      write(t.flags.out, { "marks/a.csv": "id,style\nbo,7" });
      expect((await applyMarks(desk)).map(({ id }) => id)).toEqual(["bo"]);
      expect([t.total("bo"), t.feedback("bo")]).toEqual([67, expect.stringContaining("Total: 67 of 110")]);
      return newer.read();
    }
    await t.hand(-1, { ...newer, read: markMeanwhile });
    write(t.flags.out, { "marks/b.csv": "id,talk\nada,4" });
    await Promise.all([applyMarks(desk), applyMarks(other)]);
    expect(rowsIn(path.join(t.flags.out, "grades.csv")).map(({ total }) => total)).toEqual(["94", "67"]);
    expect([t.total("ada"), t.total("bo")]).toEqual([94, 67]);
  });

  test("that are spoilt during a run do not cost what it collected", async () => {
    const t = term(SETTINGS);
    const { read } = folder(90);
    const spoil = () => (write(t.flags.out, { "marks/a.csv": "id,style\nada,99" }), read());
    await expect(t.hand(-1, { source: "ada", read: spoil })).rejects.toThrow(/from 0 to 10/);
    expect(t.total()).toBe(90);
  });
});

test("results with other points than the course's are flagged, and none are written without their course file", async () => {
  const t = term();
  await t.hand(-1, folder(50));
  t.setCourse("points: {cp2/a: 5}");
  await t.marks();
  expect(t.printed()).toMatch(/ada: cp2: graded with other points/);
  const before = read(t.flags.out, "results.json");
  t.flags.course = undefined;
  await expect(t.marks()).rejects.toThrow(/was graded with the course file .*course.yaml/);
  expect(read(t.flags.out, "results.json")).toBe(before);
});

describe("two runs on one folder", () => {
  test("a lock of another computer holds, whatever its process's number, until it is abandoned", async () => {
    const file = path.join(write(term().home, { ".lock": "99999999\nlab-7 " }), ".lock");
    await expect(lock(file)).rejects.toThrow(/another run on lab-7 is using/);
    utimesSync(file, new Date(Date.now() - 3600_000), new Date(Date.now() - 3600_000));
    using _held = await lock(file);
    expect(read(file)).toContain(hostname());
  });

  test("when the lock came too late, the second to finish saves nothing", async () => {
    const t = term();
    const { read } = folder(90);
    const meanwhile = async () => (await t.collectClass(-1, classOf({ bo: 60 })), read());
    await expect(t.hand(-1, { source: "ada", read: meanwhile })).rejects.toThrow(/another run has changed/);
    expect(t.records()).toMatchObject([{ id: "bo", total: 60 }]);
  });
});

describe("a result is reused", () => {
  test("for the same work, seed and points, and never by regrade", async () => {
    const t = term();
    const runsFor = async (action: () => Promise<void>) => ((checks.runs = 0), await action(), checks.runs);
    const again = (more = {}) => runsFor(() => t.collectClass(-1, classOf({ ada: 50, bo: 60, cy: 60, ...more })));
    expect([await again(), await again(), await again({ ada: 51 }), await runsFor(t.regrade)]).toEqual([2, 0, 1, 3]);
    expect(await again({ bo: { ...scoring(60), "guessing/was-missing.ts": "" } })).toBe(1);
    t.setCourse("points: {cp3/a: 5}");
    expect(await again()).toBe(0);
    t.setCourse("points: {cp2/a: 5}");
    expect(await again()).toBe(4);
    write(t.home, { "course.yaml": read(t.flags.course).replace("seed: s", "seed: t") });
    expect(await again()).toBe(4);
  });

  test("but not one at which the grader broke", async () => {
    const t = term();
    for (const when of [-2, -1]) await t.hand(when, folder("breaks"));
    expect([checks.runs, t.record().status, t.total(), process.exitCode]).toEqual([2, "grader-error", null, 1]);
  });
});

test.each(["folder", "repo"])(
  "damaged kept work costs no grade, and collecting the %s again mends it",
  async (kind) => {
    const t = term();
    if (kind === "repo") t.commit(-2, scoring(50));
    const collect = () => (kind === "repo" ? t.collect(-1) : t.hand(-1, folder(50)));
    await collect();
    const [name] = readdirSync(path.join(t.flags.out, "work"));
    const whole = read(t.flags.out, "work", name);
    for (const damaged of ["not JSON\n", whole.replace(/50$/, "99"), undefined]) {
      if (damaged) write(t.flags.out, { [`work/${name}`]: damaged });
      else rmSync(path.join(t.flags.out, "work"), { recursive: true });
      await t.regrade();
      expect([t.total(), t.printed()]).toEqual([50, expect.stringMatching(/kept files are damaged.*ada/)]);
      await collect();
      expect(read(t.flags.out, "work", name)).toBe(whole);
    }
  },
);

test("feedback tells a cause that lies in another checkpoint's check, when another attempt counts there", async () => {
  const t = term();
  await t.hand(-1, folder(100), { only: "cp2,cp3" });
  const { course, results } = await viewGrades(t.flags);
  const [record] = results.submissions;
  const [cp2, cp3] = record.checkpoints;
  const [passed, waiting] = record.checks;
  cp3.work = "later";
  cp2.checked.later = { checks: [{ ...passed, status: "failed", message: "binary is off by one." }] };
  record.checks = [passed, { ...waiting, status: "blocked", message: "Waiting for: a (cp2/a)." }];
  expect(feedbackFor(record, course)).toMatch(/✗ a \(cp3\/a.*\s+binary is off by one/);
});

test("the histogram gives the mean and the median, and shows one student beside many", () => {
  const [title, ...lines] = histogram([0, ...Array(79).fill(1)]).split("\n");
  expect(title).toMatch(/mean 99%, median 100%/);
  expect([lines[0], lines[1], lines[9]]).toEqual([`  90-100% │${"█".repeat(48)} 79`, "   80-89% │", "     0-9% │█ 1"]);
});
