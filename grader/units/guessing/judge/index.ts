// What the guessing game's checks import.
export { compare, prefersFewerQuestions } from "./comparing";
export { look, seesWhatIsPossible, type Stretch } from "./counting";
export { findsTheSecret } from "./finds";
export { meanCost, savesHalfAQuestion } from "./halving";
export { type Experiment, getsRight, measureProbes, playsFromOneDealer } from "./measuring";
export { play, strideOf } from "./play";
export * from "./ranges";
export * from "./rules";
export { walkTip } from "./walking";
