import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../../grader/here.ts";
import { KERNEL_FOLDER, LAUNCHER } from "../../../grader/student/lab/places.ts";
import { guesswork, scratch } from "../support/cli.ts";

/** Runs `lab` with nothing on PATH but stand-ins for these programs, which say how they were called. */
function labWith(programs: string[], ...args: string[]) {
  const PATH = scratch();
  const script = (name: string) =>
    `#!/bin/sh\nprintf '%s\\n' ${name} "$JUPYTER_PATH" "$GUESSWORK_SOLUTIONS" "$@"\nexit 3\n`;
  for (const name of programs) writeFileSync(path.join(PATH, name), script(name), { mode: 0o755 });
  const { status, stdout } = guesswork(["lab", ...args], { env: { PATH, JUPYTER_PATH: "theirs" } });
  return { status, lines: stdout.trim().split("\n") };
}

const withScripts = process.platform === "win32" ? test.skip : test;

withScripts("lab prefers the Jupyter that is there, and hands on options and the exit status", () => {
  const { status, lines } = labWith(["jupyter-lab", "uvx"], "--port", "9999", "--solutions", "--no-browser");
  expect(status).toBe(3);
  expect(lines.slice(0, 4)).toEqual(["jupyter-lab", `${KERNEL_FOLDER}:theirs`, "1", `--ServerApp.root_dir=${KIT}`]);
  expect(lines.slice(-3)).toEqual(["--port", "9999", "--no-browser"]);
});

withScripts("lab falls back on uvx", () => {
  const { lines } = labWith(["uvx"]);
  expect([lines[0], ...lines.slice(2, 6)]).toEqual(["uvx", "0", "--from", "jupyterlab", "jupyter-lab"]);
});

test("with neither, lab gives the line that installs one", () => {
  const { status, lines } = labWith([]);
  expect([status, lines.at(-1)]).toEqual([1, expect.stringMatching(/astral.sh.uv/)]);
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
