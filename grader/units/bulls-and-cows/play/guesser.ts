import {
  filterTurns,
  getDefaultSet,
  type Score,
  type Turn,
} from "../../../../starter/provided/bulls-and-cows/index.ts";
import { attemptOrThrow, importWork, CodeError, withPrints } from "guesswork/local";
import type { BullsOptions } from "../options.ts";
import { checkedGuess, lostGame, MOST_TURNS, type Solver } from "../solving.ts";
import { loadChooser, type NamedChooser, SECONDS_TO_CHOOSE } from "./chooser.ts";

/** One player's turns so far. */
export class Sheet {
  readonly turns: Turn[] = [];

  get candidates(): number[] {
    return filterTurns(getDefaultSet(), this.turns);
  }

  get won(): boolean {
    return this.turns.at(-1)?.score.bulls === 4;
  }
}

class Paused {
  readonly guess: unknown;

  constructor(guess: unknown) {
    this.guess = guess;
  }
}

/** The computer's side, played by the student's `findSecret`. */
export class Guesser extends Sheet {
  readonly chooser: NamedChooser;
  readonly #findSecret: Solver;
  readonly #choices: number[] = [];

  private constructor(findSecret: Solver, chooser: NamedChooser) {
    super();
    this.#findSecret = findSecret;
    this.chooser = chooser;
  }

  static async load(options: BullsOptions): Promise<Guesser> {
    const exported = await importWork<{ findSecret: Solver }>("bulls-and-cows/solver.ts", ["findSecret"], options);
    if (exported instanceof CodeError) throw exported;
    // An unwritten stub should come to light before the player has thought of a number.
    const win = (): Score => ({ bulls: 4, cows: 0 });
    attemptOrThrow("findSecret", () => withPrints(() => exported.findSecret([1234], () => 1234, win)));
    return new Guesser(exported.findSecret, await loadChooser(options));
  }

  /** `findSecret` cannot wait for a person, so it is run again with the scores so far, and stopped at its next guess. */
  nextGuess(): number {
    let turn = 0;
    const choose = (candidates: readonly number[]): number => (this.#choices[turn] ??= this.chooser.choose(candidates));
    const ask = (guess: number): Score => {
      if (turn === this.turns.length) throw new Paused(guess);
      return { ...this.turns[turn++].score };
    };
    const replay = (): number => {
      try {
        if (this.turns.length < MOST_TURNS) this.#findSecret(getDefaultSet(), choose, ask);
      } catch (thrown) {
        if (thrown instanceof Paused) return checkedGuess(thrown.guess);
        throw thrown;
      }
      throw lostGame();
    };
    return attemptOrThrow(`findSecret, with ${this.chooser.name},`, replay, SECONDS_TO_CHOOSE);
  }
}
