import { createRequire } from "node:module";
import path from "node:path";
import { loadPngMaker } from "../../grader/student/charts/png";
import { mendCells } from "./cells";
import { mendCompiler } from "./compiler";
import { mendOutput } from "./output";
import { kernel } from "./services";
import { redirectToWorkFolder } from "./work-folder";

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

  const { startKernel } = createRequire(__filename)("tslab/dist/main") as typeof import("tslab/dist/main");
  // tslab resolves a cell's imports from the folder where it starts.
  process.chdir(path.dirname(__dirname));
  startKernel({ configPath, enableFindLocal: false });
  process.chdir(openedIn);
}
