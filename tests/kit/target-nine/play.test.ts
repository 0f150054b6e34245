import { readFileSync } from "node:fs";
import path from "node:path";
import { KIT } from "../../../grader/here.ts";
import { studentRepo } from "../student/repo.ts";
import { guesswork } from "../support/cli.ts";

/** Seed 1 at difficulty 2 is solved by pressing row 2, column 3 twice. */
const play = (args: string[], lines: string[], root?: string) =>
  guesswork(["play", "target-nine", "--seed", "1", ...args], { input: lines.join("\n"), root });

test("with no stub written you can play: bad input is asked again, and undo and hint name their stubs", () => {
  const { status, stdout } = play([], ["10", "2", "4 4", "north", "move 2 3", "undo", "hint", "m", "2,3"]);
  expect(status).toBe(0);
  for (const text of [
    "Type a number from 1 to 9",
    "--difficulty 2 --seed 1",
    "Rows and columns go from 1 to 3.",
    "A move is a row and then a column",
    "1 │  9   9  [8] │\n  2 │ [8] [8] [8] │",
    "Game is not written yet",
    "greedyHint is not written yet",
    "--solutions",
    "Solved in 2 moves. The shortest possible is 2.",
  ])
    expect(stdout).toContain(text);
});

test("undo stops at the start, a hint keeps redo, and a new move clears it", () => {
  const lines = ["u", "11", "u", "h", "r", "u", "23", "r", "23"];
  expect(play(["--solutions", "--difficulty", "2"], lines).stdout).toMatch(
    /nothing to undo[^]*Undone. Moves: 0[^]*Hint: row 2, column 3[^]*Redone. Moves: 1[^]*nothing to redo[^]*Solved in 2 moves/,
  );
});

test("until solve works, hints are greedy, and a student's repo names no solutions", () => {
  const { root, write } = studentRepo();
  write("target-nine/greedy.ts", readFileSync(path.join(KIT, "solutions/target-nine/greedy.ts")));
  const hinted = () => play(["--difficulty", "2"], ["h", "u", "exit"], root).stdout;
  expect(hinted()).toMatch(/exit: h\nHint: row \d, column \d leaves the most nines[^]*Goodbye/);
  write("target-nine/solve.ts", "export const solve = () => [0];");
  const stdout = hinted();
  expect(stdout).toMatch(/does not solve this board[^]*leaves the most nines/);
  expect(stdout).not.toContain("solutions");
});

test("difficulty 0 starts solved, and 10 is a wrong call", () => {
  expect(play(["--difficulty", "0"], []).stdout).toContain("Solved in 0 moves.");
  expect(play(["--difficulty", "10"], []).status).toBe(2);
});
