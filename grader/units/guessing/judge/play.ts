import { CheckFailed, type Driver, type Failure, type Run, type Work } from "../../../student/checks";
import { Possible, type Question } from "./possible";
import type { Range } from "./ranges";
import { type Match, referee } from "./referee";
import type { Transcript } from "./transcript";

export type StrategyName = "linear" | "binary" | "jump" | "lucky" | "clever" | "optimal";

export interface Asked extends Question {
  before: Possible;
  /** Its answer was already known. */
  wasted: boolean;
  /** It was asked while jump's call of linear ran. */
  viaLinear: boolean;
}

export interface Game extends Transcript {
  strategy: StrategyName;
  questions: Asked[];
  ending: "returned" | "bad-question" | "too-many" | "too-deep" | "threw" | "halted";
  /** What it returned, or the question that was not a number. */
  value?: unknown;
  /** What was possible at the end. */
  left: Possible;
  /** It returned the only number that the answers allow. */
  found: boolean;
  /** The run's error, on the game that caused it. */
  crash?: Failure;
  /** It went wrong here, but not when played on its own. */
  fineAlone?: boolean;
  /** Checks of other functions that it ran. */
  leansOn?: string[];
  /** What jump.ts exports as STRIDE. */
  stride?: unknown;
  where?: string;
  printed?: string;
}

const ENDINGS: Record<string, Game["ending"]> = {
  "=": "returned",
  v: "returned",
  q: "bad-question",
  m: "too-many",
  r: "too-deep",
  t: "threw",
  "!": "halted",
};
const LINEAR_CHECKS = ["cp2/linear/finds", "cp2/linear/method", "cp2/linear/shifted"];
const POSSIBLE_CHECKS = ["cp3/possible/count", "cp3/possible/first"];

function matchOf({ min, max, secrets, used = [], deck = false }: Range): Match {
  // Room for any method on a narrow range, and for several times what halving needs on a wide one.
  return { min, max, secrets, used, deck, most: max - min <= 300 ? Math.max(50, 3 * (max - min)) : 300 };
}

function readGame(strategy: StrategyName, range: Range, index: number, log: string, next: unknown): Game {
  const { min, max, secrets, where } = range;
  const used = range.deck ? secrets.slice(0, index) : (range.used ?? []);
  const words = log.split(" ");
  const last = words.pop() ?? "";
  const questions: Asked[] = [];
  let left = Possible.of(min, max, used);
  let depth = 0;
  let leansOn: string[] | undefined;
  for (const word of words) {
    const letter = word[0];
    if (letter === "(" || letter === ")") {
      depth += letter === "(" ? 1 : -1;
      leansOn = LINEAR_CHECKS;
      continue;
    }
    const kind = letter === "e" || letter === "E" ? "equal" : "greater";
    const yes = letter === "E" || letter === "G";
    const asked: Asked = { kind, n: +word.slice(1), yes, before: left, wasted: false, viaLinear: depth > 0 };
    left = left.after(asked);
    asked.wasted = left.size === asked.before.size;
    questions.push(asked);
  }
  const ending = ENDINGS[last[0]] ?? "halted";
  const value = last[0] === "=" ? +last.slice(1) : last === "v" || last === "q" ? next : undefined;
  const found = ending === "returned" && left.size === 1 && value === left.lo;
  // The adversary's secret is any number that fits its answers, so it picks one that was not returned.
  const chosen = log === "" ? undefined : value === left.lo ? left.hi : left.lo;
  const secret = secrets[index] < 0 ? chosen : secrets[index];
  return { strategy, min, max, secret, used, questions, ending, value, left, found, leansOn, where };
}

function readGames(strategy: StrategyName, ranges: Range[], { reports, printed, failure, crash }: Run): Game[] {
  const games: Game[] = [];
  let at = 0;
  for (const range of ranges) {
    for (let index = 0; index < range.secrets.length; index++) {
      // A game that never came back has no report.
      const log = String(reports[at] ?? "");
      const game = readGame(strategy, range, index, log, reports[at + 1]);
      games.push(game);
      game.printed = printed[at];
      at += log.endsWith("v") || log.endsWith("q") ? 2 : 1;
      if (game.ending !== "halted") continue;
      game.crash = failure;
      return games;
    }
  }
  const thrower = games.find((game) => game.ending === "threw");
  if (crash) (thrower ?? games[games.length - 1]).crash = failure;
  return games;
}

async function playOnce(work: Work, name: StrategyName, ranges: Range[]): Promise<Game[]> {
  const steps = name === "optimal" ? 20_000_000 : undefined;
  const run = await work.run(name, referee, { name, matches: ranges.map(matchOf) }, { steps });
  // A stub, or a file that cannot be loaded, has no game to show.
  const isAboutAGame =
    run.failure?.subject === name && !/^(not-written|missing-export)$/.test(run.failure.mistake.label);
  if (run.failure && !isAboutAGame) throw new CheckFailed(run.failure);
  const games = readGames(name, ranges, run);
  const stride = name === "jump" && games[0].ending !== "halted" ? await strideOf(work) : undefined;
  const helped = run.loaded.includes("guessing/possible.ts");
  for (const game of games) {
    game.stride = stride;
    if (helped) game.leansOn = POSSIBLE_CHECKS;
  }
  return games;
}

/** Plays a student's strategy on these ranges, in order. Asking again for the same list gives the same games. */
export function play(work: Work, name: StrategyName, ranges: Range[]): Promise<Game[]> {
  const played = work.once(name, () => new Map<Range[], Promise<Game[]>>());
  const games = played.get(ranges) ?? playAndConfirm(work, name, ranges);
  played.set(ranges, games);
  return games;
}

async function playAndConfirm(work: Work, name: StrategyName, ranges: Range[]): Promise<Game[]> {
  const games = await playOnce(work, name, ranges);
  const lost = games.find((game) => !game.found);
  if (lost && lost !== games[0] && lost.ending !== "halted" && lost.secret !== undefined) {
    const [alone] = await playOnce(work, name, [{ ...lost, used: [...lost.used], secrets: [lost.secret] }]);
    lost.fineAlone = alone.found;
  }
  return games;
}

const readStride: Driver<null> = (tools) => tools.report(tools.load("guessing/jump.ts", "STRIDE"));

export function strideOf(work: Work): Promise<unknown> {
  return work.once(readStride, async () => {
    const { reports, failure } = await work.run("jump", readStride, null);
    if (failure) throw new CheckFailed(failure);
    return reports[0];
  });
}
