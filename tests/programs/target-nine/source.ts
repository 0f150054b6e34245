// Plain right answers, as a student might write them. Most programs are one of these with an edit or two.
import type { Changes } from "../program.ts";
import { vary } from "../vary.ts";

const RULES = `import { CELLS, isSolved, press } from "../provided/target-nine";\n`;

export const file = (name: string, source: string): Changes => ({ [`target-nine/${name}.ts`]: source });

export const stack = (...edits: string[]): Changes =>
  file(
    "stack",
    vary(
      `class Node<T> {
  constructor(public value: T, public next: Node<T> | null) {}
}

export class Stack<T> {
  private head: Node<T> | null = null;
  private length = 0;

  push(item: T): void {
    this.head = new Node(item, this.head);
    this.length++;
  }

  pop(): T | undefined {
    if (this.head === null) return undefined;
    const value = this.head.value;
    this.head = this.head.next;
    this.length--;
    return value;
  }

  peek(): T | undefined {
    return this.head?.value;
  }

  size(): number {
    return this.length;
  }
}`,
      ...edits,
    ),
  );

export const greedy = (...edits: string[]): Changes =>
  file(
    "greedy",
    vary(
      `${RULES}
export function greedyHint(board: readonly number[]): number | undefined {
  if (isSolved(board)) return undefined;
  let best: number | undefined;
  let most = -1;
  for (let cell = 0; cell < 9; cell++) {
    const copy = board.slice();
    press(copy, cell);
    const nines = copy.filter((digit) => digit === 9).length;
    if (nines > most) {
      best = cell;
      most = nines;
    }
  }
  return best;
}`,
      ...edits,
    ),
  );

export const gameWith = (members: string): Changes =>
  file(
    "game",
    `${RULES}import { greedyHint } from "./greedy";
import { Stack } from "./stack";

export class Game {${members}
}`,
  );

export const game = (...edits: string[]): Changes =>
  gameWith(
    vary(
      `
  private cells: number[];
  private past = new Stack<number[]>();
  private future = new Stack<number[]>();

  constructor(start: readonly number[]) {
    this.cells = [...start];
  }

  board(): number[] {
    return this.cells.slice();
  }

  moves(): number {
    return this.past.size();
  }

  move(cell: number): void {
    this.past.push([...this.cells]);
    press(this.cells, cell);
    while (this.future.size() > 0) this.future.pop();
  }

  undo(): boolean {
    if (this.past.size() === 0) return false;
    this.future.push(this.cells);
    this.cells = this.past.pop()!;
    return true;
  }

  redo(): boolean {
    if (this.future.size() === 0) return false;
    this.past.push(this.cells);
    this.cells = this.future.pop()!;
    return true;
  }

  hint(): number | undefined {
    return greedyHint(this.cells);
  }`,
      ...edits,
    ),
  );

/** Tries every total for two rows, and works out the rest. */
export const solve = (...edits: string[]): Changes =>
  file(
    "solve",
    vary(
      `${RULES}
const mod = (n: number) => ((n % 10) + 10) % 10;

export function solve(board: readonly number[]): number[] | undefined {
  const need = board.map((digit) => 9 - digit);
  const fits = (line: number[], total: number, all: number) => mod(2 * total + all - need[line[0]] - need[line[1]] - need[line[2]]) === 0;
  const totals = (lines: number[][], all: number) => {
    const found: number[][] = [];
    for (let a = 0; a < 10; a++) {
      if (!fits(lines[0], a, all)) continue;
      for (let b = 0; b < 10; b++) {
        if (fits(lines[1], b, all) && fits(lines[2], all - a - b, all)) found.push([a, b, all - a - b]);
      }
    }
    return found;
  };
  let best: number[] | undefined;
  for (let all = 0; all < 10; all++) {
    for (const rows of totals([[0, 1, 2], [3, 4, 5], [6, 7, 8]], all)) {
      for (const columns of totals([[0, 3, 6], [1, 4, 7], [2, 5, 8]], all)) {
        const cells: number[] = [];
        for (const cell of CELLS) {
          for (let n = mod(rows[Math.floor(cell / 3)] + columns[cell % 3] - need[cell]); n > 0; n--) cells.push(cell);
        }
        if (!best || cells.length < best.length) best = cells;
      }
    }
  }
  return best;
}`,
      ...edits,
    ),
  );
