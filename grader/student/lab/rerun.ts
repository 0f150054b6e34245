import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { WorkOptions } from "../../here.ts";
import { count, indent } from "../../engine/text.ts";
import { UsageError } from "../../engine/usage-error.ts";
import { Kernel, KernelDied, type KernelOptions } from "./kernel.ts";
import { joined, type Notebook, notebookText, readNotebook, wordsOf } from "./notebook-file.ts";
import { courseNotebooks, kernelEnv } from "./places.ts";

/** Runs every cell on a fresh kernel and replaces its outputs. Gives a message for each cell that failed. */
export async function runNotebook(notebook: Notebook, options: KernelOptions): Promise<string[]> {
  using kernel = await Kernel.start(options);
  const failures: string[] = [];
  for (const [index, cell] of notebook.cells.filter(({ cell_type }) => cell_type === "code").entries()) {
    const { ok, outputs } = await kernel.execute(joined(cell.source));
    Object.assign(cell, { execution_count: index + 1, outputs });
    if (!ok) failures.push(`Cell ${index + 1}: ${wordsOf(outputs.slice(-1)).trim()}`);
  }
  return failures;
}

/** The stubs that a notebook's outputs say they wait for. */
export function awaitedStubs({ cells }: Notebook): string[] {
  const words = cells.map(({ outputs }) => wordsOf(outputs)).join("\n");
  return [...new Set([...words.matchAll(/waits for `(.+?)`/g)].map(([, stub]) => stub))];
}

export async function rerunNotebooks(filter = "", options: WorkOptions): Promise<void> {
  const files = courseNotebooks(filter);
  if (files.length === 0) throw new UsageError(`no notebook has "${filter}" in its name.`);
  for (const [file, notebook] of files.map((file) => [file, readNotebook(file)] as const)) {
    const name = path.basename(file);
    const started = Date.now();
    try {
      const failures = await runNotebook(notebook, { cwd: path.dirname(file), env: kernelEnv(options) });
      await writeFileAtomic(file, notebookText(notebook));
      const stubs = awaitedStubs(notebook);
      const state = failures.length > 0 ? `${count(failures.length, "cell")} failed` : "ran to the end";
      const waiting = stubs.length > 0 ? `; waiting for ${stubs.join(", ")}` : "";
      console.log(`${name}: ${state} in ${((Date.now() - started) / 1000).toFixed(1)} s${waiting}`);
      for (const failure of failures) console.log(indent(failure));
      if (failures.length > 0) process.exitCode = 1;
    } catch (error) {
      if (!(error instanceof KernelDied)) throw error;
      console.log(`${name}: left as it was. ${error.message}`);
      process.exitCode = 1;
    }
  }
}
