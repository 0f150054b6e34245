// Tells a near miss, which has shown most of a method, from code that gets nowhere or is another strategy.
import type { Asked, Game } from "./game.ts";
import { halvingsFor } from "./possible.ts";

/** A slip at a bound leaves the secret's neighbour possible too. */
const FEW = 2;

const most = (games: Game[], holds: (game: Game) => boolean): boolean => 2 * games.filter(holds).length > games.length;

/** On a handful of numbers, every strategy looks like every other. */
const telling = (games: Game[]): Game[] => games.filter(({ min, max }) => max - min > 7);

const useful = ({ questions }: Game, kind?: Asked["kind"]): Asked[] =>
  questions.filter((asked) => !asked.wasted && (asked.kind === kind || !kind));

const goesOneByOne = (list: Asked[]): boolean =>
  2 * list.filter(({ n }, i) => i === 0 || Math.abs(n - list[i - 1].n) <= 2).length > list.length;

function halves(games: Game[]): boolean {
  return games.every((game) => {
    const tries = useful(game, "equal").filter(({ before }) => before.size > 3);
    return tries.length <= 1 && useful(game).length <= 2 * halvingsFor(game.max - game.min);
  });
}

/** What a strategy cannot do without, however many of its other rules it breaks. */
const ESSENTIALS: Record<string, (games: Game[]) => boolean> = {
  linear: (games) => games.every((game) => goesOneByOne(useful(game, "equal")) || useful(game).length === 0),
  binary: halves,
  clever: halves,
  jump: (games) =>
    games.some((game) => {
      const [a, b, c] = useful(game, "greater").map(({ n }) => n);
      const walk = useful(game, "equal");
      return b - a === c - b || (a !== undefined && walk.length > 3 && goesOneByOne(walk));
    }),
  lucky(games) {
    const isCentral = ({ n, before }: Asked): boolean => Math.min(n - before.lo, before.hi - n) >= before.size / 4;
    const triesItsLuck = games.some((game) => useful(game, "equal").some(({ before }) => before.size > 3));
    return (
      triesItsLuck &&
      games.some((game) => useful(game, "greater").length > 0) &&
      most(games, (game) => useful(game).slice(0, 1).every(isCentral))
    );
  },
};

export function isAnotherStrategy(games: Game[]): boolean {
  const shown = telling(games);
  return shown.length > 0 && ESSENTIALS[shown[0].strategy]?.(shown) === false;
}

/** Every game came back, and most of them narrowed the secret down to one or two numbers without an error. */
export function isNearMiss(games: Game[]): boolean {
  const cameClose = ({ left, ending }: Game): boolean => left.size <= FEW && ending !== "threw";
  return games.every(({ ending }) => ending !== "halted") && most(telling(games), cameClose);
}

/** Whether a game went no further wrong than these did: it ended as one of them, with no more numbers left. */
export function missesLike(earlier: Game[]): (game: Game) => boolean {
  const lost = earlier.filter(({ found }) => !found);
  const left = Math.max(FEW, ...lost.map((game) => game.left.size));
  return (game) => game.left.size <= left && lost.some(({ ending }) => ending === game.ending);
}
