// What the guessing game's checks import.
export { bothWays, isBetterThan, prefersFewerQuestions } from "./comparing";
export { firstPossible, possibleCount, seesWhatIsPossible } from "./counting";
export { getsRight } from "./figures";
export { findsTheSecret } from "./finds";
export { meanCost, savesHalfAQuestion } from "./halving";
export { measure, playsFromOneDealer } from "./measuring";
export { play, strideOf } from "./play";
export * from "./ranges";
export * from "./rules";
export { walkTip } from "./walking";
