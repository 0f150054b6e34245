import type { SecretKeeper } from "./types.ts";

/** A keeper for one game, with no earlier games behind it. */
export function keeperOf(secret: number): SecretKeeper {
  return keeperInDeck(secret, () => true);
}

export function keeperInDeck(secret: number, isStillPossible: (n: number) => boolean): SecretKeeper {
  let asked = 0;
  const count = (method: string, n: number): void => {
    if (!Number.isFinite(n)) {
      throw new TypeError(
        `${method} needs a number, but was given ${typeof n === "number" || n === undefined ? n : `a value of type ${typeof n}`}`,
      );
    }
    asked++;
  };
  return {
    askIfEqual(n) {
      count("askIfEqual", n);
      return secret === n;
    },
    askIfGreater(n) {
      count("askIfGreater", n);
      return secret > n;
    },
    isStillPossible,
    get questionsAsked() {
      return asked;
    },
  };
}
