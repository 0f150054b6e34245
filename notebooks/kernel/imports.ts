// Which file an import in a cell means. The type check and the run both ask here, so they cannot disagree.
import { existsSync, realpathSync } from "node:fs";
import { registerHooks, setSourceMapsSupport } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { folders, KIT, PROJECT, workFolderName } from "../../grader/here.ts";
import { allowUserCode, resolveImport } from "../../grader/user-code.ts";

/** Stands for every cell. Jupyter starts a kernel in its notebook's folder. */
export const CELL = path.resolve("cell.ts");

/** "../starter/x" means the x of the work folder, whichever that is. */
function inWorkFolder(specifier: string, from: string): string | undefined {
  const place = folders.pathOf(path.resolve(path.dirname(from), specifier));
  return resolveImport(`./${place.replace(/^starter\//, `${workFolderName()}/`)}`, path.join(PROJECT, "cell.ts"));
}

/** The TypeScript file behind an import, unless it is another package's. */
export function locate(specifier: string, from = CELL): string | undefined {
  try {
    if (/^guesswork(\/|$)/.test(specifier)) return fileURLToPath(import.meta.resolve(specifier));
  } catch {
    return undefined; // The kit has no such entry point.
  }
  if (!specifier.startsWith(".")) return undefined;
  // A copy of a notebook, wherever it is kept, still finds what lies beside the original.
  const importers = path.dirname(from) === path.dirname(CELL) ? [from, path.join(KIT, "notebooks", "cell.ts")] : [from];
  return importers.map((one) => inWorkFolder(specifier, one) ?? resolveImport(specifier, one)).find(Boolean);
}

export function allowImports(): void {
  allowUserCode();
  // Cells are run by `eval`, with a source map each.
  setSourceMapsSupport(true, { nodeModules: true, generatedCode: true });
  registerHooks({
    resolve(specifier, context, next) {
      const { parentURL = "" } = context;
      const mayRedirect = /^\..*\/starter\//.test(specifier) && /^file:.*\.ts$/.test(parentURL);
      const file = mayRedirect && inWorkFolder(specifier, fileURLToPath(parentURL));
      return file ? { url: pathToFileURL(file).href, shortCircuit: true } : next(specifier, context);
    },
  });
}

/** A registered kernel can be picked for a notebook of another course, and would run the wrong files. */
export function belongsToAnotherCourse(folder = path.dirname(CELL)): boolean {
  const kit = [folder, path.join(folder, "node_modules", "guesswork")].find((top) => {
    return existsSync(path.join(top, "notebooks", "kernel", "launch.js"));
  });
  if (kit) return realpathSync.native(kit) !== realpathSync.native(KIT);
  return folder !== path.dirname(folder) && belongsToAnotherCourse(path.dirname(folder));
}
