// The public API, `guesswork`: what a check file or a judge imports. docs/api.md is its reference.
import { type Chance, seededChance } from "../starter/provided/chance.ts";
import { hiddenSeed } from "./jest/declare.ts";

// Declaring checks
export { check } from "./jest/declare.ts";
export { checkTypes } from "./jest/check-types.ts";
export type { Remarks } from "./engine/marking/check.ts";
export type { SandboxRun, Work } from "./engine/marking/work.ts";

/** Random numbers for a hidden check. They follow from the course's seed and the name, so every student gets the same. */
export const hiddenChance = (name: string): Chance => seededChance(hiddenSeed(name));

// Trying code on cases
export { expectEach } from "./jest/matchers.ts";
export {
  type FunctionSubject,
  leavesItsInputAlone,
  returned,
  type StandIn,
  studentFunction,
} from "./engine/marking/calls.ts";
export { type Case, fault, type Subject, type Tried } from "./engine/marking/cases.ts";
export type { Driver, Tools } from "./engine/sandbox/inside.ts";

// Saying what went wrong
export { CheckFailed, type Failure, type Mistake, mistake, notWritten, type Rule } from "./engine/marking/failure.ts";
export { withoutTerminalCodes } from "./engine/terminal-codes.ts";
export { count, show } from "./engine/text.ts";
