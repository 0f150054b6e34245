import { CELLS } from "../../../../starter/provided/target-nine/index.ts";
import type { Driver, SandboxRun, Subject, Work } from "guesswork";
import type { Board } from "../board.ts";
import { isGreedy } from "./greedy.ts";
import { callText, pack, type Packed, type Script, type Step } from "./script.ts";

/**
 * Besides the methods, a step can be "scribble", which overwrites an array from `board()`, "scribbleStart", which
 * overwrites the starting array, or "lookBack", which looks again at those arrays.
 */
export interface GameScript extends Script {
  start: Board;
}

interface Input {
  scripts: { start: number[]; steps: Packed[] }[];
  withStandIn: boolean;
}

const follow: Driver<Input> = (tools, { scripts, withStandIn }) => {
  // Not an answer to the Stack exercise, which must be linked.
  class StandIn {
    readonly #items: unknown[] = [];
    push = (item: unknown): void => void this.#items.push(item);
    pop = (): unknown => this.#items.pop();
    peek = (): unknown => this.#items.at(-1);
    size = (): number => this.#items.length;
  }
  if (withStandIn) tools.wrap("target-nine/stack.ts", "Stack", () => StandIn, true);
  if (withStandIn)
    tools.wrap("target-nine/greedy.ts", "greedyHint", () => (board: unknown) => tools.ask(board) ?? undefined, true);
  type Methods = Record<string, (cell?: number) => unknown>;
  const Game = tools.load<new (start: number[]) => Methods>("target-nine/game.ts", "Game");
  // One string is much cheaper to report than nine numbers.
  const textOf = (board: unknown): unknown => (Array.isArray(board) ? board.join() : [board]);
  // Reflect.set, because a frozen copy is a right answer too.
  const scribble = (board: unknown): boolean => Reflect.set(Object(board), 4, -1);

  for (const { start, steps } of scripts) {
    const given = [...start];
    const games = [new Game(given)];
    const returned: unknown[] = [];
    const results = steps.map(([object, call, cell]) => {
      const game = (games[object] ??= new Game([...start]));
      if (call === "move") return (game.move(Number(cell)), 0);
      if (call === "board") return textOf((returned[returned.length] = game.board()));
      if (call === "scribble") return scribble(game.board());
      if (call === "scribbleStart") return scribble(given);
      return call === "lookBack" ? [given, ...returned].map(textOf) : game[call]();
    });
    tools.report({ results });
  }
};

/** What stands in for greedyHint: any cell that the judge would accept. */
function someHint(board: unknown): number | undefined {
  const isBoard = Array.isArray(board) && board.length === 9 && CELLS.every((cell) => Number.isInteger(board[cell]));
  return isBoard ? CELLS.find((cell) => isGreedy(board, cell)) : undefined;
}

function run(work: Work, scripts: GameScript[], withStandIn: boolean): Promise<SandboxRun> {
  const packed = scripts.map(({ start, steps }) => ({ start: [...start], steps: steps.map(pack) }));
  // Room for a game that replays all its moves at every undo.
  return work.run("Game", follow, { scripts: packed, withStandIn }, { steps: 10_000_000, answer: someHint });
}

const TRICKS: Record<string, string> = {
  scribble: "game.board()[4] = -1",
  scribbleStart: "start[4] = -1",
  lookBack: "(a second look at the arrays)",
};

export const stepText = (step: Step): string => TRICKS[step.call] ?? callText("game", step);

export function opening({ start, steps }: GameScript): string {
  const other = steps.some((step) => step.other) ? ", other = new Game([...start])" : "";
  return `const start = [${start.join(", ")}]\nconst game = new Game(start)${other}`;
}

const STACK_CHECKS = ["order", "empty", "items", "separate"].map((name) => `nine/stack/${name}`);

export const game: Subject<GameScript> = {
  name: "Game",
  file: "target-nine/game.ts",
  run: (work, scripts) => run(work, scripts, false),
  runAlone: (work, scripts) => run(work, scripts, true),
  blames: STACK_CHECKS,
  describe: (given) => [opening(given), ...given.steps.map(stepText)].join("\n"),
};

/** For the checks that come after those of undo and redo, and may fail by the same mistake. */
export const laterGame: Subject<GameScript> = {
  ...game,
  blames: [...STACK_CHECKS, ...["undo", "redo", "branch"].map((name) => `nine/game/${name}`)],
};
