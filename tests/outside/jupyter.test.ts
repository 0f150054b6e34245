// Needs jupyter-lab, jupyter-nbconvert and chromium on PATH.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";
import { readNotebook, wordsOf } from "../../grader/student/lab/notebook-file.ts";
import { NOTEBOOKS } from "../../grader/student/lab/places.ts";
import { studentRepo, writeNotebook } from "../kit/notebooks/copy.ts";
import { guesswork, scratch } from "../kit/support/cli.ts";

/** Keeps Jupyter away from the user's own settings and kernels. */
function ownJupyter() {
  const home = scratch();
  const folders = { JUPYTER_CONFIG_DIR: "config", JUPYTER_DATA_DIR: "data", JUPYTER_RUNTIME_DIR: "runtime" };
  return Object.fromEntries(Object.entries(folders).map(([name, folder]) => [name, path.join(home, folder)]));
}

test("nbconvert, on the registered kernel, gives a notebook's saved outputs", () => {
  const env = { ...process.env, ...ownJupyter() };
  expect(guesswork(["lab", "register", "--solutions"], { env }).status).toBe(0);
  const saved = path.join(NOTEBOOKS, "2-measuring.ipynb");
  const folder = scratch();
  execFileSync("jupyter-nbconvert", ["--execute", "--to=notebook", `--output-dir=${folder}`, saved], {
    env,
    stdio: "pipe",
  });
  const words = (file: string) => readNotebook(file).cells.map(({ outputs }) => wordsOf(outputs).replaceAll("\n", ""));
  expect(words(path.join(folder, "2-measuring.ipynb"))).toEqual(words(saved));
});

describe("in JupyterLab", () => {
  const repo = studentRepo({ finish: ["binary"] });
  let lab: ChildProcess;
  let browser: Browser;
  afterAll(async () => {
    await browser?.close();
    if (lab?.kill()) await once(lab, "exit");
  });

  function startLab(token: string): Promise<string> {
    const offline = ["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"];
    const args = [
      "lab",
      "--no-browser",
      "--allow-root",
      "--ip=127.0.0.1",
      `--IdentityProvider.token=${token}`,
      ...offline,
    ];
    const env = { ...process.env, ...ownJupyter() };
    lab = spawn(process.execPath, ["grader/bin.js", ...args], {
      cwd: repo.root,
      env,
      stdio: ["ignore", "ignore", "pipe"],
    });
    let log = "";
    return new Promise((resolve, reject) => {
      lab.on("exit", () => reject(new Error(`JupyterLab did not start. Is it on PATH?\n${log}`)));
      lab.stderr!.on("data", (chunk) => {
        const address = (log += chunk).match(/http:\/\/127\.0\.0\.1:\d+\/lab/);
        if (address) resolve(address[0]);
      });
    });
  }

  let page: Page;
  let runs = 0;
  beforeAll(async () => {
    writeNotebook(path.join(repo.root, "notebooks", "trial.ipynb"), "");
    const token = randomUUID();
    const address = await startLab(token);
    browser = await chromium.launch({
      executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    });
    page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    await page.goto(`${address}/tree/notebooks/trial.ipynb?token=${token}`);
    await page.getByText("TypeScript (Guesswork) | Idle").waitFor();
  });

  const output = () => page.locator(".jp-CodeCell .jp-OutputArea");
  async function type(source: string) {
    await page.waitForTimeout(300); // tslab turns requests away for 200 ms after an error.
    await page.locator(".jp-CodeCell .cm-content").click();
    await page.keyboard.press("Control+A");
    await page.keyboard.insertText(source);
  }
  // The count beside the cell goes on rising, so it is the same kernel throughout.
  const finished = () => page.locator(".jp-InputPrompt", { hasText: `[${++runs}]` }).waitFor();
  async function run(source: string) {
    await type(source);
    await page.keyboard.press("Control+Enter");
    await finished();
  }

  const IMPORTS = `import { binary } from "../starter/guessing/binary.ts";
import { showGame, worstCase } from "./guessing.ts";
`;

  test("a figure has its words as alt text, an edit changes it, and the kernel outlives an endless loop", async () => {
    const figure = async () => {
      await run(`${IMPORTS}showGame(binary, 0, 16, 11);`);
      return output().getByRole("img", { name: "One game of binary" }).getAttribute("src");
    };
    const halving = await figure();
    expect(await output().locator("img").getAttribute("alt")).toContain("binary found 11 after 4 questions");
    const binary = readFileSync(path.join(repo.root, "starter/guessing/binary.ts"));
    repo.writeStrategy("binary", "while (keeper.askIfGreater(min)) min++;\nreturn min;");
    expect(await figure()).not.toBe(halving);

    repo.writeStrategy("binary", "for (;;);");
    await figure();
    await output()
      .getByText(/endless loop/)
      .first()
      .waitFor();

    repo.write("guessing/binary.ts", binary);
    expect(await figure()).toBe(halving);
  });

  test.each([
    ["a game", "showGame(spin, 0, 8, 1)"],
    ["a batch", "worstCase(spin, 0, 5000)"],
    ["a loop after an await", "await new Promise((wake) => setTimeout(wake, 10)); spin()"],
  ])("Stop ends %s and says so, and then a print and an error are seen", async (name, code) => {
    await type(`${IMPORTS}import { writeFileSync } from "node:fs";
const spin = (): number => { writeFileSync("${name}", ""); for (;;); };
${code}`);
    await page.keyboard.press("Control+Enter");
    while (!existsSync(path.join(repo.root, "notebooks", name))) await page.waitForTimeout(20);
    await page.locator('.jp-NotebookPanel [data-command="notebook:interrupt-kernel"]').first().click();
    await finished();
    await output().getByText("Stopped.").waitFor();
    expect(await output().locator('[data-mime-type="application/vnd.jupyter.stderr"]').count()).toBe(0);

    await run(`console.log("heard");\nthrow new Error("seen");`);
    await output().getByText("At line 2 of this cell").waitFor();
    expect(await output().innerText()).toMatch(/heard\s+This cell threw Error: seen/);
  });

  test("2,000 prints are on the page within 3 seconds", async () => {
    await type("for (let i = 1; i <= 2000; i++) console.log(`print ${i}.`);");
    const started = performance.now();
    await page.keyboard.press("Control+Enter");
    await output().getByText("print 2000.").waitFor();
    await finished();
    expect(performance.now() - started).toBeLessThan(3000);
    expect((await output().innerText()).match(/print \d+/g)).toHaveLength(2000);
  });

  test("Tab completes a method that is new to the language, and check shows its result", async () => {
    await type("new Set([1]).symmetricD");
    await page.keyboard.press("Tab");
    await page.getByText("symmetricDifference").first().waitFor();
    await page.keyboard.press("Escape");
    await run(`import { check } from "guesswork/notebook";\nawait check("cp2/binary");`);
    expect(await output().innerText()).toContain("✓ binary finds the secret");
  });
});
