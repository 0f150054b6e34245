import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { KIT } from "../../grader/here.ts";
import { failed, reportOn } from "../kit/report/class.ts";
import { guesswork, scratch } from "../kit/support/cli.ts";
import { launchChromium, reader } from "./browser.ts";

const { open, texts, follow, press, focused, settled, problems, close } = reader();
let browser, page;
beforeAll(async () => (browser = await launchChromium()));
afterAll(() => browser.close());
afterEach(close);

const show = async (file) => (page = await open(browser, pathToFileURL(file).href));
const listed = () => texts("tbody .student");

const CODE = 'const half = `a ${1}`; /* b */ // "c\nlet n = 0x10;';
const commit = (subject, date, ...files) => ({ id: "a".repeat(40), date, author: "Zoë", subject, files });
const why = (answer) => ({ answers: [{ question: "Why?", answer }] });
const CLASS = [
  { id: "s1", name: "Ada", section: "A", checks: { "cp3/optimal/mean": { figure: 10.5 } }, notes: why("Halving") },
  {
    ...{ id: "s2", name: "Zoë", section: "B", notes: why("Luck") },
    checks: {
      "cp2/binary/hidden": failed("overflow", { detail: "Range [7, 9)", file: "guessing/binary.ts" }),
      "cp3/optimal/mean": { figure: 5.31 },
    },
    files: { "a.ts": "", "guessing/binary.ts": CODE, "plot.png": readFileSync(path.join(KIT, "solutions/plot.png")) },
    history: {
      ...{ status: "available", head: "a".repeat(40), partial: false },
      commits: [commit("Fix", "2027-02-06T04:59:00Z", "guessing/binary.ts"), commit("Start", "", "guessing/binary.ts")],
    },
  },
  { id: "s3", name: "Bo", section: "B", unreadable: true },
  {
    ...{ id: "s4", name: "Cy", section: "B", notes: why("") },
    checks: { "cp2/binary/hidden": failed("overflow"), "cp3/measure/mean": failed("no-root") },
  },
];

test("the demo class opens, and every view and every tab of every student can be drawn", async () => {
  const out = path.join(scratch(), "demo");
  expect(guesswork(["demo", "--out", out]).status).toBe(0);
  await show(path.join(out, "report.html"));
  for (const view of ["Write-ups", "Leaderboard", "Leads"]) {
    await follow(view, ".top");
    expect(await page.title()).toBe(`${view} · Class report`);
  }
  await follow("sample-disguised-copy and sample-original");
  expect((await texts(".card > header")).join()).toMatch(/sample-original committed first/);
  const marked = (side) => texts(`.sides > :nth-child(${side}) mark`).then((parts) => parts.join(""));
  expect([await marked(1), await marked(2)]).toEqual([
    expect.not.stringMatching(/Math\.PI|checked by hand/),
    expect.stringMatching(/keeper\.askIfGreater/),
  ]);
  await follow("Students", ".top");
  const names = await listed();
  expect(names).toHaveLength(16);
  await follow(names[0], "tbody");
  for (const [position, tab] of ["Results", "Code", "Plot", "History", "Write-up"].entries()) {
    await follow(tab, "dialog nav");
    for (let step = 1; step < names.length; step++) await press(position % 2 ? "k" : "j");
    expect(await texts("#student-name")).toEqual([names.at(position % 2 ? 0 : -1)]);
  }
});

describe("with a small class", () => {
  beforeEach(async () => show((await reportOn(CLASS)).file));

  test("the overview follows the section and the checkpoint, and leads to the students behind a figure", async () => {
    expect(await texts(".tiles strong")).toEqual(["3", "1", "75%", "75%"]);
    expect(await texts(".ranked div a, .ranked b")).toEqual([
      ...["Title of cp2/binary/hidden", "2", "Title of cp3/measure/mean", "1"],
      ...["overflow", "2", "no-root", "1"],
    ]);
    await page.getByLabel("Section", { exact: true }).selectOption("B");
    expect(await texts(".tiles strong")).toEqual(["2", "1", "62.5%", "62.5%"]);
    for (const [name, students] of [
      ["overflow", ["Cy", "Zoë"]],
      ["Title of cp3", ["Cy"]],
      ["70–79%", ["Zoë"]],
      ["with warnings", ["Bo"]],
    ]) {
      await follow(name);
      expect(await listed()).toEqual(students);
      await page.goBack();
    }
    await follow("cp3", ".pills");
    expect(await texts(".ranked div a")).toEqual(["Title of cp3/measure/mean", "no-root"]);
  });

  test("the table sorts both ways with no grade last, is searched without accents, and survives a reload", async () => {
    await follow("Students");
    await follow("Total");
    expect(await listed()).toEqual(["Cy", "Zoë", "Ada", "Bo"]);
    await follow("Total");
    await page.reload();
    expect(await listed()).toEqual(["Ada", "Zoë", "Cy", "Bo"]);
    await page.getByRole("searchbox").fill("ZOE");
    expect(await listed()).toEqual(["Zoë"]);
  });

  test("a student's panel has the failure with its staff detail, the code, the plot and the history", async () => {
    await follow("Students");
    await page.getByRole("row", { name: "Zoë" }).getByRole("cell").first().click();
    expect(await texts("dialog pre")).toEqual(["It is overflow.", "Range [7, 9)"]);
    await follow("guessing/binary.ts");
    expect(await texts(".source pre")).toEqual(["1\n2", CODE]);
    await follow("Plot");
    expect(
      await page.locator("img").evaluate((image) => image.decode().then(() => image.naturalWidth)),
    ).toBeGreaterThan(500);
    await follow("History");
    expect(await texts("dialog table:first-of-type tr:nth-child(2) .date")).toEqual(["no date", "5 Feb 2027, 23:59"]);
    await press("k");
    expect(await texts("dialog .body")).toEqual([expect.stringMatching(/history is unavailable/)]);
  });

  test("write-ups are grouped by question, and the lowest figure leads", async () => {
    await follow("Write-ups");
    expect(await texts("main h2, .student, .prose")).toEqual([
      "Why?",
      "Ada",
      "Halving",
      "Zoë",
      "Luck",
      "Not answered",
      "Cy",
    ]);
    await follow("Leaderboard");
    expect(await texts("tbody .figure, .student")).toEqual(["1", "5.310", "Zoë", "2", "10.500", "Ada"]);
  });

  test("the keyboard alone searches, sorts, opens a student and comes back to the same spot", async () => {
    await press("/");
    await page.keyboard.type("s");
    await press("Tab");
    await press("Enter");
    expect([await focused(), await listed()]).toEqual(["Student", ["Zoë", "Cy", "Bo", "Ada"]]);
    for (let tabs = 0; tabs < 10 && (await focused()) !== "Zoë"; tabs++) await press("Tab");
    await press("Enter");
    await press("j");
    expect(await texts("dialog[open] h2")).toEqual(["Cy"]);
    await press("Escape");
    expect([await texts("dialog[open]"), await focused()]).toEqual([[], "Zoë"]);
    await press("Enter");
    expect(await texts("dialog[open] h2")).toEqual(["Zoë"]);
  });
});

test("student text stays text in every view, and the policy would stop markup anyway", async () => {
  const text = `</script><marquee>"'&amp;#%`;
  const notes = { personal: { key: text }, answers: [{ question: text, answer: text }] };
  const history = { status: "available", head: text, commits: [{ ...commit(text, text, `${text}.ts`), author: text }] };
  const checks = { "cp2/binary/finds": failed(text, { detail: text }), "cp3/optimal/mean": { figure: 1 } };
  const marks = [{ item: text, score: 1, maxScore: 1, comment: text, file: text }];
  const student = {
    name: text,
    section: text,
    files: { [`${text}.ts`]: text, [`${text}.png`]: text },
  };
  await show(
    (await reportOn([text, "__proto__"].map((id) => ({ id, ...student, notes, history, checks, marks })))).file,
  );
  for (const name of ["Overview", "Write-ups", "Leaderboard", "Leads", "Students"]) {
    await follow(name, ".top");
    expect([name, await texts("marquee"), await texts("main")]).toEqual([name, [], [expect.stringContaining(text)]]);
  }
  await follow(text, "tbody");
  for (const name of ["Results", "Code", "Plot", "History", "Write-up"]) {
    await follow(name, "dialog nav");
    expect([name, await texts("marquee"), await texts(".body")]).toEqual([name, [], [expect.stringContaining(text)]]);
  }
  await expect(page.evaluate('document.body.innerHTML = "<b>"')).rejects.toThrow(/TrustedHTML/);
  await settled();
  expect(problems.splice(0)).toEqual([expect.stringMatching(/TrustedHTML/)]);
});

test("3,000 students are drawn 300 at a time, and sorting and searching reach them all", async () => {
  const students = Array.from({ length: 3000 }, (_, n) => ({
    id: `s${n}`,
    checks: n === 2999 ? { "cp2/binary/finds": failed("rare") } : {},
  }));
  await show((await reportOn(students)).file);
  await follow("Students");
  expect(await listed()).toHaveLength(300);
  await page.getByRole("button", { name: "Show 300 more of 2700" }).click();
  expect([(await listed()).length, await focused()]).toEqual([600, "s300"]);
  await page.evaluate("scrollTo(0, 9000)");
  await settled();
  // A real click would have the browser's driver scroll first.
  await page.getByRole("link", { name: "Overview" }).dispatchEvent("click");
  expect([await texts(".tiles > :first-child strong"), await page.evaluate("scrollY")]).toEqual([["3,000"], 0]);
  for (const back of [() => page.goBack(), () => page.reload()]) {
    await back();
    expect([(await listed()).length, await page.evaluate("scrollY")]).toEqual([600, 9000]);
  }
  await follow("Failed");
  expect((await listed())[0]).toBe("s2999");
  await page.getByRole("searchbox").fill("s2999");
  await follow("s2999");
  expect(await texts("dialog pre")).toEqual(["It is rare."]);
});

test("search finds names as they are typed, in any section, and Enter opens the only match", async () => {
  const names = ["Łukasz", "Søren", "O’Brien", "Strauß"];
  const files = { "a.ts": "line\n".repeat(400) };
  await show((await reportOn(names.map((name, n) => ({ id: `s${n}`, name, section: n ? "B" : "A", files })))).file);
  await page.getByLabel("Section", { exact: true }).selectOption("A");
  await press("/");
  for (const [typed, at] of Object.entries({ lukasz: 0, "o'brien": 2, obrien: 2, strauss: 3, soren: 1 })) {
    await page.getByRole("searchbox").fill(typed);
    expect(await listed()).toEqual([names[at]]);
  }
  await press("Enter");
  await follow("Code", "dialog nav");
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction(() => document.querySelector(".body").scrollTop > 0);
  expect(await page.title()).toBe("Søren · Code · Class report");
});

test("while marking is under way, totals sort by percentage", async () => {
  const marks = [{ item: "review", score: 1, maxScore: 10, file: "a.csv" }];
  await show((await reportOn([{ id: "marked", marks }, { id: "waiting" }])).file);
  await follow("Students");
  await follow("Total");
  expect(await texts("tbody .total")).toEqual(["21 / 30", "20 / 20"]);
});

test("at 390 px every total, tab and label is on the screen, and none overlaps its neighbour", async () => {
  await show((await reportOn(CLASS)).file);
  await page.setViewportSize({ width: 390, height: 800 });
  const astray = async (selector) => {
    await settled();
    const boxes = await page
      .locator(selector)
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    expect(boxes.length).toBeGreaterThan(3);
    return boxes.filter(
      ({ left, right, top }, at) =>
        left < 0 || right > 390 || (top === boxes[at - 1]?.top && left < boxes[at - 1].right - 0.1),
    );
  };
  expect([await astray(".top nav a"), await astray(".histogram span span:first-child")]).toEqual([[], []]);
  await follow("Students");
  expect(await astray("tbody .total")).toEqual([]);
  await follow("Zoë");
  expect(await astray("dialog .tabs a")).toEqual([]);
});

test("a plot that lies beside the report is shown", async () => {
  const plot = readFileSync(path.join(KIT, "solutions/plot.png"));
  const files = { "plot.png": Buffer.concat([plot, Buffer.alloc(9e6)]) };
  const { file, html } = await reportOn([{ id: "ada", files }]);
  await show(file);
  await page.evaluate('location.hash = "student=ada&tab=plot"');
  expect(await page.locator("img").evaluate((image) => image.decode().then(() => image.naturalWidth))).toBeGreaterThan(
    500,
  );
  expect(html.length).toBeLessThan(1e6);
});

test("an empty class says so", async () => {
  await show((await reportOn([])).file);
  expect(await texts("main")).toEqual(["There are no students here."]);
});
