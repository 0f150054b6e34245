import type { SampleProgram } from "../program.ts";
import { file, game, gameWith, greedy, solve, stack } from "./source.ts";

export const right: SampleProgram[] = Object.entries({
  plainClasses: { ...stack(), ...greedy(), ...game(), ...solve() },
  stackOfPairs: file(
    "stack",
    `type List<T> = [T, List<T>] | [];
export class Stack<T> {
  #list: List<T> = [];
  push = (item: T): void => void (this.#list = [item, this.#list]);
  peek = (): T | undefined => this.#list[0];
  size = (list = this.#list): number => (list.length ? 1 + this.size(list[1]) : 0);
  pop(): T | undefined {
    const [item, rest = []] = this.#list;
    this.#list = rest;
    return item;
  }
}`,
  ),
  stackPrintsItself: stack(
    "this.length++;",
    `this.length++;
    const all: T[] = [];
    for (let node: Node<T> | null = this.head; node && all.length < 8; node = node.next) all.push(node.value);
    console.log(all.map(String).join(" "));`,
  ),
  stackCountsItsLinks: stack(
    "return this.length;",
    "let n = 0;\n    for (let node = this.head; node; node = node.next) n++;\n    return n;",
  ),
  stackReturnsItself: stack(
    "push(item: T): void",
    "push(item: T): this",
    "this.length++;",
    "this.length++;\n    return this;",
  ),
  gameUsesExtraStackMethod: {
    ...stack("size(): number", "clear(): void {\n    this.head = null;\n    this.length = 0;\n  }\n\n  size(): number"),
    ...game("while (this.future.size() > 0) this.future.pop();", "this.future.clear();"),
  },
  gameWithTimeline: gameWith(`
  #boards: number[][];
  #at = 0;
  constructor(start: readonly number[]) { this.#boards = [Array.from(start)]; }
  board() { return Object.freeze([...this.#boards[this.#at]]) as number[]; }
  moves() { return this.#at; }
  move(cell: number) {
    const next = [...this.board()];
    press(next, cell);
    this.#boards.length = ++this.#at;
    this.#boards.push(next);
  }
  undo() { return this.#at > 0 && this.#at-- > 0; }
  redo() { return this.#at + 1 < this.#boards.length && ++this.#at > 0; }
  hint() { return greedyHint(this.board()); }`),
  gameReplaysItsMoves: gameWith(`
  private start: string;
  private done: number[] = [];
  private undone: number[] = [];
  constructor(start: readonly number[]) { this.start = start.join(""); }
  board(): number[] {
    const cells = this.start.split("").map(Number);
    this.done.forEach((cell) => press(cells, cell));
    return cells;
  }
  moves(): number { return this.done.length; }
  move(cell: number): void { this.done.push(cell); this.undone = []; }
  undo(): boolean { return this.done.length > 0 && this.undone.push(this.done.pop()!) > 0; }
  redo(): boolean { return this.undone.length > 0 && this.done.push(this.undone.pop()!) > 0; }
  hint(): number | undefined { return greedyHint(this.board()); }`),
  gameUndoesByNinePresses: gameWith(`
  private cells: number[];
  private done = new Stack<number>();
  private undone = new Stack<number>();
  constructor(start: readonly number[]) { this.cells = start.concat(); }
  board(): number[] { return JSON.parse(JSON.stringify(this.cells)); }
  moves(): number { return this.done.size(); }
  move(cell: number): void { press(this.cells, cell); this.done.push(cell); this.undone = new Stack(); }
  private shift(from: Stack<number>, to: Stack<number>, presses: number): boolean {
    const cell = from.pop();
    if (cell === undefined) return false;
    for (let i = 0; i < presses; i++) press(this.cells, cell);
    to.push(cell);
    return true;
  }
  undo(): boolean { return this.shift(this.done, this.undone, 9); }
  redo(): boolean { return this.shift(this.undone, this.done, 1); }
  hint(): number | undefined { return greedyHint(this.cells); }`),
  gameTriesHintsAndRestoresRedo: game(
    "return greedyHint(this.cells);",
    `if (isSolved(this.cells)) return undefined;
    const future = this.future;
    this.future = new Stack();
    const nines = CELLS.map((cell) => {
      this.move(cell);
      const count = this.cells.filter((digit) => digit === 9).length;
      this.undo();
      return count;
    });
    this.future = future;
    return nines.lastIndexOf(Math.max(...nines));`,
  ),
  greedyKeepsLastOfTie: greedy("nines > most", "nines >= most"),
  greedyBreaksTiesAtRandom: greedy("nines > most", "nines > most || (nines === most && Math.random() < 0.5)"),
  greedyCountsTheChange: file(
    "greedy",
    `import { CELLS, columnOf, rowOf } from "../provided/target-nine/index.js";
const gain = (board: readonly number[], cell: number) =>
  CELLS.filter((other) => rowOf(other) === rowOf(cell) || columnOf(other) === columnOf(cell))
    .reduce((sum, other) => sum + Number(board[other] === 8) - Number(board[other] === 9), 0);
export const greedyHint = (board: readonly number[]) =>
  Math.min(...board) === 9 ? undefined : [...CELLS].sort((a, b) => gain(board, b) - gain(board, a))[0];`,
  ),
  solveReversedAndLastOfTie: solve(
    "cells.length < best.length) best = cells",
    "cells.length <= best.length) best = cells.reverse()",
  ),
}).map(([name, files]) => ({ name, files }));
