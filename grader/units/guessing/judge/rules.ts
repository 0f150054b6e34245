import { count, type Rule } from "guesswork";
import { inEveryGame, type Judge } from "./breach.ts";
import { whyFar } from "./diagnose.ts";
import type { Game } from "./game.ts";
import { binaryCost, binaryMethod, cleverCost, cleverMethod, luckyMethod } from "./halving.ts";
import { isAnotherStrategy } from "./near.ts";
import { jumpCost, jumpLeavesWalkToLinear, jumpMethod, linearMethod } from "./walking.ts";

/** Whatever rule is broken far from zero, the large numbers may be the cause. */
const rule = (judge: Judge): Rule<Game[]> =>
  inEveryGame((game, all) => {
    const breach = judge(game, all);
    return breach && { ...breach, label: whyFar(game) ?? breach.label };
  });

/** Another strategy under this one's name is no near miss, however well it searches. */
function method(judge: Judge): Rule<Game[]> {
  const keeps = rule(judge);
  return (games) => {
    const failure = keeps(games);
    return failure && isAnotherStrategy(games) ? { ...failure, nearMiss: false } : failure;
  };
}

export const triesEachInTurn = method(linearMethod);
export const halvesWithGreater = method(binaryMethod);
export const wastesNoQuestion = rule(binaryCost);
export const hopsThenWalks = method(jumpMethod);
export const leavesTheWalkToLinear = rule(jumpLeavesWalkToLinear);
export const triesTheMiddleFirst = method(luckyMethod);
export const halvesWithinTheLimit = method(cleverMethod);
export const stopsAtOnePossible = rule(cleverCost);

/** No game takes more questions than this. The limit may depend on the game's range and its secret. */
export function asksAtMost(limit: number | ((game: Game) => number)): Rule<Game[]> {
  return rule((game, all) => {
    const most = typeof limit === "number" ? limit : limit(game);
    if (game.strategy === "jump") return jumpCost(game, all, most);
    const note = `It asked ${count(game.questions.length, "question")}; the limit here is ${most}.`;
    return game.questions.length > most ? { label: "over-the-limit", at: Math.floor(most), note } : undefined;
  });
}

export type StrategyName = keyof typeof RULES;

/** What each built-in strategy must keep to on every range, besides finding the secret. */
export const RULES = {
  linear: { method: triesEachInTurn, cost: undefined },
  binary: { method: halvesWithGreater, cost: { rule: wastesNoQuestion, id: "cp2/binary/cost" } },
  jump: { method: hopsThenWalks, cost: undefined },
  lucky: { method: triesTheMiddleFirst, cost: undefined },
  clever: { method: halvesWithinTheLimit, cost: { rule: stopsAtOnePossible, id: "cp3/clever/cost" } },
};

/** Finding the secret earns nothing by another strategy. */
export const isThatStrategy: Rule<Game[]> = (games) => {
  const { strategy } = games[0];
  const failure = isAnotherStrategy(games) ? RULES[strategy as StrategyName].method(games) : undefined;
  const why = `It does find the secret, but by another strategy, so it earns none of ${strategy}'s points.`;
  return failure && { ...failure, note: [failure.note, why].filter(Boolean).join("\n") };
};
