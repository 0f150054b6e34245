import * as fc from "fast-check";
import { after, boardOf, solvedBy } from "../../grader/units/target-nine/board.ts";
import { solve } from "../../solutions/target-nine/solve.ts";
import { CELLS, GOAL } from "../../starter/provided/target-nine/index.ts";

fc.configureGlobal({ seed: 9 });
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
