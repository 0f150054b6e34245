// One mistake is paid for once: a rule that a strategy has already broken is left out on further ranges.
import type { Rule, Work } from "guesswork";
import { findsTheSecret } from "./finds.ts";
import type { Game } from "./game.ts";
import { missesLike } from "./near.ts";
import { play } from "./play.ts";
import type { Range } from "./ranges.ts";
import { RULES, type StrategyName } from "./rules.ts";

/** It finds the secret, or misses it no worse than on the `earlier` lists of ranges, which other checks have judged. */
export async function missesNoWorse(work: Work, strategy: StrategyName, ...earlier: Range[][]): Promise<Rule<Game[]>> {
  for (const ranges of earlier) {
    const games = await play(work, strategy, ranges);
    if (games.every(({ found }) => found)) continue;
    const isPaidFor = missesLike(games);
    return (later) => (later.every((game) => game.found || isPaidFor(game)) ? undefined : findsTheSecret(later));
  }
  return findsTheSecret;
}

/**
 * A strategy's rules, for judging it on more ranges. Those that it broke on the `earlier` lists have lost their points
 * and are left out, as is a cost rule whose own check has failed.
 */
export async function sameRules(work: Work, strategy: StrategyName, ...earlier: Range[][]): Promise<Rule<Game[]>[]> {
  const { method, cost } = RULES[strategy];
  let rules = cost && !(await work.failureOf(cost.id)) ? [method, cost.rule] : [method];
  for (const ranges of earlier) {
    const games = await play(work, strategy, ranges);
    const broken = work.once(games, () => new Map<Rule<Game[]>, boolean>());
    rules = rules.filter((rule) => !broken.getOrInsertComputed(rule, () => rule(games) !== undefined));
  }
  return [await missesNoWorse(work, strategy, ...earlier), ...rules];
}
