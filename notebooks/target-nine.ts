// The instruments of notebook 6.
import { COLORS, label, MARGIN, picture, RULE, shape, WIDTH } from "guesswork/charts";
import type { Board } from "../grader/units/target-nine/board.ts";
import { columnOf, rowOf } from "../starter/provided/target-nine/index.ts";
import { showChart } from "./show.ts";

export { after, boardOf, boardText, scramble } from "../grader/units/target-nine/board.ts";

const SIDE = 46;
const TOP = 64;

/** Draws up to five boards side by side, each over its caption. Nines are green. */
export function showBoards(title: string, boards: Record<string, Board>): void {
  const entries = Object.entries(boards);
  const step = Math.min(220, (WIDTH - 2 * MARGIN) / entries.length);
  const centred = { "text-anchor": "middle" };
  const shapes = entries.flatMap(([caption, board], index) => {
    const left = MARGIN + index * step;
    const cells = board.flatMap((digit, cell) => {
      const [x, y] = [left + columnOf(cell) * SIDE, TOP + rowOf(cell) * SIDE];
      const text = { ...centred, "font-size": 22, ...(digit === 9 && { fill: "white" }) };
      return [
        shape("rect", { x, y, width: SIDE - 4, height: SIDE - 4, rx: 6, fill: digit === 9 ? COLORS.green : RULE }),
        label(x + SIDE / 2 - 2, y + SIDE / 2 - 2, String(digit), text),
      ];
    });
    return [...cells, label(left + 1.5 * SIDE - 2, TOP + 3 * SIDE + 16, caption, centred)];
  });
  const details = entries.map(([caption, board]) => `${caption}: ${board.join("")}`);
  showChart(picture({ title }, TOP + 3 * SIDE + 48, shapes, details));
}
