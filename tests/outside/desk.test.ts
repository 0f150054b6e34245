import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { KIT } from "../../grader/here.ts";
import { read, rowsIn, write } from "../kit/grade/support.ts";
import { answering, savedGrades } from "../kit/report/class.ts";
import { guesswork, scratch } from "../kit/support/cli.ts";
import { launchChromium, reader } from "./browser.ts";
import { launchFirefox } from "./firefox.ts";

const files = {
  "guessing/binary.ts": "let lo;",
  "guessing/jump.ts": "let hop;",
  "plot.png": readFileSync(path.join(KIT, "solutions/plot.png")),
};
/** Section B has 30, with 30 answers to the first question and 3 to the second. */
const CLASS = Array.from({ length: 33 }, (_, n) => ({
  ...{ id: `s${n}`, section: n < 30 ? "B" : "A", files },
  notes: answering(`Answer ${n}`, ["No.", "no", "Yes", ""][n % 4]),
}));

let outDir, cwd;
const [servers, sam, kim] = [[], reader(), reader()];

beforeEach(async () => {
  ({ outDir } = await savedGrades(CLASS));
  cwd = write(scratch(), { "course.yaml": "format: 1\ncheckpoints: [cp2, cp3]" });
});

async function serve(marker) {
  const args = [path.join(KIT, "grader/bin.js"), "desk", "--as", marker, "--out", outDir];
  const server = spawn(process.execPath, args, {
    cwd,
    env: { ...process.env, INIT_CWD: cwd },
    stdio: ["ignore", "pipe", "inherit"],
  });
  servers.push(server);
  return { server, url: String(await once(server.stdout, "data")).match(/http\S+/)[0] };
}

const column = (marker, key) => rowsIn(path.join(outDir, "marks", `${marker}.csv`)).map((row) => row[key]);

async function shows(page, selector, text) {
  const found = `document.querySelector(${JSON.stringify(selector)})`;
  const read = () => page.evaluate(`${found}?.value ?? ${found}?.textContent ?? "nothing"`);
  for (let tries = 0; tries < 600 && !(await read()).match(text); tries++) await setTimeout(50);
  expect(await read()).toMatch(text);
}

describe.each([
  ["Chromium", launchChromium],
  ["Firefox", launchFirefox],
])("in %s", (_, launch) => {
  let browser;
  beforeAll(async () => (browser = await launch()));
  afterAll(() => browser.close());
  afterEach(async () => {
    for (const server of servers.splice(0)) server.kill("SIGKILL");
    await Promise.all([sam.close(), kim.close()]);
  });

  async function sit(marker, who) {
    const { server, url } = await serve(marker);
    const page = await who.open(browser, url);
    await shows(page, ".answer", "Answer");
    return { server, page, url };
  }

  test("a section of 30 is marked by keyboard, and a killed server loses no mark that was shown as saved", async () => {
    const { server, page, url } = await sit("sam", sam);
    await page.keyboard.type("vv");
    await shows(page, ".progress", "30 of 30 left");
    expect(
      await page.evaluate("document.images[0].decode().then(() => document.images[0].naturalWidth)"),
    ).toBeGreaterThan(500);
    await page.keyboard.type("123".repeat(4));
    await shows(page, ".answer", "Answer 12");
    server.kill("SIGKILL");
    await once(server, "exit");
    const given = (count) => Array.from({ length: 33 }, (_, n) => (n < count ? ["1", "0.5", "0"][n % 3] : ""));
    expect(column("sam", "writeup/q1")).toEqual(given(12));

    await page.keyboard.type("cSay why.\n");
    await shows(page, "[role=alert]", /Not saved.*You gave: Say why\./);
    await shows(page, "#comment", "Say why.");
    await shows(page, ".answer", "Answer 12");
    expect((await serve("sam")).url).toBe(url);
    await page.keyboard.type("r");
    await shows(page, "[role=status]", "Saved: comment added");
    await page.keyboard.type(`1a23${"123".repeat(5)}`);
    await shows(page, ".progress", "3 of 3 left");
    expect(column("sam", "writeup/q1")).toEqual(given(30));
    expect(column("sam", "writeup/q1 comment").slice(11, 15)).toEqual(["", "Say why.", "Say why.", ""]);

    // Equal answers take one key between them.
    await page.keyboard.type("123");
    await shows(page, "h2", "The steps in binary");
    expect(column("sam", "writeup/q2").slice(26)).toEqual(["0.5", "0", "1", "1", "", "", ""]);
    await page.keyboard.type("u");
    await shows(page, "h2", "What linear costs");
    await shows(page, ".answer", "Not answered");
    expect(column("sam", "writeup/q2")[27]).toBe("");

    await page.keyboard.type("pje");
    await shows(page, "#mend", "Say why.");
    await page.keyboard.type(" Use your plot.\n");
    await shows(page, "[role=status]", "mended for 2 students");
    expect(column("sam", "writeup/q1 comment").filter(Boolean)).toEqual(Array(2).fill("Say why. Use your plot."));
  });

  test("two markers see each other's marks, and a clash is theirs to settle", async () => {
    const [one, two] = [await sit("sam", sam), await sit("kim", kim)];
    await one.page.keyboard.type("11");
    await shows(two.page, ".progress", "31 of 33 left");
    await two.page.keyboard.type("2");
    await shows(two.page, "[role=alert]", "sam.csv already gives s0 1 for writeup/q1");
    await two.page.keyboard.type("o");
    await shows(two.page, ".answer", "Answer 2");
    await two.page.keyboard.type("jjjj");
    await Promise.all([one.page.keyboard.type("3333"), two.page.keyboard.type("1111")]);
    for (const { page } of [one, two]) await shows(page, ".progress", "23 of 33 left");
    expect(["sam", "kim"].map((marker) => column(marker, "writeup/q1").slice(0, 11).join())).toEqual([
      "1,1,0,0,0,0,,,,,",
      "0.5,,,,,,1,1,1,1,",
    ]);
    expect(guesswork(["desk", "--as", "kim", "--out", outDir], { cwd, env: { INIT_CWD: cwd } }).stderr).toContain(
      two.url,
    );
  });

  test("a review and an override reach the total, the CSV and the feedback", async () => {
    const { server, page } = await sit("sam", sam);
    await page.keyboard.type("p");
    await shows(page, ".review .source", "let lo;");
    await page.keyboard.type("l");
    await shows(page, ".review .source", "let hop;");
    await page.keyboard.type("21111");
    await shows(page, ".review .student", "s1");
    await shows(page, ".progress", "32 of 33 left");
    await page.keyboard.type("wS3\n");
    await shows(page, "[role=alert]", '4 students match "S3"');
    await page.keyboard.type("vvws31\n");
    await shows(page, ".review .student", "s31");
    await shows(page, ".progress", "3 of 3 left");
    await page.keyboard.type("/s0\n");
    await shows(page, "dialog strong", "28.5 / 30");
    await page.evaluate(
      'document.querySelector(".override summary").click(), document.querySelector(".override input").focus()',
    );
    // The form asks for the reason.
    await page.keyboard.type("4\n");
    await page.keyboard.type("Agreed on appeal.\n");
    await shows(page, "dialog strong", "22.5 / 30");
    server.kill("SIGINT");
    expect(await once(server, "exit")).toEqual([0, null]);
    expect(rowsIn(path.join(outDir, "grades.csv"))[0]).toMatchObject({ cp2: "4", review: "8.5", total: "22.5" });
    expect(read(outDir, "feedback/s0.txt")).toMatch(/Traces a search {2}1.5\/3[^]*Agreed on appeal/);
    expect(read(outDir, "report.html")).toContain("Agreed on appeal");
  });
});
