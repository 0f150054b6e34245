/** Holds one secret, answers questions about it, and counts them. */
export interface SecretKeeper {
  /** Is the secret equal to `n`? Costs one question. */
  askIfEqual(n: number): boolean;
  /** Is the secret greater than `n`? Costs one question. */
  askIfGreater(n: number): boolean;
  /** Free. False only when `n` was the secret of an earlier game of this deck. Your questions do not change it. */
  isStillPossible(n: number): boolean;
  readonly questionsAsked: number;
}

/** Finds the keeper's secret: a whole number that is at least `min` and below `max`. */
export type Strategy = (keeper: SecretKeeper, min: number, max: number) => number;

/** How many questions a strategy needed, over many games. */
export interface Results {
  best: number;
  mean: number;
  worst: number;
  stdDev: number;
}
