import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { type Cell, joined, readNotebook, wordsOf } from "../../../grader/student/lab/notebook-file.ts";
import { NOTEBOOKS, notebooksIn } from "../../../grader/student/lab/places.ts";
import { awaitedStubs, runNotebook } from "../../../grader/student/lab/rerun.ts";

const said = ({ outputs }: Cell) => stripVTControlCharacters(wordsOf(outputs));

/** A number in bold quotes the nearest code cell above it. This gives those that the cell did not show. */
function misquoted(cells: Cell[]) {
  let shown: string[] = [];
  return cells.flatMap((cell) => {
    if (cell.cell_type === "code") shown = said(cell).match(/\d+(,\d{3})*(\.\d+)?/g) ?? [];
    const quotes = cell.cell_type === "markdown" ? joined(cell.source).matchAll(/\*\*(\d[\d,.]*)%?\*\*/g) : [];
    return [...quotes].map(([, figure]) => figure).filter((figure) => !shown.includes(figure));
  });
}

test("a figure that its cell did not show is noticed", () => {
  const code = { cell_type: "code", source: "", outputs: [{ output_type: "stream", text: "16.72 and 1,000" }] };
  expect(misquoted([code, { cell_type: "markdown", source: "**6.72**, **1,000**, **16**" }])).toEqual(["6.72", "16"]);
});

test.each(notebooksIn(NOTEBOOKS).map((file) => [path.basename(file), file]))(
  "on the solutions, %s gives its saved outputs and the figures that it quotes",
  async (_, file) => {
    const notebook = readNotebook(file);
    expect(await runNotebook(notebook, { cwd: NOTEBOOKS, env: { GUESSWORK_SOLUTIONS: "1" } })).toEqual([]);
    expect(awaitedStubs(notebook)).toEqual([]);
    expect(misquoted(notebook.cells)).toEqual([]);
    // If a change to these is meant, save them again: npm run notebooks -- --solutions
    expect(notebook.cells.map(said)).toEqual(readNotebook(file).cells.map(said));
  },
);
