// What the checks of this unit import.
export { leavesItsInputAlone } from "../../../student/checks/calls";
export { expectEach } from "../../../student/checks/cases";
export { boardOf } from "../board";
export * from "./game";
export { game, type GameScript, gameWithHints } from "./game-driver";
export { greedyHint, leavesMostNines, type Puzzle } from "./greedy";
export * from "./links";
export { script, stepsOf } from "./script";
export * from "./solve";
export * from "./stack";
