// The rules of binary, lucky and clever.
import { count, type Rule } from "guesswork";
import { type Breach, firstQuestion, type Judge, repeatsLast } from "./breach.ts";
import { type Label, MISTAKES } from "./mistakes.ts";
import type { Asked, Game } from "./game.ts";
import { halvingsFor } from "./possible.ts";

const everyQuestion = (games: Game[]): { game: Game; asked: Asked; at: number }[] => {
  return games.flatMap((game) => game.questions.map((asked, at) => ({ game, asked, at })));
};

/** Its first question is about the middle of [0, max), wherever the range starts. */
export function startsAtZero(games: Game[]): boolean {
  const begun = games.filter(({ questions }) => questions.length > 0);
  return (
    begun.some(({ min, questions }) => questions[0].n < min - 1) &&
    begun.every(({ max, questions }) => Math.abs(questions[0].n - (max - 1) / 2) <= 1)
  );
}

function overLimit(game: Game, label: Label): Breach | undefined {
  const size = game.max - game.min;
  const at = halvingsFor(size);
  if (game.questions.length <= at) return undefined;
  return {
    label,
    at,
    note: `It asked ${count(game.questions.length, "question")}; for ${size} numbers the limit is ${at}.`,
  };
}

/** Names the cause from all the questions that `isFault` picks, in all the games. */
function whyWasted(games: Game[], isFault: (asked: Asked) => boolean): Label {
  const faults = everyQuestion(games).filter(({ asked }) => isFault(asked));
  const twice = everyQuestion(games).some(({ game, asked, at }) => repeatsLast(game, at) && asked.before.size > 2);
  if (startsAtZero(games)) return "ignores-min";
  if (twice) return "asks-twice";
  if (faults.every(({ asked }) => asked.kind === "equal")) return "confirms-answer";
  if (faults.every(({ game, asked }) => asked.n < game.min)) return "below-min-included";
  if (faults.every(({ asked }) => asked.before.size === 1)) return "asks-when-one-left";
  return faults.every(({ game, asked }) => asked.n >= game.max - 1) ? "max-included" : "wasted-question";
}

/** Loose on purpose: a search that only wastes a few questions is still binary, and loses only the cost check. */
export const binaryMethod: Judge = (game) => {
  const useful = game.questions.filter(({ wasted }) => !wasted).length;
  return (
    firstQuestion(game, "wrong-question", ({ kind, before }) => kind === "equal" && before.size > 1) ??
    (useful > 2 * halvingsFor(game.max - game.min) ? overLimit(game, "not-halving") : undefined)
  );
};

export const binaryCost: Judge = (game, all) => {
  const at = game.questions.findIndex(({ wasted }) => wasted);
  if (at >= 0) return { label: whyWasted(all, ({ wasted }) => wasted), at };
  return overLimit(game, "uneven-split");
};

const isMiddle = (n: number, lo: number, hi: number): boolean => {
  const half = Math.floor((hi - lo) / 2);
  return n % 1 === 0 && n >= lo + half - 1 && n <= hi - half + 1;
};

function whyNoLuck(games: Game[]): Label {
  const tries = games.map(({ questions }) => questions.filter(({ kind, wasted }) => kind === "equal" && !wasted));
  if (tries.every(({ length }) => length === 0)) return "plain-binary";
  const opensWithGreater = games.every(({ questions }) => questions.length < 2 || questions[0].kind === "greater");
  return opensWithGreater && tries.some(({ length }) => length > 1) ? "greater-first" : "lucky-once";
}

export const luckyMethod: Judge = (game, all) => {
  // What is left for a program that keeps each middle it has tried.
  let lo = game.min;
  let hi = game.max - 1;
  let tried: Asked | undefined;
  for (const [at, asked] of game.questions.entries()) {
    const { kind, n, yes, before } = asked;
    if (tried?.yes) return { label: repeatsLast(game, at) ? "asks-twice" : "asks-after-yes", at };
    if (kind === "greater") {
      if (!tried) return { label: repeatsLast(game, at) ? "asks-twice" : whyNoLuck(all), at };
      if (n < tried.n - 1 || n >= tried.n + 1) return { label: "greater-elsewhere", at };
      if (yes) lo = Math.max(lo, Math.floor(n) + 1);
      else hi = Math.min(hi, Math.floor(n));
      tried = undefined;
      continue;
    }
    if (tried && repeatsLast(game, at)) return { label: "asks-twice", at };
    // The second question may be left out when the middle was at one end, since only one side is there to keep.
    if (tried && tried.n > before.lo && tried.n < before.hi) return { label: "no-greater", at };
    if (!isMiddle(n, before.lo, before.hi) && !isMiddle(n, lo, hi)) {
      const label = n % 1 !== 0 ? "no-rounding" : startsAtZero(all) ? "ignores-min" : "off-middle";
      return { label, at, note: `What was left ran from ${before.lo} to ${before.hi}.` };
    }
    tried = asked;
  }
  return undefined;
};

export const cleverMethod: Judge = (game, all) => {
  const breach = firstQuestion(game, "wrong-question", ({ kind, before }) => kind === "equal" && before.size > 1);
  if (breach) return breach;
  // Questions that come after one number is left are the cost check's business.
  const needed = game.questions.filter(({ before }) => before.size > 1).length;
  if (needed <= halvingsFor(game.max - game.min)) return undefined;
  const fresh = all.filter(({ used }) => used.length === 0);
  const wastes = fresh.some(({ questions }) => questions.some(({ wasted }) => wasted));
  const crawls = all.some(({ min, max, questions }) => questions.length > 3 * halvingsFor(max - min) + 1);
  const over = overLimit(
    game,
    wastes ? whyWasted(fresh, ({ wasted }) => wasted) : crawls ? "not-halving" : "uneven-split",
  );
  const at = game.questions.findIndex(({ wasted }) => wasted);
  return over && wastes && at >= 0 ? { ...over, at } : over;
};

export const cleverCost: Judge = (game, all) => {
  const isLate = ({ before }: Asked): boolean => before.size === 1;
  const at = game.questions.findIndex(isLate);
  if (at < 0) return undefined;
  const late = all.filter(({ questions }) => questions.some(isLate));
  const note = `Before Q${at + 1}, only ${game.secret} was possible.`;
  if (late.every(({ used }) => used.length > 0)) return { label: "ignores-used-up", at, note };
  const fresh = all.filter(({ used }) => used.length === 0);
  return { label: whyWasted(fresh, ({ wasted }) => wasted), at, note };
};

export const meanCost = (games: Game[]): number =>
  games.reduce((sum, game) => sum + game.questions.length, 0) / games.length;

/** Any binary search that wastes nothing takes 672 questions over the secrets of [0, 100). */
const BINARY_MEAN = 6.72;

const MOST_FOR_CLEVER = BINARY_MEAN - 0.5 + 1e-9;

/** These games of a deck on [0, 100) save enough, even if each of the others takes as many questions as it may. */
export function alreadySavesEnough(games: Game[]): boolean {
  return (meanCost(games) * games.length + halvingsFor(100) * (100 - games.length)) / 100 <= MOST_FOR_CLEVER;
}

export const savesHalfAQuestion: Rule<Game[]> = (deck) => {
  const mean = meanCost(deck);
  if (mean <= MOST_FOR_CLEVER) return undefined;
  const what = `Over a deck on [0, 100), clever averaged ${mean.toFixed(2)} questions. Binary search averages ${BINARY_MEAN}, and clever must save at least 0.5.`;
  return { subject: "clever", file: deck[0].file, nearMiss: true, mistake: MISTAKES["saves-too-little"], what };
};
