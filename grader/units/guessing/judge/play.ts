import { CheckFailed, type Driver, type SandboxRun, type Work } from "guesswork";
import { questionLimit } from "../replaying.ts";
import type { Game } from "./game.ts";
import type { Range } from "./ranges.ts";
import { type Fixture, KINDS, type Match, referee } from "./referee.ts";
import { RULES, type StrategyName } from "./rules.ts";
import { Scorer } from "./scorer.ts";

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

type Player = Omit<Fixture, "matches" | "kinds">;

async function refereed(work: Work, player: Player, ranges: Range[], steps?: number): Promise<[Game[], SandboxRun]> {
  const matches = ranges.map(({ min, max, secrets, used = [], deck = false }): Match => {
    return [min, max, secrets.length, questionLimit(max - min), used.map((n) => n - min), deck];
  });
  const scorer = new Scorer(ranges);
  const { onSignal } = scorer;
  const run = await work.run(player.name, referee, { ...player, matches, kinds: KINDS }, { steps, onSignal });
  return [scorer.games(player.name, run), run];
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

async function playAll(work: Work, player: Player, ranges: Range[]): Promise<Game[]> {
  const { name, file } = player;
  const [games, run] = await refereed(work, player, ranges, name === "optimal" ? 20_000_000 : undefined);
  if (run.failure && !run.isAboutInput) throw new CheckFailed({ file, ...run.failure });
  const lost = games.find((game) => !game.found);
  if (lost && lost !== games[0] && run.crash?.cause !== "memory") {
    // The student will play it again by itself, and must be told if it then goes well.
    const { min, max, used, secret = min } = lost;
    const [[alone]] = await refereed(work, player, [{ min, max, used: [...used], secrets: [secret] }], 300_000);
    lost.fineAlone = alone.found;
  }
  const stride = name === "jump" ? await strideOf(work).catch(() => undefined) : undefined;
  for (const game of games) {
    game.stride = stride;
    game.file = file;
  }
  return games;
}

/**
 * While a helper fails its checks, the strategy may do well with either the stand-in or the student's own, on whose
 * oddities it may count. Its own goes first, until that has once failed to come back.
 */
async function playFairly(work: Work, player: Player, ranges: Range[]): Promise<Game[]> {
  const helpers = HELPERS[player.name];
  if (!helpers) return playAll(work, player, ranges);
  const { method, cost } = RULES[player.name as StrategyName] ?? {};
  const goesWell = async (playing: Promise<Game[]>): Promise<boolean> => {
    const games = await playing.catch(() => undefined);
    return !!games?.every(({ found }) => found) && !method?.(games) && !cost?.rule(games);
  };
  const helperFails = async (): Promise<boolean> => {
    // A public verdict must not depend on a hidden one.
    const ids = ranges.some(({ where }) => where) ? [...helpers.public, ...helpers.hidden] : helpers.public;
    for (const id of ids) if (work.suite.all.has(id) && (await work.failureOf(id))) return true;
    return false;
  };
  const withStandIns = (): Promise<Game[]> => playAll(work, { ...player, standIns: true }, ranges);

  const stalled = work.once(HELPERS, () => new Set<string>());
  const isStandInFirst = stalled.has(player.name) && (await helperFails());
  const stoodIn = isStandInFirst ? withStandIns() : undefined;
  if (stoodIn && (await goesWell(stoodIn))) return stoodIn;
  const own = playAll(work, player, ranges);
  if ((await goesWell(own)) || !(await helperFails())) return own;
  if ((await own.catch(() => [])).at(-1)?.ending === "halted") stalled.add(player.name);
  return stoodIn ?? withStandIns();
}

/** Plays the strategy that a student exports as `name` on these ranges, in order. The same list gives the same games. */
export function play(work: Work, name: string, ranges: Range[], options: PlayOptions = {}): Promise<Game[]> {
  const { file = `guessing/${name}.ts`, loadLinear = false } = options;
  const played = work.once(`${file} ${name}`, () => new Map<Range[], Promise<Game[]>>());
  return played.getOrInsertComputed(ranges, () =>
    playFairly(work, { name, file, loadLinear, standIns: false }, ranges),
  );
}
