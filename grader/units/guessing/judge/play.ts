import { CheckFailed, type Driver, type Work } from "guesswork";
import { questionLimit } from "../replaying.ts";
import type { Game } from "./game.ts";
import { readGame, readGames } from "./log.ts";
import type { Range } from "./ranges.ts";
import { type Fixture, referee } from "./referee.ts";
import { RULES, type StrategyName } from "./rules.ts";

export interface PlayOptions {
  /** The file that exports the strategy, relative to the work folder. By default it is guessing/NAME.ts. */
  file?: string;
  /** Runs linear.ts first, so that a call of linear is seen whichever file jump takes it from. */
  loadLinear?: boolean;
}

/** The checks of the student's other functions that a strategy may use. While one fails, the referee can stand in. */
const HELPERS: Record<string, { public: string[]; hidden: string[] }> = {
  jump: {
    public: ["cp2/linear/finds", "cp2/linear/method", "cp2/linear/shifted", "cp3/linear/far"],
    hidden: ["cp2/linear/hidden", "cp3/linear/hidden"],
  },
  clever: {
    public: ["cp3/possible/count", "cp3/possible/first"],
    hidden: ["cp3/possible/count-hidden", "cp3/possible/first-hidden"],
  },
};
HELPERS.optimal = HELPERS.clever;

type Player = Omit<Fixture, "matches" | "live">;

function fixture(player: Player, ranges: Range[], live = false): Fixture {
  const matches = ranges.map(({ min, max, secrets, used = [], deck = false }) => {
    return { min, max, secrets, used, deck, most: questionLimit(max - min) };
  });
  return { ...player, matches, live };
}

const readStride: Driver<null> = (tools) => tools.report(tools.load("guessing/jump.ts", "STRIDE"));

/** What jump.ts exports as STRIDE. The check fails if there is none. */
export function strideOf(work: Work): Promise<unknown> {
  return work.once(readStride, async () => {
    const { reports, failure } = await work.run("jump", readStride, null);
    if (failure) throw new CheckFailed({ file: "guessing/jump.ts", ...failure, nearMiss: true });
    return reports[0];
  });
}

/** Plays a lost game again by itself, as the student will. That also recovers the questions of an endless one. */
async function lookAgain(work: Work, game: Game, isFirst: boolean, player: Player): Promise<void> {
  const { strategy, min, max, used, secret = -1, where } = game;
  const range = { min, max, used: [...used], secrets: [secret], where };
  let log = "";
  const answer = (soFar: unknown): void => void (log = typeof soFar === "string" ? soFar : "");
  const input = fixture(player, [range], true);
  const run = await work.run(strategy, referee, input, { steps: 300_000, answer });
  game.fineAlone = !isFirst && game.secret !== undefined && readGames(strategy, [range], run)[0].found;
  if (game.ending !== "halted" || game.questions.length > 0 || game.fineAlone) return;
  const { questions, left, linearRange } = readGame(strategy, range, 0, log && `${log} halted`, undefined);
  Object.assign(game, { questions, left, linearRange, secret: game.secret ?? left.lo });
}

async function playAll(work: Work, player: Player, ranges: Range[]): Promise<Game[]> {
  const { name, file } = player;
  const steps = name === "optimal" ? 20_000_000 : undefined;
  const run = await work.run(name, referee, fixture(player, ranges), { steps });
  if (run.failure && !run.isAboutInput) throw new CheckFailed({ file, ...run.failure });
  const games = readGames(name, ranges, run);
  const lost = games.find((game) => !game.found);
  const isWorthIt = lost?.ending === "halted" ? run.crash?.cause !== "memory" : lost !== games[0];
  if (lost && isWorthIt) await lookAgain(work, lost, lost === games[0], player);
  const stride = name === "jump" ? await strideOf(work).catch(() => undefined) : undefined;
  for (const game of games) {
    game.stride = stride;
    game.file = file;
  }
  return games;
}

/** The student's own helpers come first, since the strategy may count on something special about them. */
async function playFairly(work: Work, player: Player, ranges: Range[]): Promise<Game[]> {
  const own = playAll(work, player, ranges);
  const helpers = HELPERS[player.name];
  if (!helpers) return own;
  const games = await own.catch(() => undefined);
  const { method, cost } = RULES[player.name as StrategyName] ?? {};
  if (games?.every(({ found }) => found) && !method?.(games) && !cost?.rule(games)) return own;
  // A public verdict must not depend on a hidden one.
  const ids = ranges.some(({ where }) => where) ? [...helpers.public, ...helpers.hidden] : helpers.public;
  for (const id of ids.filter((one) => work.suite.all.has(one))) {
    if (await work.failureOf(id)) return playAll(work, { ...player, standIns: true }, ranges);
  }
  return own;
}

/** Plays the strategy that a student exports as `name` on these ranges, in order. The same list gives the same games. */
export function play(work: Work, name: string, ranges: Range[], options: PlayOptions = {}): Promise<Game[]> {
  const { file = `guessing/${name}.ts`, loadLinear = false } = options;
  const played = work.once(`${file} ${name}`, () => new Map<Range[], Promise<Game[]>>());
  return played.getOrInsertComputed(ranges, () =>
    playFairly(work, { name, file, loadLinear, standIns: false }, ranges),
  );
}
