import type { Rule, Work } from "guesswork";
import { inEveryGame, type Judge } from "./breach.ts";
import { whyFar } from "./diagnose.ts";
import { findsTheSecret } from "./finds.ts";
import { binaryCost, binaryMethod, cleverCost, cleverMethod, luckyMethod } from "./halving.ts";
import type { Game, StrategyName } from "./game.ts";
import { jumpCost, jumpLeavesWalkToLinear, jumpMethod, linearMethod } from "./walking.ts";

const rule = (judge: Judge): Rule<Game[]> => {
  return inEveryGame(judge, (game, breach) => ({ ...breach, label: whyFar(game) ?? breach.label }));
};

export const triesEachInTurn = rule(linearMethod);
export const halvesWithGreater = rule(binaryMethod);
export const wastesNoQuestion = rule(binaryCost);
export const hopsThenWalks = rule(jumpMethod);
export const asksAtMost30 = rule(jumpCost);
export const leavesTheWalkToLinear = rule(jumpLeavesWalkToLinear);
export const triesTheMiddleFirst = rule(luckyMethod);
export const halvesWithinTheLimit = rule(cleverMethod);
export const stopsAtOnePossible = rule(cleverCost);

const RULES = {
  linear: { method: triesEachInTurn },
  binary: { method: halvesWithGreater, cost: ["cp2/binary/cost", wastesNoQuestion] },
  jump: { method: hopsThenWalks },
  lucky: { method: triesTheMiddleFirst },
  clever: { method: halvesWithinTheLimit, cost: ["cp3/clever/cost", stopsAtOnePossible] },
} satisfies Partial<Record<StrategyName, { method: Rule<Game[]>; cost?: [string, Rule<Game[]>] }>>;

/** A strategy's rules, for judging it on more ranges. A cost rule that has already lost its points is left out. */
export async function sameRules(work: Work, strategy: keyof typeof RULES): Promise<Rule<Game[]>[]> {
  const rules = RULES[strategy];
  const cost = "cost" in rules && !(await work.failureOf(rules.cost[0])) ? [rules.cost[1]] : [];
  return [findsTheSecret, rules.method, ...cost];
}
