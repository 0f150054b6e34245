// What the guessing game's checks import.
export { bothWays, isBetterThan, prefersFewerQuestions } from "./comparing.ts";
export { firstPossible, possibleCount, seesWhatIsPossible } from "./counting.ts";
export { getsRight } from "./figures.ts";
export { findsTheSecret } from "./finds.ts";
export { meanCost, savesHalfAQuestion } from "./halving.ts";
export { measure, playsFromOneDealer } from "./measuring.ts";
export { play, strideOf } from "./play.ts";
export * from "./ranges.ts";
export * from "./rules.ts";
export { walkTip } from "./walking.ts";
