// What the checks of this unit import.
export { expectEach, leavesItsInputAlone } from "guesswork";
export { boardOf } from "../board.ts";
export * from "./game.ts";
export { game, type GameScript, laterGame } from "./game-driver.ts";
export { greedyHint, leavesMostNines, type Puzzle } from "./greedy.ts";
export * from "./links.ts";
export { type Script, script, stepsOf, without } from "./script.ts";
export * from "./solve.ts";
export * from "./stack.ts";
