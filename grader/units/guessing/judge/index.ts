// `guesswork/guessing`: the parts from which checks of a search strategy are made. docs/api.md is its reference.
export { type Breach, inEveryGame } from "./breach.ts";
export { findsTheSecret } from "./finds.ts";
export type { Asked, Game } from "./game.ts";
export { alreadySavesEnough, meanCost, savesHalfAQuestion } from "./halving.ts";
export { play, strideOf } from "./play.ts";
export { halvingsFor } from "./possible.ts";
export {
  ADVERSARIES,
  aroundHops,
  ends,
  everyChoice,
  everyHistory,
  everySecret,
  longGames,
  numbers,
  partOf,
  type Range,
  wholeDeck,
} from "./ranges.ts";
export {
  asksAtMost,
  halvesWithGreater,
  halvesWithinTheLimit,
  hopsThenWalks,
  isThatStrategy,
  leavesTheWalkToLinear,
  stopsAtOnePossible,
  triesEachInTurn,
  triesTheMiddleFirst,
  wastesNoQuestion,
} from "./rules.ts";
export { missesNoWorse, sameRules } from "./unpaid.ts";
export { walkTip } from "./walking.ts";

export { bothWays, isBetterThan, prefersFewerQuestions } from "./comparing.ts";
export { firstPossible, possibleCount, seesWhatIsPossible } from "./counting.ts";
export { getsRight } from "./figures.ts";
export { measure, playsFromOneDealer } from "./measuring.ts";
