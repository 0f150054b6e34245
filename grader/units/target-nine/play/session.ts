import type { Game } from "../../../../starter/target-nine/game.ts";
import { attempt, importWork, CodeError } from "guesswork/local";
import type { WorkOptions } from "guesswork/commands";
import { show } from "guesswork";
import { after, type Board } from "../board.ts";

const isBoard = (value: unknown): value is Board => Array.isArray(value) && /^\d(,\d){8}$/.test(value.join());

/** A game in progress. Moves need only the provided rules. Undo and redo are the work of the student's `Game`. */
export class Session {
  moves = 0;
  #game: Game | CodeError;
  board: Board;

  private constructor(board: Board, game: Game | CodeError) {
    this.board = board;
    this.#game = game;
  }

  static async start(board: Board, options: WorkOptions): Promise<Session> {
    const file = await importWork<{ Game: typeof Game }>("target-nine/game.ts", ["Game"], options);
    return new Session(board, file instanceof CodeError ? file : attempt("Game", () => new file.Game([...board])));
  }

  #withGame<T>(job: (game: Game) => T): T | CodeError {
    const game = this.#game;
    return game instanceof CodeError ? game : attempt("Game", () => job(game));
  }

  move(cell: number): void {
    this.board = after(this.board, [cell]);
    this.moves++;
    const moved = this.#withGame((game) => game.move(cell));
    // A game that has missed a move is of no more use.
    if (moved instanceof CodeError) this.#game = moved;
  }

  /** False when there was nothing to undo, or to redo. */
  travel(way: "undo" | "redo"): boolean | CodeError {
    return this.#withGame((game) => {
      if (!game[way]()) return false;
      const board = game.board();
      if (!isBoard(board)) throw new CodeError(`Game.board returned ${show(board)}. Try: npm run check nine/game`);
      this.board = board.map(Number);
      this.moves += way === "undo" ? -1 : 1;
      return true;
    });
  }

  hint(): unknown {
    return this.#withGame((game) => game.hint());
  }
}
