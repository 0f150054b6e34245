// Written from the stubs alone, in the styles that the newest JavaScript allows.
import type { SampleProgram } from "../program.ts";

const IMPORTS = `import { CELLS, columnOf, type Command, isSolved, press, rowOf } from "../provided/target-nine/index.ts";\n`;

const program = (name: string, file: string, source: string): SampleProgram => ({
  name,
  files: { [`target-nine/${file}.ts`]: IMPORTS + source },
});

export const modern: SampleProgram[] = [
  program(
    "stackIterable",
    "stack",
    `type Link<T> = Readonly<{ item: T; below?: Link<T>; depth: number }>;
export class Stack<T> implements Iterable<T> {
  #top?: Link<T>;
  push(item: T): void {
    this.#top = Object.freeze({ item, below: this.#top, depth: this.size() + 1 });
  }
  pop(): T | undefined {
    const item = this.peek();
    this.#top &&= this.#top.below;
    return item;
  }
  peek(): T | undefined {
    return Iterator.from(this).next().value;
  }
  size(): number {
    return this.#top?.depth ?? 0;
  }
  *[Symbol.iterator](): Generator<T, undefined> {
    for (let link = this.#top; link; link = link.below) yield link.item;
  }
}`,
  ),
  program(
    "stackAutoAccessors",
    "stack",
    `class Link<T> {
  accessor item: T;
  accessor below: Link<T> | null;
  constructor(item: T, below: Link<T> | null) {
    this.item = item;
    this.below = below;
  }
}
export class Stack<T> {
  #top: Link<T> | null = null;
  #size = 0;
  push = (item: T): void => {
    this.#top = new Link(item, this.#top);
    this.#size++;
  };
  pop = (): T | undefined => {
    if (!this.#top) return undefined;
    const { item, below } = this.#top;
    [this.#top, this.#size] = [below, this.#size - 1];
    return item;
  };
  peek = (): T | undefined => this.#top?.item;
  size = (): number => this.#size;
}`,
  ),
  program(
    "stackDisposable",
    "stack",
    `import assert from "node:assert";
interface Link<T> { item: T; below: Link<T> | undefined }
export class Stack<T> implements Disposable {
  static #made: number;
  static {
    Stack.#made = 0;
  }
  readonly id = Stack.#made++;
  #top: Link<T> | undefined;
  #size = 0;
  push(item: T): void {
    this.#top = { item, below: this.#top };
    this.#size += 1;
  }
  pop(): T | undefined {
    const top = this.#top;
    if (top === undefined) return;
    assert.notEqual(this.#size--, 0);
    this.#top = top.below;
    return top.item;
  }
  peek(): T | undefined {
    return this.#top?.item;
  }
  size(): number {
    return this.#size;
  }
  [Symbol.dispose](): void {
    while (this.size() > 0) this.pop();
  }
}`,
  ),
  program(
    "greedyClonesAndSorts",
    "greedy",
    `export function greedyHint(board: readonly number[]): number | undefined {
  if (isSolved(board)) return undefined;
  const nines = (cell: number): number => {
    const next = structuredClone(board) as number[];
    press(next, cell);
    return next.values().filter((digit) => digit === 9).toArray().length;
  };
  return CELLS.toSorted((a, b) => nines(a) - nines(b)).at(-1);
}`,
  ),
  program(
    "greedySetUnion",
    "greedy",
    `const rows = Map.groupBy(CELLS, rowOf);
const columns = Map.groupBy(CELLS, columnOf);
const touched = (cell: number): Set<number> => new Set(rows.get(rowOf(cell))).union(new Set(columns.get(columnOf(cell))));
export function greedyHint(board: readonly number[]): number | undefined {
  const showing = (digit: number) => new Set(board.keys().filter((cell) => board[cell] === digit));
  const [eights, nines] = [showing(8), showing(9)];
  if (nines.size === 9) return;
  const after = CELLS.map((cell) => nines.difference(touched(cell)).size + eights.intersection(touched(cell)).size);
  return after.findLastIndex((count) => count === Math.max(...after));
}`,
  ),
  program(
    "gameTimelineOfClones",
    "game",
    `import { greedyHint } from "./greedy.ts";
export class Game {
  #timeline: number[][];
  #now = 0;
  constructor(start: readonly number[]) {
    this.#timeline = [structuredClone(start) as number[]];
  }
  board(): number[] {
    return structuredClone(this.#timeline[this.#now]);
  }
  moves(): number {
    return this.#now;
  }
  move(cell: number): void {
    const next = this.board();
    press(next, cell);
    this.#timeline = this.#timeline.toSpliced(++this.#now, Infinity, next);
  }
  undo(): boolean {
    return this.#goTo(this.#now - 1);
  }
  redo(): boolean {
    return this.#goTo(this.#now + 1);
  }
  hint(): number | undefined {
    return greedyHint(this.board());
  }
  #goTo(moment: number): boolean {
    if (!Object.hasOwn(this.#timeline, moment)) return false;
    this.#now = moment;
    return true;
  }
}`,
  ),
  program(
    "gameCachesHintsByBoard",
    "game",
    `import { greedyHint } from "./greedy.ts";
import { Stack } from "./stack.ts";
export class Game {
  #text: Uint8Array;
  #past = new Stack<Uint8Array>();
  #future = new Stack<Uint8Array>();
  readonly #hints = new WeakMap<Uint8Array, number | undefined>();
  constructor(start: readonly number[]) {
    this.#text = new TextEncoder().encode(start.join(""));
  }
  board(): number[] {
    return Array.from(new TextDecoder().decode(this.#text), Number);
  }
  moves(): number {
    return this.#past.size();
  }
  move(cell: number): void {
    const board = this.board();
    press(board, cell);
    this.#past.push(this.#text);
    this.#future = new Stack();
    this.#text = new TextEncoder().encode(board.join(""));
  }
  #shift(from: Stack<Uint8Array>, to: Stack<Uint8Array>): boolean {
    if (from.size() === 0) return false;
    to.push(this.#text);
    this.#text = from.pop()!;
    return true;
  }
  undo(): boolean {
    return this.#shift(this.#past, this.#future);
  }
  redo(): boolean {
    return this.#shift(this.#future, this.#past);
  }
  hint(): number | undefined {
    return this.#hints.getOrInsertComputed(this.#text, () => greedyHint(this.board()));
  }
}`,
  ),
  program(
    "gameDisposableStack",
    "game",
    `import { greedyHint } from "./greedy.ts";
export class Game {
  #board: number[];
  #done: Command[] = [];
  #undone: Command[] = [];
  constructor(start: readonly number[]) {
    this.#board = Iterator.from(start).toArray();
  }
  board = (): number[] => this.#board.values().toArray();
  moves = (): number => this.#done.length;
  hint = (): number | undefined => greedyHint(this.#board);
  move(cell: number): void {
    const before = this.board();
    this.#undone = [{ execute: () => press(this.#board, cell), undo: () => void (this.#board = [...before]) } satisfies Command];
    this.redo();
  }
  undo(): boolean {
    return this.#run("undo", this.#done, this.#undone);
  }
  redo(): boolean {
    return this.#run("execute", this.#undone, this.#done);
  }
  #run(action: keyof Command, from: Command[], to: Command[]): boolean {
    const command = from.at(-1);
    if (!command) return false;
    using afterwards = new DisposableStack();
    afterwards.defer(() => to.push(from.pop()!));
    command[action]();
    return true;
  }
}`,
  ),
  program(
    "solveIteratorPipeline",
    "solve",
    `const digit = (n: number): number => ((n % 10) + 10) % 10;
const sum = (values: Iterable<number>): number => Iterator.from(values).reduce((a, b) => a + b, 0);
const upTo = (n: number) => Array(n).keys();
export function solve(board: readonly number[]): number[] | undefined {
  const need = board.map((shown) => 9 - shown);
  // A cell gains its row's presses and its column's, less its own. So the totals of rows and columns settle every cell.
  const totalsOf = (lineOf: (cell: number) => number, all: number): number[][] => {
    const [a, b, c] = Map.groupBy(CELLS, lineOf).values().map((cells) =>
      upTo(10).filter((total) => digit(2 * total + all - sum(cells.map((cell) => need[cell]))) === 0).toArray());
    return a.flatMap((x) => b.flatMap((y) => c.map((z) => [x, y, z]))).filter((totals) => digit(sum(totals)) === all);
  };
  const ways = upTo(10).flatMap((all) => totalsOf(rowOf, all).flatMap((rows) =>
    totalsOf(columnOf, all).map((columns) => CELLS.map((cell) => digit(rows[rowOf(cell)] + columns[columnOf(cell)] - need[cell])))));
  return ways.toArray().toSorted((a, b) => sum(a) - sum(b)).at(0)?.flatMap((times, cell) => Array<number>(times).fill(cell));
}`,
  ),
  program(
    "solveGeneratesWays",
    "solve",
    `const digit = (n: number): number => ((n % 10) + 10) % 10;
function* halves(n: number): Generator<number> {
  if (digit(n) % 2 === 0) yield* [digit(n) / 2, digit(n) / 2 + 5];
}
function* totals(needs: number[], all: number): Generator<number[]> {
  for (const a of halves(needs[0] - all))
    for (const b of halves(needs[1] - all))
      for (const c of halves(needs[2] - all)) if (digit(a + b + c) === all) yield [a, b, c];
}
export function solve(board: readonly number[]): number[] | undefined {
  const needsBy = (lineOf: (cell: number) => number): number[] =>
    Object.values(Object.groupBy(CELLS, lineOf)).map((cells) => cells!.reduce((sum, cell) => sum + 9 - board[cell], 0));
  let best: number[] | undefined;
  for (let all = 0; all < 10; all++)
    for (const rows of totals(needsBy(rowOf), all))
      for (const columns of totals(needsBy(columnOf), all)) {
        const way = CELLS.flatMap((cell) => Array.from({ length: digit(rows[rowOf(cell)] + columns[columnOf(cell)] + board[cell] - 9) }, () => cell));
        if (way.length < (best?.length ?? Infinity)) best = way;
      }
  return structuredClone(best);
}`,
  ),
];
