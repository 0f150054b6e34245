import type { Changes, WrongProgram } from "../program.ts";
import { file, game, gameWith, greedy, solve, stack } from "./source.ts";

const program = (name: string, labels: string, files: Changes): WrongProgram => ({
  name,
  labels: labels.split(" "),
  files,
});

const unlinked = (field: string, push: string, pop: string, peek: string): Changes =>
  file(
    "stack",
    `export class Stack<T> {
  ${field};
  #count = 0;
  push(item: T): void { ${push}; this.#count++; }
  pop(): T | undefined { if (this.#count === 0) return undefined; this.#count--; return ${pop}; }
  peek(): T | undefined { return ${peek}; }
  size(): number { return this.#count; }
}`,
  );

const SAVE = "this.past.push([...this.cells]);";
const PRESS = "press(this.cells, cell);";
const CLEAR = "while (this.future.size() > 0) this.future.pop();";
const HINT = "return greedyHint(this.cells);";
const NINES = "copy.filter((digit) => digit === 9).length";

/** A game that keeps its hint until `key`, an expression, has changed. */
const keepsHintBy = (key: string, ...edits: string[]): Changes =>
  game(
    "return greedyHint(this.cells);",
    `const key = ${key};
    if (this.kept?.key !== key) this.kept = { key, hint: greedyHint(this.cells) };
    return this.kept.hint;`,
    "private cells: number[];",
    "private cells: number[];\n  private kept?: { key: number; hint?: number };\n  private changes = 0;",
    ...edits,
  );
const counted = (line: string): string[] => [line, `${line}\n    this.changes++;`];
const [MOVED, UNDONE, REDONE] = [
  "press(this.cells, cell);",
  "this.future.push(this.cells);",
  "this.past.push(this.cells);",
].map(counted);

export const wrong: WrongProgram[] = [
  program("gameKeepsHintByCount", "stale-hint", keepsHintBy("this.moves()")),
  program("gameKeepsHintByBothCounts", "stale-hint", keepsHintBy("1000 * this.moves() + this.future.size()")),
  program("gameKeepsHintAfterUndo", "stale-hint", keepsHintBy("this.changes", ...MOVED, ...REDONE)),
  program("gameKeepsHintAfterRedo", "stale-hint", keepsHintBy("this.changes", ...MOVED, ...UNDONE)),
  program(
    "gameKeepsHintByCountAndCell",
    "stale-hint",
    keepsHintBy("9 * this.moves() + this.changes", PRESS, `${PRESS}\n    this.changes = cell;`),
  ),
  program("gameKeepsHintByTotal", "stale-hint", keepsHintBy("this.cells.reduce((a, b) => a + b)")),
  program(
    "stackOnArray",
    "not-linked",
    unlinked("private items: T[] = []", "this.items.push(item)", "this.items.pop()", "this.items.at(-1)"),
  ),
  program(
    "stackOnPrivateSpread",
    "not-linked",
    unlinked("#items: T[] = []", "this.#items = [item, ...this.#items]", "this.#items.shift()", "this.#items[0]"),
  ),
  program(
    "stackOnNumberedTable",
    "not-linked",
    unlinked(
      "#items: Record<number, T> = {}",
      "this.#items[this.#count] = item",
      "this.#items[this.#count]",
      "this.#items[this.#count - 1]",
    ),
  ),
  program(
    "stackOnMap",
    "not-linked",
    unlinked(
      "#items = new Map<number, T>()",
      "this.#items.set(this.#count, item)",
      "this.#items.get(this.#count)",
      "this.#items.get(this.#count - 1)",
    ),
  ),
  program("stackForgetsLink", "lost-item", stack("new Node(item, this.head)", "new Node(item, null)")),
  program("stackPopLeavesItem", "wrong-item", stack("    this.head = this.head.next;\n", "")),
  program("stackPeekPops", "lost-item", stack("return this.head?.value", "return this.pop()")),
  program("stackReturnsNode", "wrong-item", stack("= this.head.value", "= this.head as any")),
  program("stackNeverShrinks", "wrong-size", stack("    this.length--;\n", "")),
  program(
    "stackSizeGoesNegative",
    "wrong-size",
    stack("    this.length--;\n", "", "if (this.head === null)", "this.length--;\n    if (this.head === null)"),
  ),
  program("stackReturnsNull", "not-empty", stack("return undefined", "return null as any")),
  program("stackThrowsWhenEmpty", "throws", stack("return undefined", `throw new Error("empty")`)),
  program("stackTestsTheItem", "falsy-item", stack("this.head === null", "!this.head?.value")),
  program("stackPeekLosesFalsy", "falsy-item", stack("this.head?.value", "this.head?.value || undefined")),
  program(
    "stackCopiesItems",
    "copies-item",
    stack("new Node(item,", "new Node(Array.isArray(item) ? ([...item] as T) : item,"),
  ),
  program(
    "stackSkipsRepeats",
    "wrong-size",
    stack("this.head = new", "if (this.head && this.head.value === item) return;\n    this.head = new"),
  ),
  program(
    "stackHoldsHundred",
    "wrong-size",
    stack("this.head = new", "if (this.length === 100) return;\n    this.head = new"),
  ),
  program(
    "stackSharesItsTop",
    "shared-state keeps-state",
    file(
      "stack",
      `let top: any;
export class Stack<T> {
  constructor() { top = undefined; }
  push(item: T): void { top = { item, below: top, size: this.size() + 1 }; }
  pop(): T | undefined { const item = this.peek(); top = top?.below; return item; }
  peek(): T | undefined { return top?.item; }
  size(): number { return top?.size ?? 0; }
}`,
    ),
  ),

  program("greedyNeedsANine", "not-a-cell", greedy("most = -1", "most = 0")),
  program(
    "greedyNeedsProgress",
    "not-a-cell",
    greedy("most = -1", "most = board.filter((digit) => digit === 9).length"),
  ),
  program("greedySkipsLastCell", "not-most-nines", greedy("cell < 9", "cell < 8")),
  program("greedySkipsFirstCell", "not-most-nines", greedy("cell = 0", "cell = 1")),
  program(
    "greedyCopiesOnce",
    "not-most-nines",
    greedy("    const copy = board.slice();\n", "", "let most", "const copy = board.slice();\n  let most"),
  ),
  program("greedyPressesTheBoard", "not-most-nines changes-input", greedy("board.slice()", "board as number[]")),
  program("greedyCountsTheOriginal", "always-same-cell", greedy("copy.filter", "board.filter")),
  program("greedyPicksFewest", "picks-worst", greedy("most = -1", "most = 10", "nines > most", "nines < most")),
  program("greedyAddsDigits", "not-most-nines", greedy(NINES, "copy.reduce((a, b) => a + b)")),
  program(
    "greedyCountsNewNines",
    "not-most-nines",
    greedy(NINES, "copy.filter((digit, i) => digit === 9 && board[i] === 8).length"),
  ),
  program("greedyHintsWhenSolved", "hint-when-solved", greedy("if (isSolved(board)) return undefined;", "")),
  program("greedyLosesCellZero", "not-a-cell", greedy("return best", "return best || undefined")),
  program(
    "greedyMakesTheMove",
    "changes-input",
    greedy("return best", "press(board as number[], best!);\n  return best"),
  ),

  program("gamePressesACopy", "wrong-move", game(PRESS, "press(this.board(), cell);")),
  program("gameEndsWhenSolved", "wrong-move", game(SAVE, `if (isSolved(this.cells)) return;\n    ${SAVE}`)),
  program("gameSnapshotSharesArray", "undo-restores-nothing", game(SAVE, "this.past.push(this.cells);")),
  program("gameSnapshotsAfterMove", "undo-restores-nothing", game(SAVE, "", PRESS, `${PRESS}\n    ${SAVE}`)),
  program(
    "gameRecordsTheStart",
    "undo-past-start wrong-answer",
    game("this.cells = [...start];", "this.cells = [...start];\n    this.past.push([9, 9, 9, 9, 9, 9, 9, 9, 9]);"),
  ),
  program("gameUndoPeeks", "undo-restores-nothing", game("this.past.pop()", "this.past.peek()")),
  program("gameUndoesOnlyOnce", "undo-refused", game(SAVE, `this.past = new Stack();\n    ${SAVE}`)),
  program("gameKeepsHundredUndos", "wrong-count undo-refused", game(SAVE, `if (this.past.size() < 100) ${SAVE}`)),
  program(
    "gameUndoAlwaysTrue",
    "wrong-answer",
    game("this.past.size() === 0) return false", "this.past.size() === 0) return true"),
  ),
  program("gameUndoWithoutGuard", "throws", game("if (this.past.size() === 0) return false;", "")),
  program(
    "gameRedoGetsOldBoard",
    "redo-wrong-board",
    game("this.future.push(this.cells)", "this.future.push([...this.past.peek()!])"),
  ),
  program("gameRedoCannotBeUndone", "undo-refused", game("    this.past.push(this.cells);\n", "")),
  program(
    "gameRedoClearsRedo",
    "redo-refused",
    game("this.cells = this.future.pop()!;", `this.cells = this.future.pop()!;\n    ${CLEAR}`),
  ),
  program("gameNeverClearsRedo", "redo-not-cleared", game(CLEAR, "")),
  program("gameClearsOneRedo", "redo-not-cleared", game(CLEAR, "this.future.pop();")),
  program(
    "gameClearsHalfOfRedo",
    "redo-not-cleared",
    game(CLEAR, "for (let i = 0; i < this.future.size(); i++) this.future.pop();"),
  ),
  program(
    "gameCountsUndoneMoves",
    "wrong-count",
    game("return this.past.size();", "return this.past.size() + this.future.size();"),
  ),
  program("gameKeepsStart", "shares-start", game("[...start]", "start as number[]")),
  program("gameHandsOutItsBoard", "shares-board", game("this.cells.slice()", "this.cells")),
  program("gameHintClearsRedo", "hint-disturbs", game(HINT, `this.move(0);\n    this.undo();\n    ${HINT}`)),
  program(
    "gameHintMakesTheMove",
    "hint-disturbs",
    game(HINT, "const cell = greedyHint(this.cells);\n    if (cell !== undefined) this.move(cell);\n    return cell;"),
  ),
  program(
    "gameHintsFromLastBoard",
    "stale-hint wrong-hint",
    game(HINT, "return greedyHint(this.past.peek() ?? this.cells);"),
  ),
  program(
    "gameWithStaticHistory",
    "keeps-state shared-state",
    game(
      "private past = new Stack<number[]>();",
      "private static history = new Stack<number[]>();\n  private past = Game.history;",
    ),
  ),
  program(
    "gameTakesCellZeroForNone",
    "undo-refused",
    gameWith(`
  private cells: number[];
  private done = new Stack<number>();
  private undone = new Stack<number>();
  constructor(start: readonly number[]) { this.cells = [...start]; }
  board(): number[] { return [...this.cells]; }
  moves(): number { return this.done.size(); }
  move(cell: number): void { press(this.cells, cell); this.done.push(cell); this.undone = new Stack(); }
  undo(): boolean {
    const cell = this.done.pop();
    if (!cell) return false;
    for (let i = 0; i < 9; i++) press(this.cells, cell);
    this.undone.push(cell);
    return true;
  }
  redo(): boolean {
    const cell = this.undone.pop();
    if (cell !== undefined) { press(this.cells, cell); this.done.push(cell); }
    return cell !== undefined;
  }
  hint(): number | undefined { return greedyHint(this.cells); }`),
  ),

  program("solveTakesFirstFound", "not-shortest", solve("!best || cells.length < best.length", "!best")),
  program("solveSkipsATotal", "not-shortest", solve("all < 10", "all < 9")),
  program("solveNegativeRemainder", "does-not-solve", solve("((n % 10) + 10) % 10", "n % 10")),
  program("solveEmptyForImpossible", "misses-impossible", solve("return best", "return best ?? []")),
  program("solveOnlyShortOnes", "gives-up", solve("return best", "return best && best.length <= 9 ? best : undefined")),
  program("solveNumbersFromOne", "does-not-solve not-cells", solve("cells.push(cell)", "cells.push(cell + 1)")),
];
