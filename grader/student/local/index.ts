// For commands and notebooks, which run a student's own code in plain Node rather than in the sandbox.
export { attempt, insist } from "./attempt";
export { forgetStudentFiles, loadWork } from "./load";
export { withPrints } from "./printing";
export { type Ask, withPrompt } from "./prompt";
export { withSeed } from "./seed";
export { giveUp, Setback, setbackFrom, solutionsTip } from "./setback";
