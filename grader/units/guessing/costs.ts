import { Dealer, keeperOf, type SecretKeeper, type Strategy } from "../../../starter/provided/guessing/index.ts";
import { attemptOrThrow, CodeError, withPrints, withSeed } from "guesswork/local";
import { show } from "guesswork";
import { checkSetting } from "./game.ts";
import { listeningTo } from "./listening.ts";
import { replayCommand } from "./replaying.ts";
import { fileOf, named } from "./strategies.ts";

// However wide the range, a game gets no more time than this many questions need.
const LONGEST_GAME = 1_000_000;
// The costs of many more would use up the memory.
const MOST_GAMES = 2_000_000;

export const range = (min: number, max: number): number[] => Array.from({ length: max - min }, (_, at) => min + at);

/** Runs many games silently, with the same luck each time. `work` is about the most questions that they could need. */
export function experiment<T>(subject: string, work: number, job: () => T): T {
  const seconds = Math.round(3 + work / 2_000_000);
  return withSeed(1, () => attemptOrThrow(subject, () => withPrints(job), seconds));
}

/** The same strategy, but stopped when it has asked far more than even `random` ever needs. */
export function capped(strategy: Strategy): Strategy {
  return named(strategy.name, (keeper, min, max) => {
    const most = 100 * (max - min) + 1000;
    const limited = listeningTo(keeper, ({ yes }) => {
      if (keeper.questionsAsked <= most) return yes;
      throw new CodeError(`${strategy.name} had not finished after ${most} questions, so it was stopped.`);
    });
    return strategy(limited, min, max);
  });
}

interface Dealt {
  keeper: SecretKeeper;
  /** Looked up only when the game goes wrong. */
  reveal(): { secret?: number; used: number[] };
}

/** The cost of a wrong answer means nothing, so one of those ends the experiment, with a way to see that game. */
function costsWith(strategy: Strategy, min: number, max: number, games: number, deal: (at: number) => Dealt): number[] {
  checkSetting({ min, max, used: [] });
  if (games > MOST_GAMES)
    throw new CodeError(`That is ${games} games, and the limit is ${MOST_GAMES}. To play one secret, use costOf.`);
  const { name } = strategy;
  const watched = capped(strategy);
  let current: Dealt | undefined;
  const play = (at: number): number => {
    const { keeper, reveal } = (current = deal(at));
    const returned = watched(keeper, min, max);
    const cost = keeper.questionsAsked;
    if (Number.isFinite(returned) && keeper.askIfEqual(returned)) return cost;
    throw new CodeError(
      `${name} returned ${show(returned)} on [${min}, ${max}), but the secret was ${reveal().secret}.`,
    );
  };
  try {
    return experiment(name, games * Math.min(max - min, LONGEST_GAME), () => range(0, games).map(play));
  } catch (thrown) {
    const canReplay = current && (name === "bad" || name === "random" || fileOf(name));
    if (!(thrown instanceof CodeError) || thrown.stub || !canReplay) throw thrown;
    throw new CodeError(`${thrown.message}\nReplay: ${replayCommand(name, { min, max, ...current!.reveal() })}`);
  }
}

const fresh = (secret: number): Dealt => ({ keeper: keeperOf(secret), reveal: () => ({ secret, used: [] }) });

/** What one game costs. */
export function costOf(strategy: Strategy, min: number, max: number, secret: number): number {
  checkSetting({ min, max, secret, used: [] });
  return costsWith(strategy, min, max, 1, () => fresh(secret))[0];
}

/** What each secret costs, from `min` up, each with a fresh keeper. */
export function costsOf(strategy: Strategy, min: number, max: number): number[] {
  return costsWith(strategy, min, max, max - min, (game) => fresh(min + game));
}

export function worstCase(strategy: Strategy, min: number, max: number): number {
  return costsOf(strategy, min, max).reduce((a, b) => Math.max(a, b));
}

/** What each game of a dealer costs, in the order dealt. Every strategy gets the same secrets. */
export function dealtCosts(strategy: Strategy, min: number, max: number, games: number): number[] {
  const dealer = new Dealer(min, max, 1);
  return costsWith(strategy, min, max, games, () => {
    const keeper = dealer.deal();
    const reveal: Dealt["reveal"] = () => ({
      secret: range(min, max).find((n) => keeper.askIfEqual(n)),
      used: range(min, max).filter((n) => !keeper.isStillPossible(n)),
    });
    return { keeper, reveal };
  });
}
