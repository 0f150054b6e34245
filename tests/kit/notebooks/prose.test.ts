// The notebooks' prose against their saved outputs. tests/accuracy/notebooks.test.ts holds those to a fresh run.
import path from "node:path";
import { type Cell, joined, readNotebook, wordsOf } from "../../../grader/student/lab/notebook-file.ts";
import { NOTEBOOKS, notebooksIn } from "../../../grader/student/lab/places.ts";

const figuresIn = (markdown: string) => [...markdown.matchAll(/\*\*(\d[\d,.]*)%?\*\*/g)].map(([, figure]) => figure);

/** A number in bold quotes the nearest code cell above it. This gives those that the cell did not show. */
function misquoted(cells: Cell[]) {
  let shown: string[] = [];
  return cells.flatMap((cell) => {
    if (cell.cell_type === "code") shown = wordsOf(cell.outputs).match(/\d+(,\d{3})*(\.\d+)?/g) ?? [];
    return cell.cell_type === "markdown" ? figuresIn(joined(cell.source)).filter((one) => !shown.includes(one)) : [];
  });
}

/** The figures that stand unfolded in the first prose after a prediction. */
function givenAway(cells: Cell[]) {
  const prose = cells.filter((cell) => cell.cell_type === "markdown").map((cell) => joined(cell.source));
  return prose
    .filter((_, at) => /\*\*Predict|Write down a guess|check your guess/.test(prose[at - 1] ?? ""))
    .flatMap((text) => figuresIn(text.replace(/<details>[^]*<\/details>/, "")));
}

const markdown = (source: string) => ({ cell_type: "markdown", source });

test("a figure that its cell did not show is noticed, and so is an answer in plain sight", () => {
  const code = { cell_type: "code", source: "", outputs: [{ output_type: "stream", text: "16.72 and 1,000" }] };
  expect(misquoted([code, markdown("**6.72**, **1,000**, **16**")])).toEqual(["6.72", "16"]);
  expect(givenAway([markdown("**Predict.**"), code, markdown("<details>**1**</details> **2**")])).toEqual(["2"]);
});

test.each(notebooksIn(NOTEBOOKS).map((file) => path.basename(file)))(
  "%s quotes only what its cells show, and folds away the answers to its predictions",
  (name) => {
    const { cells } = readNotebook(path.join(NOTEBOOKS, name));
    expect(misquoted(cells)).toEqual([]);
    expect(givenAway(cells)).toEqual([]);
  },
);
