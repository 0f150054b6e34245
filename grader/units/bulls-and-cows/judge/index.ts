// What the checks of this unit import.
export { leavesItsInputAlone } from "../../../student/checks/calls";
export { expectEach } from "../../../student/checks/cases";
export * from "./choosers";
export { countsBits, entropy } from "./entropy";
export * from "./partition";
export { type Option, type Position, type Split, splitsOf } from "./position";
export { type Game, findSecret } from "./referee";
export * from "./solver";
