// With 10% a day, nothing after 3 days, and day 0 just after the deadline.
import { readdirSync, renameSync } from "node:fs";
import path from "node:path";
import { read, write } from "./support.ts";
import { checks, day, DEADLINES, folder, POLICY, scoring, term, unreadable } from "./term.ts";

const [STUBS, FINISHED] = [scoring(0), scoring(100)];
const extension = (id: string, days: number) =>
  `${DEADLINES}${POLICY}extensions: {${id}: {cp2: 2026-02-${8 + days} 23:59}}`;

describe("a repo", () => {
  test("stubs on days 0 and 1; finished work committed on day 1.5", async () => {
    const t = term();
    t.commit(-5, STUBS);
    await t.collect(0);
    await t.collect(1);
    t.commit(1.5, FINISHED);
    await t.collect(2);
    expect([t.total(), t.warnings()]).toEqual([80, "cp2: 2 days late, costing 20 (dated by its commit)"]);
    expect(t.feedback()).toMatch(
      /Due 2026-02-08 23:59 UTC\n.*Attempt 1: .* 0 points\n.*Attempt 2: 2026-02-10 12:01 UTC .* 2 days late, so 20 off \(counts\)\n.*earns the most/,
    );
  });

  test("no repo on days 0 and 5; work committed on day 6", async () => {
    const t = term();
    await t.collect(0);
    await t.collect(5);
    expect(t.total()).toBeNull();
    t.commit(6, FINISHED);
    await t.collect(7);
    expect(t.total()).toBe(0);
  });

  test("no repo on days 0 and 2, then one whose commits were on time", async () => {
    const t = term();
    await t.collect(0);
    await t.collect(2);
    t.commit(-1, FINISHED);
    await t.collect(3);
    expect([t.total(), t.warnings()]).toEqual([100, expect.stringMatching(/on time, though .* 2026-02-11 00:01/)]);
  });

  test("an empty repo on day 1, then commits that are dated on time", async () => {
    const t = term();
    t.makeRepo();
    await t.collect(1);
    t.commit(-1, FINISHED);
    await t.collect(3);
    expect(t.total()).toBe(80);
  });

  test("a comment pushed on day 1; nothing more by day 5; backdated work on day 6", async () => {
    const t = term();
    t.commit(-5, STUBS);
    await t.collect(0);
    t.commit(0.9, scoring("0 // a comment"));
    await t.collect(1);
    await t.collect(5);
    t.commit(-1, FINISHED);
    await t.collect(6);
    expect([t.total(), t.warnings()]).toEqual([0, expect.stringMatching(/came late and earns no more/)]);
  });

  test.each(["collect", "collectClone"])("first collected on day 10; finished on day 1.5 (%s)", async (collect) => {
    const t = term();
    t.commit(-5, STUBS);
    t.commit(1.5, FINISHED);
    await t[collect](10);
    expect(t.total()).toBe(80);
    t.commit(5, scoring("100 // tidied"));
    t.flags.out += "2";
    await t[collect](10);
    expect(t.total()).toBe(80);
  });

  test.each(["collect", "collectClone"])(
    "first collected on day 10; finished on time, broken on day 5 (%s)",
    async (collect) => {
      const t = term();
      t.commit(-1, FINISHED);
      t.commit(5, scoring(10));
      await t[collect](10);
      expect([t.total(), t.warnings()]).toEqual([100, ""]);
    },
  );

  test("finished on time; only the write-up changes later; a faulty check is mended", async () => {
    const t = term();
    checks.most = 70;
    t.commit(-1, FINISHED);
    await t.collect(0);
    t.commit(0.5, { "writeup.md": "More" });
    await t.collect(1);
    expect(t.total()).toBe(70);
    checks.most = 100;
    await t.regrade();
    expect([t.total(), t.record().checkpoints[0].attempts.length]).toEqual([100, 1]);
    expect(t.feedback() + t.printed()).not.toMatch(/\blate\b/);
  });

  test("next week's changes to the same file bring no word of lateness", async () => {
    const t = term();
    t.commit(-1, FINISHED);
    await t.collect(0);
    t.commit(2, scoring("100 // for next week"));
    await t.collect(3);
    expect([t.total(), t.record().checkpoints[0].attempts.length]).toEqual([100, 2]);
    expect(t.feedback() + t.printed()).not.toMatch(/\blate\b/);
  });

  test.each([[[0, 9.5]], [[9.5]]])(
    "an on-time time in the roster; the work is pushed on day 9; collected on days %j",
    async (days) => {
      const t = term();
      t.commit(-2, scoring(40));
      if (days.length > 1) await t.collect(0, { submitted: day(-1) });
      t.commit(9, FINISHED);
      await t.collect(9.5, { submitted: day(-1) });
      expect(t.total()).toBe(40);
    },
  );

  test("nor does that time date later work whose commit is backdated", async () => {
    const t = term();
    t.commit(-3, scoring(40));
    await t.collect(5, { submitted: day(-1) });
    t.commit(-2, FINISHED);
    await t.collect(9, { submitted: day(-1) });
    expect(t.total()).toBe(40);
  });

  test("a server's time outweighs early commits, and is corrected and withdrawn", async () => {
    const t = term();
    t.commit(-2, FINISHED);
    const totals = [];
    for (const submitted of [day(1.5), undefined, day(0.5), day(2.5), null]) {
      await t.collect(5 + totals.length, { submitted });
      totals.push(t.total());
    }
    expect(totals).toEqual([80, 80, 90, 70, 100]);
  });

  test("late work set aside; an extension is granted; marks", async () => {
    const t = term();
    t.commit(-1, scoring(90));
    await t.collect(0);
    t.commit(1.5, FINISHED);
    await t.collect(2);
    expect(t.total()).toBe(90);
    t.setCourse(extension("ADA", 2));
    await t.marks();
    expect([t.total(), t.warnings()]).toEqual([100, ""]);
    expect(t.feedback()).toContain("Due 2026-02-10 23:59 UTC, extended from 2026-02-08 23:59 UTC");
  });

  test("a deadline that is set after the collection gives no grade until the commit before it is read", async () => {
    const t = term(POLICY);
    t.commit(-1, FINISHED);
    t.commit(5, scoring(10));
    await t.collect(10);
    t.setCourse(DEADLINES + POLICY);
    await t.marks();
    expect([t.total(), t.warnings()]).toEqual([null, expect.stringMatching(/run grade again/)]);
    await t.collect(11);
    expect([t.total(), t.warnings()]).toEqual([100, ""]);
  });

  test("a grade from format 1 keeps its time, and a commit that was late is pointed out", async () => {
    const t = term();
    t.commit(6, FINISHED);
    await t.collect(7);
    const results = JSON.parse(read(t.flags.out, "results.json"));
    const { seen, checked } = results.submissions[0].checkpoints[0];
    seen[0] = { ...seen[0], kind: "files", migrated: true, committed: undefined };
    checked[seen[0].work].setup = "";
    write(t.flags.out, { "results.json": JSON.stringify(results) });
    await t.collect(8);
    expect([t.total(), t.warnings()]).toEqual([
      100,
      expect.stringMatching(/earlier version, though its commit is late/),
    ]);
    await t.collect(9, { submitted: day(6) });
    expect(t.total()).toBe(0);
  });

  test("where a shallow clone ends says nothing of when the work was done", async () => {
    const t = term();
    t.commit(-1, FINISHED);
    t.commit(5, { "writeup.md": "More" });
    write(t.repo, { ".git/shallow": `${t.git(["rev-parse", "HEAD"])}\n` });
    await t.collectClone(10);
    expect(t.total()).toBe(100);
  });

  test("a commit dated after its collection is no evidence", async () => {
    const t = term();
    t.commit(400, FINISHED);
    await t.collect(0);
    expect([t.total(), t.warnings()]).toEqual([100, expect.stringMatching(/dated in the future/)]);
  });

  test("a side branch that was merged late is not what the repo held at the deadline", async () => {
    const t = term();
    t.commit(-5, STUBS);
    t.git(["branch", "side"]);
    t.commit(-3, FINISHED);
    t.git(["checkout", "side"]);
    t.commit(-1, { "writeup.md": "A start" });
    t.git(["checkout", "main"]);
    t.git(["merge", "side", "-m", "Merge"], 4);
    t.commit(5, scoring(10));
    await t.collect(10);
    expect(t.total()).toBe(100);
  });

  test("the earlier result outlives an unreachable repo, and the warning goes when it is back", async () => {
    const t = term();
    t.commit(-1, scoring(30));
    await t.collect(0);
    renameSync(t.repo, `${t.repo}-away`);
    await t.collect(1);
    expect([t.total(), t.warnings()]).toEqual([30, expect.stringMatching(/earlier result stands.*not be cloned/)]);
    renameSync(`${t.repo}-away`, t.repo);
    await t.collect(2);
    expect([t.total(), t.warnings()]).toEqual([30, ""]);
  });

  test("a commit that the roster names is graded, though a later one has been seen", async () => {
    const t = term();
    t.commit(-2, FINISHED);
    const commit = t.git(["rev-parse", "--short", "HEAD"]);
    t.commit(-1, scoring(10));
    await t.collect(1);
    await t.collect(2, { commit });
    expect(t.total()).toBe(100);
  });
});

describe("a folder or an upload", () => {
  test("a folder of stubs on day 0, replaced on day 10, until staff accept it", async () => {
    const t = term();
    await t.hand(0, folder(5));
    await t.hand(10, folder(100));
    expect([t.total(), t.printed()]).toEqual([
      5,
      expect.stringMatching(/ada: cp2: the earlier result stands.*--student/),
    ]);
    await t.hand(11, folder(100), { byStaff: true });
    await t.hand(12, folder(100));
    expect([t.total(), t.warnings()]).toEqual([100, ""]);
  });

  test("LATE, collected on day 0; then downloaded again without it", async () => {
    const t = term();
    await t.hand(0, folder(100, { upload: "1", late: true }));
    expect([t.total(), t.warnings()]).toEqual([90, expect.stringMatching(/1 day late.*LATE/)]);
    await t.hand(1, folder(100, { upload: "1", late: false }));
    expect([t.total(), t.warnings()]).toEqual([100, ""]);
  });

  test("LATE, collected on day 20, until its time is given", async () => {
    const t = term();
    await t.hand(20, folder(100, { upload: "1", late: true }));
    expect([t.total(), t.warnings()]).toEqual([null, expect.stringMatching(/no grade yet.*--times/)]);
    await t.hand(21, folder(100, { upload: "1", late: true, submitted: day(1.5) }));
    await t.hand(22, folder(100, { upload: "1", late: true }));
    expect(t.total()).toBe(80);
  });

  test("a new upload that is not marked LATE is on time for a student with an extension", async () => {
    const t = term();
    await t.hand(0, folder(5, { upload: "1", late: false }));
    await t.hand(20, folder(100, { upload: "2", late: false }));
    expect(t.total()).toBe(5);
    t.setCourse(extension("ada", 2));
    await t.marks();
    expect([t.total(), t.warnings()]).toEqual([100, ""]);
  });

  const uploads = (...given: [number, number][]) =>
    given.map(([score, when]) => folder(score, { upload: String(when), submitted: day(when) }));

  test.each<[string, [number, object, object?][], number | null, RegExp]>([
    ["unreadable is no zero", [[0, unreadable("it is damaged")]], null, /could not be read: it is damaged/],
    [
      "the earlier result outlives a grader's fault",
      [
        [-2, folder(30)],
        [-1, folder("breaks")],
      ],
      30,
      /earlier result stands.*broke/,
    ],
    ["a first collection proves nothing", [[5, folder(30)]], 30, /^$/],
    [
      "the last that was on time counts, even if it is worse",
      [
        [-1, folder(30)],
        [5, folder(20)],
      ],
      20,
      /^$/,
    ],
    [
      "a folder that changed within a day is a day late",
      [
        [0, folder(5)],
        [0.9, folder(100)],
      ],
      90,
      /1 day late/,
    ],
    ["late work never lowers a grade", [[5, uploads([95, -1], [100, 0.5])]], 95, /came late and earns no more/],
    ["the best late upload counts", [[5, uploads([10, -1], [95, 0.5], [100, 2.5])]], 85.5, /1 day late/],
    ["the same files uploaded again are no later", [[5, uploads([100, -1], [100, 2])]], 100, /^$/],
    [
      "an older upload in a newer download is still older",
      [
        [1, uploads([90, -1])],
        [2, uploads([20, -2], [90, -1])],
      ],
      90,
      /^$/,
    ],
    [
      "to go back to work that was on time costs nothing",
      [
        [-3, folder(100)],
        [-1, folder(10)],
        [1, folder(10)],
        [9, folder(100)],
      ],
      100,
      /^$/,
    ],
    ["LATE means nothing before the deadline", [[-1, folder(100, { late: true })]], 100, /^$/],
    ["nor does a time after the collection", [[-1, folder(100, { submitted: day(2) })]], 100, /is the time zone right/],
    [
      "a time dates only the work that it came with",
      [
        [0, folder(30, { submitted: day(-1) })],
        [9, folder(100, { submitted: day(-1) })],
      ],
      30,
      /nothing says how late/,
    ],
    [
      "new work with a new time has that time",
      [
        [5, folder(30, { submitted: day(-1) })],
        [6, folder(100, { submitted: day(1.5) })],
      ],
      80,
      /2 days late/,
    ],
    [
      "a time that staff add settles it",
      [
        [0, folder(30, { submitted: day(-1) })],
        [9, folder(100, { submitted: day(-1) })],
        [10, folder(100, { submitted: day(0.5) })],
      ],
      90,
      /1 day late/,
    ],
    [
      "files that staff mend take the time of those that they replace",
      [
        [2, folder(30, { submitted: day(0.5) })],
        [9, folder(100), { byStaff: true }],
        [10, folder(30, { submitted: day(0.5) })],
      ],
      90,
      /1 day late/,
    ],
    [
      "also when those could not be read",
      [
        [2, unreadable("two projects", { submitted: day(1.5) })],
        [9, folder(100), { byStaff: true }],
        [10, unreadable("two projects", { submitted: day(1.5) })],
      ],
      80,
      /^cp2: 2 days late[^\n]*$/,
    ],
    [
      "grading the same late files with --student lifts no penalty",
      [
        [2, folder(100, { submitted: day(0.5) })],
        [9, folder(100), { byStaff: true }],
      ],
      90,
      /1 day late/,
    ],
    ["a verdict that came from the clock is listed", [[0, folder("20 stalls")]], 20, /by the clock.*cp2\/a/],
  ])("%s", async (_, collections, total, warning) => {
    const t = term();
    for (const [when, versions, more] of collections) await t.hand(when, versions, more);
    expect([t.total(), t.warnings()]).toEqual([total, expect.stringMatching(warning)]);
  });

  test("a folder that turns up after the deadline's collection is late, unlike another section's or a renamed one", async () => {
    const t = term();
    const handed = (scores: object) =>
      Object.entries(scores).map(([id, score]) => ({ members: [{ id }], versions: [folder(score)] }));
    await t.collectClass(0, handed({ ada: 100, bo: 90, cyy: 80 }), { place: "day0" });
    await t.collectClass(10, handed({ ada: 100, bo: 90, cy: 80, di: 100 }), { place: "day10" });
    await t.collectClass(10.1, handed({ ed: 100, flo: 70 }), { place: "section-b" });
    expect(["cy", "di", "ed"].map(t.total)).toEqual([80, null, 100]);
  });
});

describe("who", () => {
  test("a roster row takes over the records of its earlier ids, with their attempts, marks and extensions", async () => {
    const t = term(extension("ada-gh", 1));
    await t.collectClass(0, [{ members: [{ id: "Ada-GH" }], versions: [folder(50)] }]);
    await t.collectClass(
      0.1,
      [{ members: [{ id: "exampleada_12", canvasId: "12" }], versions: [folder({ "writeup.md": "70" })] }],
      { only: "cp3" },
    );
    write(t.flags.out, { "marks/ta.csv": "id,review\nexampleada_12,5" });
    const ada = { id: "u1", canvasId: "12", aliases: ["ada-gh"] };
    await t.collectClass(2, [{ members: [ada], versions: [folder(100, { submitted: day(1.5) })] }], { roster: [ada] });
    expect(t.records()).toMatchObject([{ id: "u1", total: 90 + 70 + 5, checkpoints: [{ attempts: [{}, {}] }, {}] }]);
    expect(readdirSync(path.join(t.flags.out, "feedback"))).toEqual(["u1.txt"]);
  });

  test("but not one that is another student's, or that two rows list", async () => {
    const t = term();
    await t.collectClass(
      0,
      ["bo", "shared"].map((id) => ({ members: [{ id }], versions: [folder(50)] })),
    );
    const roster = [
      { id: "ada", aliases: ["bo", "shared"] },
      { id: "bo", aliases: ["shared"] },
    ];
    await t.collectClass(1, [{ members: [roster[0]], versions: [] }], { roster });
    expect(t.records().map(({ id, total }) => [id, total])).toEqual([
      ["ada", null],
      ["bo", 50],
      ["shared", 50],
    ]);
  });

  test("an email address leads to a record whose id has changed, and a number in another roster does not", async () => {
    const t = term();
    const collect = (when: number, roster, score: number) =>
      t.collectClass(
        when,
        roster.map((one) => ({ members: [one], versions: [folder(score)] })),
        { roster },
      );
    await collect(
      -2,
      [
        { id: "a", aliases: ["ada@example.edu"] },
        { id: "b", aliases: ["2"] },
      ],
      50,
    );
    await collect(
      -1,
      [
        { id: "ada", aliases: ["Ada@example.edu"] },
        { id: "cy", aliases: ["2"] },
      ],
      60,
    );
    expect(t.records().map(({ id, formerIds }) => [id, formerIds])).toEqual([
      ["ada", ["a"]],
      ["b", undefined],
      ["cy", undefined],
    ]);
    expect(t.printed()).toMatch(/stand: b\. If an id has changed/);
  });

  test("an override goes to those who handed that checkpoint in together, and not to later teammates", async () => {
    const t = term();
    const members = [{ id: "ada" }, { id: "bo" }];
    await t.collectClass(
      -2,
      members.map((one) => ({ members: [one], versions: [folder(50)] })),
    );
    await t.collectClass(-1, [{ team: "t1", members, versions: [folder({ "writeup.md": "70" })] }], { only: "cp3" });
    write(t.flags.out, { "marks/ta.csv": "id,cp2,cp3,review\nada,99,77,5\nTotal,99,77,5" });
    await t.marks();
    expect([t.total("ada"), t.total("bo")]).toEqual([99 + 77 + 5, 50 + 77 + 5]);
  });

  test("a team is graded once, and its members get one grade, whenever they joined and whoever has the extension", async () => {
    const t = term(extension("bo", 1));
    const team = (ids: string[], score: number) => [
      { team: "t1", members: ids.map((id) => ({ id })), versions: [folder(score)] },
    ];
    await t.collectClass(1.1, team(["ada", "bo"], 10));
    await t.collectClass(1.9, team(["ada", "bo", "cy"], 100));
    expect([checks.runs, t.records().map(({ team, total }) => [team, total])]).toEqual([2, Array(3).fill(["t1", 90])]);
  });

  test("a team's name or a student's earns no extension", async () => {
    const t = term(extension("bo", 5));
    const members = [{ id: "ada", name: "bo" }, { id: "cy" }];
    await t.collectClass(2, [{ team: "bo", members, versions: [folder(100, { submitted: day(0.5) })] }]);
    expect([t.total(), t.printed()]).toEqual([90, expect.stringMatching(/Extensions are given to ids .*: bo/)]);
  });
});
