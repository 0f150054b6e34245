// Needs jupyter-lab, jupyter-nbconvert and chromium on PATH.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type Browser, chromium } from "playwright-core";
import { readNotebook, wordsOf } from "../../grader/student/lab/notebook-file.ts";
import { NOTEBOOKS } from "../../grader/student/lab/places.ts";
import { studentRepo } from "../kit/notebooks/copy.ts";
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

  test("an edit changes the figure with no restart, and the kernel outlives an endless loop", async () => {
    const source = `import { binary } from "../starter/guessing/binary";
import { showGame } from "./guessing";
showGame(binary, 0, 16, 11);`;
    const notebook = JSON.parse(readFileSync(path.join(NOTEBOOKS, "1-playing.ipynb"), "utf8"));
    notebook.cells = [{ cell_type: "code", id: "only", metadata: {}, execution_count: null, outputs: [], source }];
    writeFileSync(path.join(repo.root, "notebooks", "trial.ipynb"), JSON.stringify(notebook));

    const token = randomUUID();
    const address = await startLab(token);
    browser = await chromium.launch({
      executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    });
    const page = await browser.newPage();
    page.setDefaultTimeout(180_000);
    await page.goto(`${address}/tree/notebooks/trial.ipynb?token=${token}`);
    await page.getByText("TypeScript (Guesswork) | Idle").waitFor();

    // The count beside the cell goes on rising, so it is the same kernel throughout.
    let runs = 0;
    async function runCell() {
      await page.locator(".jp-CodeCell .cm-content").click();
      await page.keyboard.press("Control+Enter");
      await page.locator(".jp-InputPrompt", { hasText: `[${++runs}]` }).waitFor();
      return page.locator(".jp-OutputArea img").getAttribute("src");
    }

    const halving = await runCell();
    const binary = readFileSync(path.join(repo.root, "starter/guessing/binary.ts"));
    repo.writeStrategy("binary", "while (keeper.askIfGreater(min)) min++;\nreturn min;");
    expect(await runCell()).not.toBe(halving);

    repo.writeStrategy("binary", "for (;;);");
    await runCell();
    await page.getByText("Is there a loop that never ends?").waitFor();

    repo.write("guessing/binary.ts", binary);
    await page.waitForTimeout(300); // tslab turns requests away for 200 ms after an error.
    expect(await runCell()).toBe(halving);
  });
});
