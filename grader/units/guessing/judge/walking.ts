// The rules of linear and jump.
import { count, show } from "guesswork";
import { type Breach, type Judge, repeatsLast } from "./breach.ts";
import { calledLinear, type Game } from "./game.ts";

/** From question `from` on, there is only `askIfEqual`, one number higher each time, until a yes. */
function walk(game: Game, from: number): Breach | undefined {
  const { questions } = game;
  for (let at = from; at < questions.length; at++) {
    const { kind, n } = questions[at];
    const previous = at > from ? questions[at - 1] : undefined;
    if (previous?.yes) return { label: repeatsLast(game, at) ? "asks-twice" : "asks-after-yes", at };
    if (kind !== "equal") return { label: "wrong-question", at };
    if (!previous || n === previous.n + 1) continue;
    if (n === previous.n) return { label: questions[at + 2]?.n === n ? "walk-stuck" : "asks-twice", at };
    return { label: n === previous.n - 1 ? "walks-downward" : n > previous.n ? "walk-skips" : "walk-order", at };
  }
  return undefined;
}

const walksDown = (games: Game[]): boolean => {
  const steps = games.flatMap(({ questions }) => {
    const tries = questions.filter(({ kind }) => kind === "equal");
    return tries.slice(1).map(({ n }, i) => n - tries[i].n);
  });
  return steps.length > 0 && steps.every((step) => step === -1);
};

export const linearMethod: Judge = (game, all) => {
  const [first] = game.questions;
  if (first?.kind !== "equal" || first.n === game.min) {
    const breach = walk(game, 0);
    if (breach?.label !== "walk-skips") return breach;
    const steady = all.every(({ questions }) => questions.every(({ n }, i) => i === 0 || n > questions[i - 1].n));
    return steady ? breach : { ...breach, label: "walk-order" };
  }
  const starts = (at: (game: Game) => number): boolean =>
    all.every((one) => (one.questions[0]?.n ?? at(one)) === at(one));
  const note = `The first question should be about ${game.min}.`;
  if (walksDown(all)) return { label: "walks-downward", at: 0, note };
  if (starts(({ min }) => min + 1)) return { label: "misses-first", at: 0, note };
  if (starts(({ min }) => min - 1)) return { label: "below-min-included", at: 0, note };
  return { label: starts(() => 0) ? "ignores-min" : "walk-order", at: 0, note };
};

export const isStride = (stride: unknown): stride is number => Number.isSafeInteger(stride) && (stride as number) >= 1;

const hopsOf = ({ questions }: Game): number => {
  const end = questions.findIndex(({ kind }) => kind === "equal");
  return end < 0 ? questions.length : end;
};

/** It hops, but only after an `askIfEqual`. */
const opensWrongly = (game: Game): boolean =>
  hopsOf(game) === 0 && game.questions.some(({ kind }) => kind === "greater");

export const jumpMethod: Judge = (game, all) => {
  const { min, max, stride, questions } = game;
  if (!isStride(stride)) return { label: "bad-stride" };
  const hops = hopsOf(game);
  const firsts = [min, min + stride - 1, min + stride];
  const otherStrategy = (): boolean => {
    return (
      all.every((one) => hopsOf(one) === 0) || all.every((one) => one.questions.every((q) => q.kind === "greater"))
    );
  };
  /** Where hop number `at` may land, before any cutting short. */
  const landings = (at: number): number[] => (at === 0 ? firsts : [questions[at - 1].n + stride]);

  for (let at = 0; at < hops; at++) {
    const { n } = questions[at];
    if (landings(at).some((full) => n === full || (n < full && n >= max - 2 && !repeatsLast(game, at)))) {
      if (at === 0 || questions[at - 1].yes) continue;
    }
    if (repeatsLast(game, at)) return { label: questions[at + 2]?.n === n ? "hop-stuck" : "asks-twice", at };
    if (at > 0 && !questions[at - 1].yes) {
      const hopsOn = n > questions[at - 1].n;
      const walks = all.some((one) => one.questions.some((q, i) => i > 0 && q.n === one.questions[i - 1].n + stride));
      return { label: hopsOn ? "hops-after-no" : walks ? "wrong-question" : "not-hopping", at };
    }
    const note = `STRIDE is ${stride}, so Q${at + 1} should be about ${[...new Set(landings(at))].join(" or ")}.`;
    if (otherStrategy()) return { label: "not-hopping", at, note };
    if (at > 0) return { label: "hop-length", at, note };
    return { label: min > 0 && [0, stride - 1, stride].includes(n) ? "ignores-min" : "first-hop", at, note };
  }

  if (hops === questions.length) return undefined;
  if (hops === 0 && all.some(opensWrongly)) return opensWrongly(game) ? { label: "wrong-question", at: 0 } : undefined;
  const { n, before } = questions[hops];
  if ((hops === 0 || questions[hops - 1].yes) && landings(hops).every((full) => full < max - 1)) {
    const note = `STRIDE is ${stride}, so there was room for a hop to ${landings(hops).at(-1)}.`;
    const uneven = all.some((one) => {
      return one.questions.slice(1, hopsOf(one)).some(({ n }, i) => n > one.questions[i].n + stride);
    });
    const cause = uneven ? "hop-length" : "stops-hopping-early";
    return { label: otherStrategy() ? "not-hopping" : cause, at: hops, note };
  }
  if (n !== before.lo && (n !== before.lo - 1 || n < min)) {
    const note = `The walk should start at ${before.lo}.`;
    if (walksDown(all)) return { label: "walks-downward", at: hops, note };
    return { label: n < before.lo ? "walk-starts-low" : "walk-starts-high", at: hops, note };
  }
  return walk(game, hops);
};

export function jumpCost(game: Game, all: Game[], limit: number): Breach | undefined {
  const { length } = game.questions;
  if (length <= limit) return undefined;
  const hops = hopsOf(game);
  const worst = Math.max(...all.map(({ questions }) => questions.length));
  return {
    label: hops > length / 2 ? "stride-too-small" : "stride-too-large",
    note:
      `With STRIDE ${show(game.stride)} this took ${count(hops, "hop")} and ${count(length - hops, "step")}. ` +
      `The limit is ${limit} questions, and the worst secret took ${worst}.`,
  };
}

export const jumpLeavesWalkToLinear: Judge = (game, all) => {
  const at = game.questions.findIndex(({ kind, viaLinear }) => kind === "equal" && !viaLinear);
  if (at >= 0) return { label: "own-walk", at, note: `Your linear was not running when Q${at + 1} was asked.` };
  return all.some(calledLinear) ? undefined : { label: "own-walk", note: "It never called your linear." };
};

/** Allowed, but it costs a question. */
export function walkTip(games: Game[]): string | undefined {
  const again = games.some((game) => game.questions[hopsOf(game)]?.n === game.questions[hopsOf(game)]?.before.lo - 1);
  return again ? 'your walk starts on the last hop that got a "yes". Can that number be the secret?' : undefined;
}
