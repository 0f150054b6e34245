// Why a strategy did not find the secret. Each guess is made only when all the games agree with it.
import { Opaque } from "../../../student/checks";
import { startsAtZero } from "./halving";
import type { Label } from "./mistakes";
import type { Game } from "./play";
import { isStride, jumpMethod, linearMethod } from "./walking";

export const isUnfinished = ({ ending }: Game): boolean => ending === "too-many" || ending === "too-deep";

/** Lost outright, rather than won by a lucky guess. */
export const isLost = (game: Game): boolean => game.ending !== "returned" || game.value !== game.secret;

function byValue({ ending, value }: Game): Label | undefined {
  if (ending === "bad-question" || Number.isNaN(value)) return "not-a-number";
  if (ending === "returned" && value !== undefined && typeof value !== "number") {
    return value instanceof Opaque && value.kind === "promise" ? "returns-promise" : "returns-wrong-type";
  }
  return undefined;
}

/** The answers had left one number, in every game that was lost. */
function knewBetter(lost: Game[]): Label | undefined {
  if (!lost.every(({ ending, left }) => ending === "returned" && left.size === 1)) return undefined;
  return lost.every(({ value }) => value === undefined) ? "returns-nothing" : "returns-wrong-variable";
}

function atTheEnds(lost: Game[]): Label | undefined {
  if (lost.every(({ secret, max }) => secret === max - 1) && lost.some(({ min, max }) => max - min > 1))
    return "misses-last";
  if (lost.every(({ secret, min }) => secret === min) && lost.some(({ min, max }) => max - min > 1))
    return "misses-first";
  return undefined;
}

function ignoresYes(games: Game[]): Label | undefined {
  const ignored = ({ questions }: Game): boolean =>
    questions.slice(0, -1).some(({ kind, yes }) => kind === "equal" && yes);
  return games.some((game) => isLost(game) && !isUnfinished(game) && ignored(game)) ? "return-in-callback" : undefined;
}

function whyLinearLost(game: Game, all: Game[], lost: Game[]): Label | undefined {
  const heardYes = lost.every(({ questions }) => questions.some(({ yes }) => yes));
  const fault = all.map((one) => linearMethod(one, all)?.label).find((label) => label && label !== "asks-after-yes");
  if (isUnfinished(game)) return fault;
  const stopsShort = lost.every(({ left }) => left.size > 1) ? "stops-early" : undefined;
  return ignoresYes(all) ?? fault ?? (heardYes ? undefined : atTheEnds(lost)) ?? knewBetter(lost) ?? stopsShort;
}

function whyJumpLost(game: Game, all: Game[], lost: Game[]): Label | undefined {
  if (!isStride(game.stride)) return "bad-stride";
  const faults = [game, ...all].flatMap((one) => jumpMethod(one, all)?.label ?? []);
  const noOf = ({ questions }: Game): number | undefined => questions.find((q) => q.kind === "greater" && !q.yes)?.n;
  const unheard = lost.every(({ questions }) => !questions.some(({ kind, yes }) => kind === "equal" && yes));
  const ignored = ignoresYes(all);
  if (ignored || faults.length > 0) return ignored ?? faults[0];
  if (!unheard) return knewBetter(lost);
  const walked = lost.filter((one) => one.max - one.min > 1);
  if (walked.some((one) => one.secret === noOf(one) && one.secret !== one.min && one.secret !== one.max - 1)) {
    return walked.every((one) => one.secret === noOf(one) || one.secret === one.max - 1)
      ? "walk-misses-probe"
      : undefined;
  }
  return atTheEnds(lost) ?? (lost.every((one) => noOf(one) === undefined) ? "skips-last-stretch" : undefined);
}

/** After the first `askIfGreater` of each game, the search goes the way that the answer ruled out. */
function goesTheWrongWay(games: Game[]): boolean {
  const moves = games.flatMap(({ questions }) => {
    const at = questions.findIndex(({ kind }) => kind === "greater");
    const [asked, next] = [questions[at], questions[at + 1]];
    return next && asked && asked.before.size > 3 ? [(next.n - asked.n) * (asked.yes ? 1 : -1)] : [];
  });
  return moves.length > 1 && moves.every((move) => move < 0);
}

function whyStuck({ questions, left }: Game, unfinished: Game[]): Label | undefined {
  const [last, earlier] = questions.filter(({ kind }) => kind === "greater").reverse();
  if (questions.at(-1)?.wasted === false) return "not-halving";
  if (unfinished.some((game) => game.left.size > 3 && game.questions.every(({ n }) => n === game.questions[0].n))) {
    const ways = new Set(unfinished.filter((game) => game.left.size > 2).map((game) => game.questions.at(-1)?.yes));
    if (ways.size === 2) return "middle-not-updated";
  }
  if (last?.n !== earlier?.n || !last) return undefined;
  if (last.yes) return "stuck-after-yes";
  return left.size > 1 || unfinished.some((game) => game.left.size > 1) ? "stuck-after-no" : "never-stops";
}

function whyHalvingLost(game: Game, all: Game[], lost: Game[]): Label | undefined {
  const questions = all.flatMap((one) => one.questions);
  if (
    questions.some(({ n }) => n % 1 !== 0) ||
    lost.some(({ value }) => typeof value === "number" && value % 1 !== 0)
  ) {
    return "no-rounding";
  }
  if (goesTheWrongWay(all)) return "swapped-branches";
  if (startsAtZero(all)) return "ignores-min";
  // Only the first stray question of a game counts: after it the bounds mean nothing.
  const strays = all.flatMap((one) => one.questions.find(({ wasted }) => wasted) ?? []);
  if (strays.some(({ n, before }) => n < before.lo - 2 || n > before.hi + 1)) {
    if (all.every(({ used }) => used.length === 0) || isUnfinished(game)) return "midpoint-formula";
  }
  if (isUnfinished(game)) return whyStuck(game, all.filter(isUnfinished));

  const finished = lost.filter((one) => !isUnfinished(one));
  if (finished.every(({ value, used }) => used.includes(value as number))) return "returns-used-up";
  if (game.strategy === "clever" && finished.every(({ secret, left }) => secret === 0 && left.size === 1))
    return "zero-as-none";
  const asked = (one: Game, yes: boolean, n: number): boolean => {
    return one.questions.some((q) => q.kind === "greater" && q.yes === yes && Math.floor(q.n) === n);
  };
  const known = knewBetter(finished);
  const ended = ignoresYes(all) ?? (known === "returns-nothing" ? known : atTheEnds(finished)) ?? known;
  if (ended) return ended;
  const unsure = finished.filter(({ left }) => left.size > 1);
  if (unsure.length === 0) return undefined;
  if (
    finished.every((one) => asked(one, true, (one.secret ?? NaN) - 1)) &&
    finished.some((one) => Number(one.value) > one.left.lo)
  ) {
    return "drops-after-yes";
  }
  if (finished.every((one) => asked(one, false, one.secret ?? NaN))) return "drops-after-no";
  return "stops-early";
}

/** The cause of a fault that shows only on large numbers, if they are to blame. */
export function whyFar({ min, max, questions, value, ending }: Game): Label | undefined {
  if (max < 2 ** 30) return undefined;
  const slack = Math.max(2000, (max - min) / 4);
  const seen = [...questions.map(({ n }) => n), ...(ending === "returned" && typeof value === "number" ? [value] : [])];
  const wrapped = seen.some((n) => Math.abs(n) <= 2 ** 32 && (n < min - slack || n > max + slack) && n !== -1);
  const lopsided = questions.some(({ n, before }) => {
    return before.size > 2 ** 31 && Math.min(n - before.lo, before.hi - n) < before.size / 4;
  });
  if (wrapped || lopsided) return "overflow-32";
  const rounded = questions.some(({ n, wasted }) => wasted && n >= 2 ** 52 - 1);
  return rounded ? "lost-precision" : undefined;
}

export function diagnose(game: Game, all: Game[]): Label | undefined {
  if (all.find((one) => !one.found)?.fineAlone) return "keeps-state";
  const lost = all.filter((one) => isLost(one) && one.ending !== "halted");
  const why = game.strategy === "linear" ? whyLinearLost : game.strategy === "jump" ? whyJumpLost : whyHalvingLost;
  return (
    byValue(game) ?? whyFar(game) ?? (lost.length > 0 && game.ending !== "halted" ? why(game, all, lost) : undefined)
  );
}
