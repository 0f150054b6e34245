// What a submission that stalls in every function costs, beside a right one.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { withChanges } from "../programs/program.ts";
import { report, timeCommand } from "./time.ts";

const STALLS = {
  "a right submission": undefined,
  "an endless loop": "for (let n = 0; ; n++);",
  "a caught stack overflow in a loop": "const deeper = (): number => 1 + deeper(); for (;;) try { deeper(); } catch {}",
  "an endless indexOf": "new Array(2 ** 32 - 1).indexOf(1);",
  "an array that is copied as it grows": "for (let all: number[] = []; ; all = [...all, 1]);",
};

export async function run(folder: string): Promise<void> {
  const { contents } = await withChanges({});
  for (const only of ["cp2,cp3", "cp2,cp3,bulls,nine"]) {
    let normal: number | undefined;
    for (const [index, [name, stall]] of Object.entries(STALLS).entries()) {
      const project = path.join(folder, `stalls-${only.length}-${index}`);
      for (const [file, bytes] of contents) {
        const stalled = (): string =>
          Buffer.from(bytes)
            .toString()
            .replace(/^(export function | {2}[a-z]\w*\()[^;{]*\)(: .*)? \{$/gm, `$& { ${stall} }`);
        mkdirSync(path.dirname(path.join(project, "starter", file)), { recursive: true });
        writeFileSync(path.join(project, "starter", file), stall && file.endsWith(".ts") ? stalled() : bytes);
      }
      const { seconds } = await timeCommand(["grade", project, "--only", only, "--out", `${project}-grades`], folder);
      normal ??= seconds;
      report(`${only}: ${name}`, `${seconds.toFixed(1)} s`, `${(seconds / normal).toFixed(1)} times`);
    }
  }
}
