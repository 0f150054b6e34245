// Marking a class of 300, each with a write-up and a plot of their own, in Chromium.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { KIT } from "../../grader/here.ts";
import { csvOf } from "../../grader/staff/records/csv.ts";
import { copiedClass } from "../programs/copied-class.ts";
import { report, s, timeCommand } from "./time.ts";

const [SIZE, MARKS] = [300, 100];

/** From the key going down until the frame that shows the next answer, in milliseconds. */
const TIMER = `addEventListener("keydown", ({ timeStamp }) => {
  window.timed = new Promise((resolve) => {
    const watch = new MutationObserver(() => {
      watch.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    });
    watch.observe(document.getElementById("page"), { childList: true });
  });
})`;

function writeClass(folder: string, seed: number): void {
  const plot = readFileSync(path.join(KIT, "solutions/plot.png"));
  for (const [student, { files }] of copiedClass(SIZE, SIZE / 20, seed).entries()) {
    const work = path.join(folder, "class", `s${student}`, "starter");
    mkdirSync(path.join(work, "guessing"), { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(path.join(work, name), text);
    writeFileSync(path.join(work, "plot.png"), Buffer.concat([plot, Buffer.from(`${student}`)]));
  }
}

/** Nine questions are marked already, so each save rewrites a file that is nearly full. */
function writeMarks(folder: string): void {
  const keys = Array.from({ length: 9 }, (_, at) => `writeup/q${at + 2}`);
  const rows = Array.from({ length: SIZE }, (_, student) => [
    `s${student}`,
    ...keys.flatMap((_, at) => ((student + at) % 4 ? [1, ""] : [0.5, "Say how your plot shows this."])),
  ]);
  mkdirSync(path.join(folder, "grades/marks"));
  writeFileSync(
    path.join(folder, "grades/marks/bench.csv"),
    csvOf([["id", ...keys.flatMap((key) => [key, `${key} comment`])], ...rows]),
  );
}

export async function run(folder: string, seed: number): Promise<void> {
  writeClass(folder, seed);
  await timeCommand(["grade", "class", "--only", "cp3"], folder);
  const size = `${(statSync(path.join(folder, "grades/report.html")).size / 1e6).toFixed(1)} MB`;
  // A report that is up to date would not be written again.
  rmSync(path.join(folder, "grades/report.html"));
  report(
    `leads: the report and leads.csv for ${SIZE}, ${SIZE} plots`,
    s((await timeCommand(["leads"], folder)).seconds),
    size,
  );
  const executablePath = spawnSync("sh", ["-c", "command -v chromium || command -v google-chrome"])
    .stdout?.toString()
    .trim();
  if (!executablePath) return report("desk", "not timed, since it needs chromium");

  writeMarks(folder);
  const env = { ...process.env, INIT_CWD: folder };
  using desk = spawn(process.execPath, [path.join(KIT, "grader/bin.js"), "desk", "--as", "bench"], {
    cwd: folder,
    env,
  });
  const [url] = String(await once(desk.stdout, "data")).match(/http\S+/) ?? [""];
  await using browser = await chromium.launch({ executablePath });
  const page = await browser.newPage();
  await page.goto(url);
  await page.waitForSelector(".answer");
  await page.evaluate(TIMER);
  const times: number[] = [];
  for (let mark = 0; mark < MARKS; mark++) {
    await page.keyboard.press("1");
    times.push(await page.evaluate("timed"));
    // Every tenth pause is long enough for the CSV and the feedback to be written.
    await page.waitForTimeout(mark % 10 ? 100 : 1500);
  }
  if (!(await page.getByRole("status").textContent())?.includes("Saved:")) throw new Error("The marks were not saved.");
  times.sort((a, b) => a - b);
  const figures = Object.entries({ median: 0.5, "95th percentile": 0.95 }).map(
    ([name, part]) => `${name} ${times[MARKS * part].toFixed(0)} ms`,
  );
  report(`desk: a mark saved and the next answer shown, ${SIZE}`, ...figures);
  desk.kill("SIGINT");
  await once(desk, "exit");
}
