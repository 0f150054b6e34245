import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../../grader/here.ts";
import { KERNEL_FOLDER, LAUNCHER } from "../../../grader/student/lab/places.ts";
import { guesswork, scratch } from "../support/cli.ts";
import { studentRepo } from "./copy.ts";

/** A folder of stand-ins for programs, which say how they were called. A conda also makes such a python. */
function standIns(...programs: string[]) {
  const PATH = scratch();
  const script = `#!/bin/sh
printf '%s\\n' "\${0##*/}" "$JUPYTER_PATH" "$GUESSWORK_SOLUTIONS" "$@"
[ "$1" = create ] || exit 3
/bin/mkdir -p "$4/bin" && /bin/cp "$0" "$4/bin/python" && exit $CONDA_STATUS
`;
  for (const name of programs) writeFileSync(path.join(PATH, name), script, { mode: 0o755 });
  const env = { PATH, JUPYTER_PATH: "theirs", XDG_CACHE_HOME: PATH, CONDA_EXE: "", MAMBA_EXE: "" };
  return function lab(args: string[] = [], input = "", CONDA_STATUS = "0") {
    const { status, stdout } = guesswork(["lab", ...args], { env: { ...env, CONDA_STATUS }, input });
    return { status, stdout, lines: stdout.trim().split("\n") };
  };
}

const withScripts = process.platform === "win32" ? test.skip : test;

withScripts("lab prefers the Jupyter that is there, and hands on options and the exit status", () => {
  const { status, lines } = standIns("jupyter-lab", "uvx")(["--port", "9999", "--solutions", "--no-browser"]);
  expect(status).toBe(3);
  expect(lines.slice(0, 4)).toEqual(["jupyter-lab", `${KERNEL_FOLDER}:theirs`, "1", `--ServerApp.root_dir=${KIT}`]);
  expect(lines.slice(-3)).toEqual(["--port", "9999", "--no-browser"]);
});

withScripts("lab falls back on uvx", () => {
  const { lines } = standIns("uvx", "conda")();
  expect([lines[0], ...lines.slice(2, 6)]).toEqual(["uvx", "0", "--from", "jupyterlab", "jupyter-lab"]);
});

withScripts("with only a conda, lab asks, and sets JupyterLab up once it is told to and the set-up finishes", () => {
  const lab = standIns("conda");
  expect(lab([], "n\n")).toMatchObject({ status: 1, stdout: expect.not.stringContaining("create") });
  expect(lab([], "y\n", "1")).toMatchObject({ status: 1, stdout: expect.stringContaining("did not finish") });
  const made = lab([], "\n");
  expect(made.lines.join(" ")).toMatch(
    /Set it up now.* create .*guesswork-jupyterlab .*conda-forge jupyterlab python /,
  );
  const { status, lines } = lab();
  expect([status, lines[0], ...lines.slice(3, 5)]).toEqual([3, "python", "-m", "jupyterlab"]);
});

test("with none of them, lab gives the line that installs one", () => {
  expect(standIns()()).toMatchObject({ status: 1, stdout: expect.stringMatching(/astral.sh.uv/) });
});

test("a template without notebooks has no commands for them", () => {
  const { root } = studentRepo();
  rmSync(path.join(root, "notebooks"), { recursive: true });
  const { status, stdout } = guesswork(["--help"], { root });
  expect([status, /^ {2}(lab|notebooks)\b/m.test(stdout)]).toEqual([0, false]);
});

test("lab register writes a kernelspec that needs no PATH", () => {
  const JUPYTER_DATA_DIR = scratch();
  expect(guesswork(["lab", "register"], { env: { JUPYTER_DATA_DIR } }).status).toBe(0);
  expect(JSON.parse(readFileSync(path.join(JUPYTER_DATA_DIR, "kernels/guesswork/kernel.json"), "utf8"))).toEqual({
    argv: [process.execPath, LAUNCHER, "{connection_file}"],
    display_name: "TypeScript (Guesswork)",
    language: "typescript",
    env: { GUESSWORK_SOLUTIONS: "0" },
  });
});
