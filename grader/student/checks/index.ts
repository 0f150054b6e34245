// What a check file, or a unit's judge, imports.
export { Opaque } from "../sandbox/decode";
export type { Driver, Tools } from "../sandbox/inside";
export { count, show } from "../text";
export { leavesItsInputAlone, studentFunction } from "./calls";
export { type Case, expectEach, fault, type Subject, type Trial } from "./cases";
export { check, hiddenChance, type Remarks, type Rule } from "./declare";
export { CheckFailed, type Failure, type Mistake, mistake, NOT_WRITTEN, notWritten } from "./failure";
export { checkTypes } from "./types";
export type { Run, Work } from "./work";
