// What the checks of this unit import.
export { expectEach, leavesItsInputAlone } from "guesswork";
export * from "./choosers.ts";
export { countsBits, entropy } from "./entropy.ts";
export * from "./partition.ts";
export { type Option, type Position, type Split, splitsOf } from "./position.ts";
export { type Game, findSecret } from "./referee.ts";
export * from "./solver.ts";
