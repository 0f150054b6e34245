export * from "./engine.ts";

/** Picks the next guess, given the numbers that could still be the secret. There is always at least one. */
export type Chooser = (candidates: readonly number[]) => number;
