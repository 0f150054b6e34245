import * as fc from "fast-check";
import { after, boardOf, solvedBy } from "../../../grader/units/target-nine/board.ts";
import { solve } from "../../../solutions/target-nine/solve.ts";
import { GOAL, press } from "../../../starter/provided/target-nine/index.ts";
import { fewestLike, pressesOf } from "../../hidden/target-nine/reference.ts";
import { gradeVariants } from "../support/grade.ts";

fc.configureGlobal({ seed: 9, numRuns: 500 });
const digits = fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 9, maxLength: 9 });

test.each([
  ["999 999 999", 0],
  ["444 444 444", 9],
  ["943 606 189", 29],
  ["898 989 898", undefined],
])("%s takes %p moves", (board, moves) => expect(solve(Object.freeze(boardOf(board)))?.length).toBe(moves));

test("solve undoes any presses, in as few moves as the hidden checks expect", async () => {
  await fc.assert(
    fc.property(digits, (counts) => {
      const board = solvedBy(pressesOf(counts));
      expect(after(board, solve(board)!)).toEqual(GOAL);
      expect(solve(board)).toHaveLength(fewestLike(counts));
    }),
  );
});

test("a press changes its row and its column, wraps, and needs a real cell", () => {
  expect(after(boardOf("123 456 789"), [5])).toEqual(boardOf("124 567 780"));
  for (const cell of [-1, 9, 0.5, NaN]) expect(() => press([...GOAL], cell)).toThrow("there is no cell");
});

test("stubs earn nothing, and Game earns its points without a Stack", async () => {
  const selection = { checkpoints: ["nine"] };
  const [stubs] = await gradeVariants([{}], selection, "starter");
  expect(new Set(stubs.checks.map(({ status }) => status))).toEqual(new Set(["todo"]));

  const hollow =
    "export class Stack<T> { push(item: T) {} pop(): T | undefined { return; } peek() {} size() { return 0; } }";
  const [{ checks }] = await gradeVariants([{ "target-nine/stack.ts": hollow }], selection);
  const open = checks.filter(({ status }) => status !== "passed").map(({ id }) => id.split("/")[1]);
  expect(new Set(open)).toEqual(new Set(["stack"]));
});
