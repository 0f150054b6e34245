import { createRequire } from "node:module";
import { forgetStudentFiles, explainThrown } from "../../grader/local.ts";
import { KIT } from "../../grader/here.ts";
import { guardCell } from "./guard.ts";
import { belongsToAnotherCopy } from "./work-folder.ts";

const load = createRequire(import.meta.url);

/** Has the JavaScript of every cell run inside `guardCell`. */
function guardEveryCell(): void {
  const tslab = load("tslab/dist/converter") as typeof import("tslab/dist/converter.js");
  const { createConverter } = tslab;
  Object.assign(globalThis, { __guardCell: guardCell });
  tslab.createConverter = (options) => {
    const converter = createConverter(options);
    return {
      ...converter,
      convert(earlier, source) {
        const cell = converter.convert(earlier, source);
        cell.output &&= `return __guardCell(${cell.hasToplevelAwait ? "async " : ""}() => {${cell.output}\n});`;
        return cell;
      },
    };
  };
}

/** tslab rewrites each use of an earlier cell's variable, except in `{ n }`, which then looks for a global. */
function exposeAsGlobals(variables: Record<string, unknown>): void {
  for (const name of Object.keys(variables)) {
    if (!(name in globalThis)) Object.defineProperty(globalThis, name, { get: () => variables[name] });
  }
}

/** tslab reports a type error as a format and its values, and what a cell threw on its own. */
function report(...parts: unknown[]): void {
  if (parts.length > 1) console.error(...parts);
  else console.error(explainThrown("This cell", parts[0]).message);
}

export function mendCells(notebookFolder: string): void {
  guardEveryCell();
  const tslab = load("tslab/dist/executor") as typeof import("tslab/dist/executor.js");
  const { createExecutor } = tslab;
  tslab.createExecutor = (folder, converters, { log }) => {
    const executor = createExecutor(folder, converters, { log, error: report });
    return {
      ...executor,
      async execute(source) {
        if (belongsToAnotherCopy(notebookFolder)) {
          console.error(`This kernel runs the files in ${KIT}. For this notebook's own, run: npm run lab register`);
          return false;
        }
        forgetStudentFiles();
        exposeAsGlobals(executor.locals);
        return executor.execute(source);
      },
    };
  };
}
