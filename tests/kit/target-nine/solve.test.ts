import * as fc from "fast-check";
import { after, boardOf, solvedBy } from "../../../grader/units/target-nine/board.ts";
import { solve } from "../../../solutions/target-nine/solve.ts";
import { CELLS, GOAL, press } from "../../../starter/provided/target-nine/index.ts";
import { fewestLike, pressesOf } from "../../hidden/target-nine/reference.ts";
import { gradeVariants } from "../support/grade.ts";

fc.configureGlobal({ seed: 9, numRuns: 500 });
const digits = fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 9, maxLength: 9 });

/** A breadth-first search back from the goal, over every board. A board is a nine-digit number, and a row is three. */
function searchEveryBoard() {
  const lowered = (by: number[]) =>
    Int32Array.from({ length: 1000 }, (_, row) =>
      Number([...String(1000 + row).slice(1)].map((d, i) => (+d + 10 - by[i]) % 10).join("")),
    );
  const whole = lowered([1, 1, 1]);
  const columns = [lowered([1, 0, 0]), lowered([0, 1, 0]), lowered([0, 0, 1])];
  const seen = new Uint8Array(1e9 / 8);
  const queue = new Int32Array(13e6);
  let end = 0;
  const visit = (top: number, middle: number, bottom: number) => {
    const board = top * 1e6 + middle * 1e3 + bottom;
    if (seen[board >> 3] & (1 << (board & 7))) return;
    seen[board >> 3] |= 1 << (board & 7);
    queue[end++] = board;
  };
  visit(999, 999, 999);
  const levels: Int32Array[] = [];
  for (let start = 0; start < end;) {
    const level = queue.subarray(start, (start = end));
    levels.push(level);
    level.forEach((board) => {
      const top = (board / 1e6) | 0;
      const middle = ((board / 1e3) | 0) % 1000;
      const bottom = board % 1000;
      for (const column of columns) {
        visit(whole[top], column[middle], column[bottom]);
        visit(column[top], whole[middle], column[bottom]);
        visit(column[top], column[middle], whole[bottom]);
      }
    });
  }
  return { levels, reached: end, has: (board: number) => Boolean(seen[board >> 3] & (1 << (board & 7))) };
}

const { levels, reached, has } = searchEveryBoard();

test("solve agrees with a breadth-first search of every board, at every distance", async () => {
  expect([reached, levels.length - 1]).toEqual([12_500_000, 29]);
  expect(levels[29]).toContain(943_606_189);
  const disagreements = levels.flatMap((level, distance) => {
    const stride = Math.ceil(level.length / 300);
    return Array.from({ length: Math.ceil(level.length / stride) }, (_, index) => level[index * stride]).filter(
      (number) => {
        const board = boardOf(String(number).padStart(9, "0"));
        const cells = solve(board);
        return cells?.length !== distance || after(board, cells).join() !== GOAL.join();
      },
    );
  });
  expect(disagreements).toEqual([]);
  await fc.assert(
    fc.property(digits, (board) => (solve(board) !== undefined) === has(Number(board.join("")))),
    { numRuns: 5000 },
  );
});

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

test("no scramble of up to nine moves has a short cut, so the game can name the shortest without a solver", () => {
  // Every way of adding a step back to a board at distance d must end at distance d + 1.
  const steps = CELLS.map((cell) => solvedBy([cell]).map((digit) => digit + 1));
  for (let distance = 0; distance < 9; distance++) {
    const further = new Set(levels[distance + 1]);
    const shortCuts = levels[distance].filter((number) => {
      const board = boardOf(String(number).padStart(9, "0"));
      return steps.some((step) => !further.has(board.reduce((n, digit, i) => 10 * n + ((digit + step[i]) % 10), 0)));
    });
    expect([...shortCuts]).toEqual([]);
  }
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
