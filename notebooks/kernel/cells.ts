// Runs each cell as a `CellRun`, and puts what went wrong into words.
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Converter, Diagnostic } from "tslab/dist/converter.js";
import { KIT } from "../../grader/here.ts";
import { explainThrown, finishAwaits, forgetStudentFiles } from "../../grader/local.ts";
import { isPicture } from "../../grader/student/charts/picture.ts";
import { reports } from "./check.ts";
import { belongsToAnotherCourse, CELL, locate } from "./imports.ts";
import { printError } from "./output.ts";
import { CellRun, resume, Stopped } from "./run.ts";
import { say, sayWaiting, showChart } from "./services.ts";

const require = createRequire(import.meta.url);

/** The source of every cell so far. The number beside a cell in Jupyter is its index plus one. */
const cells: string[] = [];
let latest: CellRun | undefined;

function lineOf(cell: number, line: number): string {
  const source = cells[cell - 1].split(/\r\n?|\n/)[line - 1] ?? "";
  return `line ${line} of ${cell === cells.length ? "this cell" : `cell [${cell}]`}\n    ${source.trim().slice(0, 120)}`;
}

function report(thrown: unknown): void {
  if (thrown instanceof Stopped) return say("> **Stopped.** You can run this cell again, or any other.");
  const { message } = explainThrown("This cell", thrown);
  const [, cell, line] = /^ +at .*\bcell:(\d+):(\d+):\d+\)?$/m.exec(Object(thrown).stack) ?? [];
  const word = /^ *At /m.test(message) ? "Called from" : "At";
  printError(cell ? `${message}\n\n${word} ${lineOf(Number(cell), Number(line))}` : message);
}

function reportTypeErrors(errors: Diagnostic[]): void {
  for (const [offset, here] of Map.groupBy(errors, ({ start }) => start.offset)) {
    const line = cells
      .at(-1)!
      .slice(0, offset)
      .split(/\r\n?|\n/).length;
    printError(`${here.map(({ messageText }) => messageText).join("\n")}\n\nAt ${lineOf(cells.length, line)}`);
  }
}

const META = { dirname: path.dirname(CELL), filename: CELL, url: pathToFileURL(CELL).href, main: true };
const requireFromCell = createRequire(CELL);
const requireInCell = (id: string): unknown => (id === "tslab" ? require(id) : requireFromCell(locate(id) ?? id));

/** `code` is a cell as `toCommonJs` leaves it, and `variables` holds those of all cells, with its value under `last`. */
async function runCell(code: string, variables: Record<string, object>, last: string): Promise<void> {
  const cell = (0, eval)(`${code}\n//# sourceURL=cell:${cells.length}`);
  const imported = [...code.matchAll(/\brequire\("(\.[^"]*)"\)/g)].flatMap(([, id]) => locate(id) ?? []);
  latest = new CellRun(async () => {
    for (const file of imported) await resume(finishAwaits(file));
    await cell(variables, requireInCell, resume);
    if (reports.has(variables[last])) variables[last] = await resume(variables[last]);
  });
  try {
    await latest.finished;
  } catch (thrown) {
    // An unwritten stub is no error, so that "Run All" goes on to the end.
    const error = explainThrown("This cell", thrown);
    if (!error.stub) throw thrown;
    sayWaiting("This cell", error);
  } finally {
    latest = undefined;
  }
}

/** Has tslab run a call of `runCell` in place of each cell's own code. */
function throughRunCell(converter: Converter): Converter {
  return {
    ...converter,
    convert(earlier, source) {
      const cell = converter.convert(earlier, source);
      reportTypeErrors(cell.diagnostics);
      const output =
        cell.output && `await __runCell(${JSON.stringify(cell.output)}, exports, "${cell.lastExpressionVar}");`;
      return { ...cell, output, hasToplevelAwait: true };
    },
  };
}

export function takeOverCells(): void {
  Object.assign(globalThis, { __runCell: runCell, __meta: META });
  const tslab = require("tslab/dist/executor") as typeof import("tslab/dist/executor.js");
  const { createExecutor } = tslab;
  tslab.createExecutor = (folder, converters) => {
    const executor = createExecutor(
      folder,
      Object.create(converters, { node: { value: throughRunCell(converters.node) } }),
      {
        log: (value) => (isPicture(value) ? showChart(value) : console.log(value)),
        // A type error comes as a format and its values, and has been reported already.
        error: (...parts) => parts.length === 1 && report(parts[0]),
      },
    );
    return {
      ...executor,
      interrupt: () => latest?.stop(new Stopped()),
      async execute(source) {
        cells.push(source);
        if (belongsToAnotherCourse()) {
          printError(`This kernel runs the files in ${KIT}. For this notebook's own, run: npm run lab register`);
          return false;
        }
        forgetStudentFiles();
        return executor.execute(source);
      },
    };
  };
}
