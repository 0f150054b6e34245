import { hiddenChance } from "guesswork";
import { after, scramble, solvedBy } from "../../../grader/units/target-nine/board.ts";
import {
  type GameScript,
  hintsAtRandom,
  type KnownPuzzle,
  type Puzzle,
  script,
  stepsOf,
  watched,
} from "../../../grader/units/target-nine/judge/index.ts";
import { pickBetween, seededChance } from "../../../starter/provided/chance.ts";
import { CELLS } from "../../../starter/provided/target-nine/index.ts";
import { IMPOSSIBLE } from "../../public/target-nine/boards.ts";
import { fewestLike, pressesOf } from "./reference.ts";

// The steps, and the boards that decide a verdict, are the same in every course. The course's seed picks the items and
// the starting boards, which no rule depends on.
const fixed = seededChance(9);
const seeded = hiddenChance("nine");

const times = <T>(n: number, make: (index: number) => T): T[] => Array.from({ length: n }, (_, index) => make(index));
const repeat = (n: number, step: () => string): string => times(n, step).join(", ");

/** Bursts of one kind of step, which reach both ends of a history more often than single steps do. */
function walk(bursts: number, kinds: (() => string)[]): string {
  return repeat(bursts, () => repeat(pickBetween(1, 5, fixed), kinds[pickBetween(0, kinds.length, fixed)]));
}

/** Deep enough to pass any likely limit, and shallow enough for a recursive method. */
const DEEP = 260;

let item = pickBetween(1, 1000, seeded);
const push = (): string => `push ${item++}`;

export const STACK_SCRIPTS = [
  script(walk(60, [push, push, () => "pop", () => "pop", () => "peek", () => "size"]), "a long mix of steps"),
  script(`${repeat(DEEP, push)}, size, ${repeat(DEEP + 1, () => "pop")}, size`, "a very tall stack"),
];

const ofCells = seededChance(999);
const move = (): string => `move ${pickBetween(0, 9, ofCells)}`;
const HISTORY = [move, () => "undo", () => "redo"];
const start = (): number[] => scramble(9, seeded);

const sameCell = move();
const deep = HISTORY.map((step) => `${repeat(DEEP, step)}, board, moves`).join(", ");

export const GAME_SCRIPTS: GameScript[] = [
  watched(start(), walk(60, [...HISTORY, () => "moves"]), "a long mix of moves, undos and redos"),
  watched(
    start(),
    `${repeat(11, () => sameCell)}, moves, ${repeat(12, () => "undo")}`,
    "moves that lead back to an earlier board",
  ),
  watched(solvedBy([]), `undo, ${move()}, undo, redo`, "a game that starts solved"),
  { start: start(), steps: stepsOf(`board, ${deep}`), where: "a very long game" },
];

const AMONG = "hints among moves, undos and redos";
const ofHints = seededChance(99);

export const HINT_SCRIPTS = [
  watched(
    start(),
    repeat(8, () => `${walk(2, HISTORY)}, hint, moves`),
    AMONG,
  ),
  ...times(12, (index) => hintsAtRandom(40, [9, 2, 3][index % 3], ofHints, AMONG)),
];

export const PUZZLES: Puzzle[] = [
  ...times(12, () => ({ board: CELLS.map(() => pickBetween(7, 10, fixed)), where: "a board of high digits" })),
  ...times(6, () => ({ board: CELLS.map(() => pickBetween(0, 10, fixed)), where: "a board of any digits" })),
  ...times(6, (index) => ({ board: scramble(index + 2, fixed), where: "a board from a game" })),
];

export const KNOWN_PUZZLES: KnownPuzzle[] = [
  ...times(16, () => {
    const counts = CELLS.map(() => pickBetween(0, 10, fixed));
    return { board: solvedBy(pressesOf(counts)), shortest: fewestLike(counts), where: "a board that takes many moves" };
  }),
  // Presses cannot make a board solvable.
  ...IMPOSSIBLE.map(({ board }) => ({
    board: after(
      board,
      times(20, () => pickBetween(0, 9, fixed)),
    ),
    where: "a board with no solution",
  })),
];
