import { hiddenChance } from "guesswork";
import type { Game, Position } from "../../../grader/units/bulls-and-cows/judge/index.ts";
import { filterSet, getDefaultSet } from "../../../starter/provided/bulls-and-cows/index.ts";
import { seededChance, shuffled } from "../../../starter/provided/chance.ts";
import { CONTRADICTIONS } from "../../public/bulls-and-cows/games.ts";
import { EVERY_SCORE, POSITIONS } from "../../public/bulls-and-cows/positions.ts";
import { position } from "./reference.ts";

// The course's seed only renames the digits 1 to 9. That changes every number and no score, so every course's inputs
// are equally hard.
const NAMES = [0, ...shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9], hiddenChance("bulls"))];
const rename = (n: number): number => Number([...String(n)].map((digit) => NAMES[Number(digit)]).join(""));

const fixed = seededChance(4536);
const ALL = shuffled(getDefaultSet(), fixed);
const some = (count: number, from = ALL): number[] => {
  const start = Math.floor(fixed() * (from.length - count));
  return from.slice(start, start + count);
};
const MIDGAME = filterSet(ALL, 1234, { bulls: 2, cows: 0 });

function renamed(candidates: number[], guesses: number[], where: string): Position {
  return position(candidates.map(rename), [...new Set(guesses)].map(rename), where);
}

/** The guesses in rising order of bits, so that a search which gives up early misses the best. */
function bestLast({ options, ...rest }: Position): Position {
  return { ...rest, options: [...options].sort((a, b) => a.bits - b.bits) };
}

const reversed = ({ candidates, options }: Position): Position => {
  return renamed([...candidates].reverse(), options.map(({ guess }) => guess).reverse(), "a few candidates");
};

function fromMidgame(count: number): Position {
  const candidates = some(count, MIDGAME);
  return renamed(candidates, [...some(2), ...some(2, candidates), ...some(2)], "a position from the middle of a game");
}

const LARGE = bestLast(renamed(some(130), some(3), "more than a hundred candidates"));

const PAIR = [1234, 1243];
const USELESS = filterSet(ALL, 1234, { bulls: 0, cows: 0 });

export const HIDDEN_POSITIONS: Position[] = [
  ...POSITIONS.map(reversed),
  ...[12, 24].map(fromMidgame),
  LARGE,
  renamed(PAIR, [...some(110, USELESS), 5637, 1243], "more than a hundred guesses"),
];

// The candidate 3967 is worth 0.000003 bits less than 6542, which is just too much for a tie.
const CLOSE = [
  1370, 1846, 2034, 2450, 2567, 2574, 2958, 3164, 3206, 3241, 3574, 3659, 3967, 4012, 4097, 4170, 4302, 4305, 4390,
  5073, 5081, 5098, 5106, 5123, 5316, 5368, 5432, 5480, 5809, 5813, 5840, 5870, 6085, 6173, 6342, 6510, 7051, 7412,
  7596, 7813, 8691, 9547,
];
export const FOR_BITS: Position[] = [
  ...HIDDEN_POSITIONS,
  ...[
    [3967, 6542],
    [6542, 3967],
  ].map((guesses) => renamed(CLOSE, guesses, "two guesses that are almost equally good")),
];

export const SPLIT_POSITIONS: Position[] = [
  reversed(EVERY_SCORE),
  renamed([1203, 1230, 1023, 2013, 3210, 4560], [1203, 9870], "numbers with a 0"),
  { ...LARGE, options: LARGE.options.slice(0, 1) },
];

function game({ candidates, secret, openings = [] }: Game, where: string): Game {
  return { candidates: candidates.map(rename), secret: rename(secret), openings: openings.map(rename), where };
}

const MANY = some(130);
const ALIKE = some(20, MIDGAME);

export const HIDDEN_GAMES: Game[] = [
  ...some(3, ALIKE).map((secret) => game({ candidates: ALIKE, secret }, "candidates that are much alike")),
  game({ candidates: MANY, secret: MANY[129] }, "more than a hundred candidates"),
  game({ candidates: PAIR, secret: 1243, openings: some(25, USELESS) }, "a long game, in which choose picks badly"),
];

export const HIDDEN_CONTRADICTIONS: Game[] = [
  ...CONTRADICTIONS,
  { candidates: ALIKE.slice(1), secret: ALIKE[0] },
  { candidates: PAIR, secret: 2134, openings: some(3, USELESS) },
].map((given) => game(given, "scores that contradict each other"));
