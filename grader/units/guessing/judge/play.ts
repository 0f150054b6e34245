import { CheckFailed, type Driver, type Work } from "guesswork";
import { questionLimit } from "../replaying.ts";
import { calledLinear, type Game, readGame, readGames, type StrategyName } from "./game.ts";
import type { Range } from "./ranges.ts";
import { type Fixture, referee } from "./referee.ts";

const LINEAR_CHECKS = ["cp2/linear/finds", "cp2/linear/method", "cp2/linear/shifted"];
const POSSIBLE_CHECKS = ["cp3/possible/count", "cp3/possible/first"];

function fixture(name: StrategyName, ranges: Range[], loadLinear: boolean): Fixture {
  const matches = ranges.map(({ min, max, secrets, used = [], deck = false }) => {
    return { min, max, secrets, used, deck, most: questionLimit(max - min) };
  });
  return { name, matches, live: false, loadLinear };
}

const readStride: Driver<null> = (tools) => tools.report(tools.load("guessing/jump.ts", "STRIDE"));

export function strideOf(work: Work): Promise<unknown> {
  return work.once(readStride, async () => {
    const { reports, failure } = await work.run("jump", readStride, null);
    if (failure) throw new CheckFailed(failure);
    return reports[0];
  });
}

/** Plays a lost game again by itself, as the student will. That also recovers the questions of an endless one. */
async function lookAgain(work: Work, game: Game, isFirst: boolean, loadLinear: boolean): Promise<void> {
  const { strategy, min, max, used, secret = -1, where } = game;
  const range = { min, max, used: [...used], secrets: [secret], where };
  let log = "";
  const answerer = () => (soFar: unknown) => void (log = String(soFar));
  const input = { ...fixture(strategy, [range], loadLinear), live: true };
  const run = await work.run(strategy, referee, input, { steps: 300_000, answerer });
  game.fineAlone = !isFirst && game.secret !== undefined && readGames(strategy, [range], run)[0].found;
  if (game.ending !== "halted" || game.questions.length > 0 || game.fineAlone) return;
  const { questions, left, linearRange } = readGame(strategy, range, 0, log && `${log} !`, undefined);
  Object.assign(game, { questions, left, linearRange, secret: game.secret ?? left.lo });
}

async function playAll(work: Work, name: StrategyName, ranges: Range[], loadLinear: boolean): Promise<Game[]> {
  const steps = name === "optimal" ? 20_000_000 : undefined;
  const run = await work.run(name, referee, fixture(name, ranges, loadLinear), { steps });
  if (run.failure && !run.isAboutInput) throw new CheckFailed(run.failure);
  const games = readGames(name, ranges, run);
  const lost = games.find((game) => !game.found);
  const isWorthIt = lost?.ending === "halted" ? run.crash?.cause !== "memory" : lost !== games[0];
  if (lost && isWorthIt) await lookAgain(work, lost, lost === games[0], loadLinear);

  const stride = name === "jump" ? await strideOf(work) : undefined;
  const imports = (file: string): boolean => run.loaded.includes(`guessing/${file}.ts`);
  for (const game of games) {
    game.stride = stride;
    const crashed = game.ending === "threw" || game.ending === "halted";
    if (name === "jump" && (calledLinear(game) || (crashed && imports("linear")))) {
      game.leansOn = [...LINEAR_CHECKS, ...(game.max > 2 ** 30 ? ["cp3/linear/far"] : [])];
    }
    if (imports("possible")) {
      game.leansOn = POSSIBLE_CHECKS.flatMap((id) => (game.where ? [id, `${id}-hidden`] : id));
    }
  }
  return games;
}

/** Plays a student's strategy on these ranges, in order. Asking again for the same list gives the same games. */
export function play(work: Work, name: StrategyName, ranges: Range[], { loadLinear = false } = {}): Promise<Game[]> {
  const played = work.once(name, () => new Map<Range[], Promise<Game[]>>());
  const games = played.get(ranges) ?? playAll(work, name, ranges, loadLinear);
  played.set(ranges, games);
  return games;
}
