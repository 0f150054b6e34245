import { type Chance, pickBetween, seededChance } from "../chance.ts";
import { keeperInDeck } from "./keeper.ts";
import type { SecretKeeper } from "./types.ts";

/** Deals secrets in [min, max) like cards: none comes twice until all have come, and then a new deck begins. */
export class Dealer {
  readonly #min: number;
  readonly #max: number;
  readonly #chance: Chance;
  // The deck is shuffled as it is dealt, and only the cards that moved are stored, so a huge range costs no memory.
  #moved = new Map<number, number>();
  #turnOf = new Map<number, number>();

  /** With a seed, the secrets come in the same order every time. */
  constructor(min: number, max: number, seed?: number) {
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || min < 0 || min >= max) {
      throw new RangeError(`A dealer needs whole numbers with 0 <= min < max, but was given [${min}, ${max})`);
    }
    this.#min = min;
    this.#max = max;
    this.#chance = seed === undefined ? Math.random : seededChance(seed);
  }

  deal(): SecretKeeper {
    if (this.#turnOf.size === this.#max - this.#min) {
      this.#moved = new Map();
      this.#turnOf = new Map();
    }
    const turnOf = this.#turnOf;
    const turn = turnOf.size;
    const top = this.#min + turn;
    const place = pickBetween(top, this.#max, this.#chance);
    const secret = this.#moved.get(place) ?? place;
    this.#moved.set(place, this.#moved.get(top) ?? top);
    turnOf.set(secret, turn);
    return keeperInDeck(secret, (n) => (turnOf.get(n) ?? turn) >= turn);
  }
}
