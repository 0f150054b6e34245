// Why a strategy did not find the secret. Each guess is made only when all the games agree with it.
import { show } from "guesswork";
import { type Game, isUnfinished } from "./game.ts";
import { luckyMethod, startsAtZero } from "./halving.ts";
import type { Label } from "./mistakes.ts";
import { isStride, jumpMethod, linearMethod } from "./walking.ts";

/** `game` is the one that will be shown, and `lost` are all that were lost. */
type Guess = (game: Game, all: Game[], lost: Game[]) => Label | undefined;

const when = (holds: boolean, label: Label): Label | undefined => (holds ? label : undefined);
const heardYes = ({ questions }: Game): boolean => questions.some(({ kind, yes }) => kind === "equal" && yes);
const stopsEarly: Guess = (_, __, lost) =>
  when(
    lost.some(({ left }) => left.size > 1),
    "stops-early",
  );

const badValue: Guess = ({ ending, value }) => {
  if (ending === "bad-question" || Number.isNaN(value)) return "not-a-number";
  if (ending !== "returned" || value === undefined || typeof value === "number") return undefined;
  return show(value) === "a promise" ? "returns-promise" : "returns-wrong-type";
};

const neverAsks: Guess = (_, all) => {
  const isSilent = ({ min, questions, ending }: Game): boolean =>
    min === 0 && questions.length === 0 && ending === "returned";
  return when(all.length > 9 && all.every(isSilent), "never-asks");
};

const oneNumber: Guess = (_, all, lost) => {
  return when(all.some(({ found }) => found) && lost.every(({ min, max }) => max - min === 1), "one-number-range");
};

const onlyEqual: Guess = ({ strategy }, all) => {
  const questions = all.flatMap((one) => one.questions);
  return when(
    strategy !== "linear" &&
      strategy in GUESSES &&
      questions.length > 0 &&
      questions.every(({ kind }) => kind === "equal"),
    "never-greater",
  );
};

const luckyOutOfStep: Guess = (_, all) => {
  return when(
    all.some(
      (one) =>
        one.questions[0]?.before.size > 7 &&
        luckyMethod({ ...one, questions: one.questions.slice(0, 2) }, all)?.label === "greater-elsewhere",
    ),
    "greater-elsewhere",
  );
};

const zeroAsNone: Guess = (_, all, lost) => {
  const wonAtMin = all.some(({ found, left }) => found && left.lo > 0);
  const knewZero = (one: Game): boolean =>
    one.secret === 0 && one.left.size === 1 && (heardYes(one) || one.strategy === "clever");
  return when(wonAtMin && lost.every(knewZero), "zero-as-none");
};

/** The answers had left one number, in every game that was lost. */
const knewBetter: Guess = (_, __, lost) => {
  if (!lost.every(({ ending, left }) => ending === "returned" && left.size === 1)) return undefined;
  return lost.every(({ value }) => value === undefined) ? "returns-nothing" : "returns-wrong-variable";
};

const missesAnEnd: Guess = ({ strategy }, _, lost) => {
  // lucky hears a yes for most secrets, so a fault in its last step also shows only at the ends.
  if (strategy === "lucky" && lost.every(({ left }) => left.size === 1)) return undefined;
  if (lost.some(heardYes)) return undefined;
  if (lost.every(({ secret, max }) => secret === max - 1)) return "misses-last";
  return when(
    lost.every(({ secret, min }) => secret === min),
    "misses-first",
  );
};

const ignoresYes: Guess = (_, all, lost) => {
  const wentOn = (one: Game): boolean =>
    !isUnfinished(one) && heardYes({ ...one, questions: one.questions.slice(0, -1) });
  if (!lost.some(wentOn)) return undefined;
  const stopsAtNo = all.every(({ questions }) => questions.slice(0, -1).every(({ yes }) => yes));
  return stopsAtNo ? "condition-reversed" : "return-in-callback";
};

const linearOutOfOrder: Guess = (_, all) => {
  return all.map((one) => linearMethod(one, all)?.label).find((label) => label && label !== "asks-after-yes");
};

const badHops: Guess = (game, all) => {
  if (!isStride(game.stride)) return "bad-stride";
  const hops = all.map(({ questions }) => questions.filter(({ kind }) => kind === "greater"));
  const onlyAfterNo = hops.every((list) => list.slice(0, -1).every(({ yes }) => !yes));
  if (onlyAfterNo && hops.some(({ length }) => length > 1)) return "condition-reversed";
  return [game, ...all].flatMap((one) => jumpMethod(one, all)?.label ?? [])[0];
};

const badWalk: Guess = (game, all, lost) => {
  if (all.every((one) => !one.linearRange && one.questions.every(({ kind }) => kind === "greater")))
    return "never-walks";
  if (lost.some(heardYes)) return undefined;
  const noAt = ({ questions }: Game): number | undefined => questions.find((q) => q.kind === "greater" && !q.yes)?.n;
  const inside = lost.filter(({ secret, min, max }) => secret !== min && secret !== max - 1);
  if (inside.length > 0 && inside.every((one) => one.secret === noAt(one))) return "walk-misses-probe";
  if (inside.length > 0 && lost.every((one) => noAt(one) === undefined && !one.linearRange))
    return "skips-last-stretch";
  const [from, to] = game.linearRange ?? [NaN, NaN];
  const secret = game.secret ?? NaN;
  return missesAnEnd(game, all, lost) ?? when(secret < from || secret >= to, "linear-range");
};

const noRounding: Guess = (_, all) => {
  const numbers = all.flatMap(({ questions, value }) => [...questions.map(({ n }) => n), value]);
  return when(
    numbers.some((n) => Number.isFinite(n) && !Number.isInteger(n)),
    "no-rounding",
  );
};

/** After the first `askIfGreater` of each game, the search goes the way that the answer ruled out. */
const goesTheWrongWay: Guess = (_, all) => {
  const moves = all.flatMap(({ questions }) => {
    const at = questions.findIndex(({ kind }) => kind === "greater");
    const [asked, next] = [questions[at], questions[at + 1]];
    return next && asked && asked.before.size > 3 ? [(next.n - asked.n) * (asked.yes ? 1 : -1)] : [];
  });
  return when(moves.length > 1 && moves.every((move) => move < 0), "swapped-branches");
};

const ignoresMin: Guess = (_, all) => when(startsAtZero(all), "ignores-min");

const strays: Guess = (_, all) => {
  // Only a game's first useless question counts: after it the bounds mean nothing.
  const firsts = all.flatMap(
    ({ questions, used }) => (used.length === 0 && questions.find(({ wasted }) => wasted)) || [],
  );
  const neverMoves = all.every(({ questions }) => questions.every(({ n }) => n === questions[0].n));
  if (neverMoves)
    return when(
      all.some(({ questions }) => questions.length > 2),
      "middle-not-updated",
    );
  // Bounds that are off by one only matter once few numbers are left.
  return when(
    firsts.some(({ n, before }) => before.size > 3 || n < before.lo - 3 || n > before.hi + 3),
    "midpoint-formula",
  );
};

const getsStuck: Guess = (game, all) => {
  if (!isUnfinished(game)) return undefined;
  if (game.questions.at(-1)?.wasted === false) return "not-halving";
  const stuck = all.filter(isUnfinished);
  if (stuck.length === all.length && stuck.every(({ left }) => left.size === 1)) return "never-stops";
  const [last, earlier] = game.questions.filter(({ kind }) => kind === "greater").reverse();
  if (!last || last.n !== earlier?.n) return "never-finishes";
  if (last.yes) return "stuck-after-yes";
  return stuck.some(({ left }) => left.size > 1) ? "stuck-after-no" : "never-stops";
};

const usedUp: Guess = (_, __, lost) => {
  if (lost.every(({ value, used }) => used.includes(value as number))) return "returns-used-up";
  return when(
    lost.every(({ used }) => used.length > 0),
    "used-up-misleads",
  );
};

/** A bound moves one too far: the secret is lost whenever, and only when, it lies right at that bound. */
const dropsANumber: Guess = (_, all, lost) => {
  const isAtBound = ({ questions, secret }: Game, answer: boolean, margin: number): boolean => {
    return questions.some(({ kind, n, yes, before }) => {
      const others = answer ? before.hi - n - 1 : n - before.lo;
      return kind === "greater" && yes === answer && Math.floor(n) + Number(answer) === secret && others >= margin;
    });
  };
  const fits = (answer: boolean): boolean => {
    const sure = all.filter((one) => one.used.length === 0 && isAtBound(one, answer, 1));
    const finished = lost.filter((one) => one.used.length === 0 && one.left.size > 1);
    return (
      finished.length > 0 &&
      sure.filter(({ found }) => !found).length > 0.7 * sure.length &&
      finished.every((one) => isAtBound(one, answer, 0))
    );
  };
  return fits(false) ? "drops-after-no" : when(fits(true), "drops-after-yes");
};

const returnsNothing: Guess = (...games) => when(knewBetter(...games) === "returns-nothing", "returns-nothing");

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
  if (questions.some(({ n, wasted }) => wasted && n >= 2 ** 52 - 1)) return "lost-precision";
  return when(ending === "halted" && questions.length === 0, "far-from-zero");
}

const HALVING = [
  noRounding,
  goesTheWrongWay,
  ignoresMin,
  strays,
  getsStuck,
  usedUp,
  returnsNothing,
  dropsANumber,
  missesAnEnd,
];
const GUESSES: Partial<Record<string, Guess[]>> = {
  linear: [linearOutOfOrder, missesAnEnd],
  jump: [badHops, badWalk],
  binary: HALVING,
  lucky: [luckyOutOfStep, ...HALVING],
  clever: HALVING,
};

export function diagnose(game: Game, all: Game[]): Label | undefined {
  if (game.fineAlone) return "keeps-state";
  const lost = all.filter((one) => !one.found && one.ending !== "halted");
  if (lost.length === 0 || game.ending === "halted") return whyFar(game);
  const own = GUESSES[game.strategy];
  // Of an instructor's own strategy, nothing is known that would rule out the other causes of stopping early.
  const last = isUnfinished(game) ? [] : own ? [knewBetter, stopsEarly] : [knewBetter];
  for (const guess of [
    badValue,
    whyFar,
    neverAsks,
    oneNumber,
    onlyEqual,
    ignoresYes,
    zeroAsNone,
    ...(own ?? []),
    ...last,
  ]) {
    const label = guess(game, all, lost);
    if (label) return label;
  }
  return undefined;
}
