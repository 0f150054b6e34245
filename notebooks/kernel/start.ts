import { createRequire } from "node:module";
import path from "node:path";
import { loadPngMaker } from "../../grader/student/charts/png.ts";
import { mendCells } from "./cells.ts";
import { mendCompiler } from "./compiler.ts";
import { mendOutput } from "./output.ts";
import { kernel } from "./services.ts";
import { redirectToWorkFolder } from "./work-folder.ts";

export async function start(connectionFile: string): Promise<void> {
  const configPath = path.resolve(connectionFile);
  const openedIn = process.cwd();
  // The headless runner holds a channel to the kernel, so that the kernel never outlives it.
  process.on("disconnect", () => process.exit());
  kernel.toPng = await loadPngMaker();
  redirectToWorkFolder();
  // This one goes first: tslab takes hold of its compiler as it loads.
  mendCompiler();
  mendCells(openedIn);
  mendOutput();

  const { startKernel } = createRequire(import.meta.url)("tslab/dist/main") as typeof import("tslab/dist/main.js");
  // tslab resolves a cell's imports from the folder where it starts.
  process.chdir(path.dirname(import.meta.dirname));
  startKernel({ configPath, enableFindLocal: false });
  process.chdir(openedIn);
}
