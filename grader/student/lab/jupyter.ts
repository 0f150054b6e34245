// Finds a JupyterLab to start, or offers to set one up.
import { spawnSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { withPrompt } from "../local/prompt.ts";

const WINDOWS = process.platform === "win32";
const INSTALL_UV = WINDOWS ? "winget install astral-sh.uv" : "curl -LsSf https://astral.sh/uv/install.sh | sh";

const { PATH = "", XDG_CACHE_HOME, LOCALAPPDATA, MAMBA_EXE, CONDA_EXE } = process.env;
const OWN_FOLDER = path.join(XDG_CACHE_HOME || LOCALAPPDATA || path.join(homedir(), ".cache"), "guesswork-jupyterlab");
/** Written last, so that a set-up that was cut short is made again. */
const READY = path.join(OWN_FOLDER, "ready");
// conda's own `jupyter-lab` script does not start from a path with a space in it.
const OWN_LAB = [path.join(OWN_FOLDER, WINDOWS ? "python.exe" : "bin/python"), "-m", "jupyterlab"];

const onPath = (name: string): string | undefined =>
  PATH.split(path.delimiter)
    .map((folder) => path.resolve(folder, WINDOWS ? `${name}.exe` : name))
    .find((file) => existsSync(file));

async function setUpWith(conda: string): Promise<boolean> {
  console.log(`JupyterLab is not installed, but ${path.basename(conda)} can set it up in a folder of its own:

  ${OWN_FOLDER}

It takes a few minutes and about 500 MB. To undo it, delete that folder.`);
  const answer = await withPrompt((ask) => ask("Set it up now? [Y/n] "));
  if (answer === undefined || !/^(y|yes)?$/i.test(answer)) return false;
  rmSync(OWN_FOLDER, { recursive: true, force: true });
  const create = ["create", "--yes", "--prefix", OWN_FOLDER, "--override-channels", "--channel", "conda-forge"];
  if (spawnSync(conda, [...create, "jupyterlab"], { stdio: "inherit" }).status === 0) {
    writeFileSync(READY, "");
    return true;
  }
  console.log("\nThe set-up did not finish. If you were offline, try again.");
  return false;
}

/** The command that starts JupyterLab. When there is none, this has said what to do. */
export async function jupyterLab(): Promise<string[] | undefined> {
  const [installed, uvx] = ["jupyter-lab", "uvx"].map(onPath);
  if (installed) return [installed];
  if (existsSync(READY)) return OWN_LAB;
  // uvx keeps what it fetches in a folder of its own, and installs nothing.
  if (uvx) return [uvx, "--from", "jupyterlab", "jupyter-lab"];
  // In most shells `conda` is a function, and only a variable says where the program is.
  const conda = [...["micromamba", "mamba", "conda"].map(onPath), MAMBA_EXE, CONDA_EXE].find((file) => {
    return file && existsSync(file);
  });
  if (conda && (await setUpWith(conda))) return OWN_LAB;
  console.log(`${conda ? "\nAnother way is uv" : "JupyterLab is not installed"}. Run this line, open a new terminal, and try again:

  ${INSTALL_UV}

Or use VS Code, which needs no JupyterLab: npm run lab register`);
  return undefined;
}
