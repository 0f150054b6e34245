import { createRequire, flushCompileCache } from "node:module";
import { loadPngMaker } from "../../grader/student/charts/png.ts";
import { takeOverCells } from "./cells.ts";
import { check } from "./check.ts";
import { replaceCompiler } from "./compiler.ts";
import { allowImports } from "./imports.ts";
import { takeOverOutput } from "./output.ts";
import { kernel } from "./services.ts";

export async function start(configPath: string): Promise<void> {
  // The headless runner holds a channel to the kernel, so that the kernel never outlives it.
  process.on("disconnect", () => process.exit());
  kernel.toPng = await loadPngMaker();
  kernel.check = check;
  allowImports();
  // This one goes first: tslab takes hold of its compiler as it loads.
  replaceCompiler();
  takeOverCells();
  takeOverOutput();
  const { startKernel } = createRequire(import.meta.url)("tslab/dist/main") as typeof import("tslab/dist/main.js");
  startKernel({ configPath, enableFindLocal: false });
  // Node writes its cache at a clean exit, which a kernel seldom has.
  flushCompileCache();
}
