// A played game, read from the referee's log.
import type { Failure, Run } from "guesswork";
import { Possible, type Question } from "./possible.ts";
import type { Range } from "./ranges.ts";
import type { Transcript } from "./transcript.ts";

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
  /** The range on which it last called linear, as "min,max". */
  linearRange?: string;
  /** Checks of other functions that it ran. */
  leansOn?: string[];
  /** What jump.ts exports as STRIDE. */
  stride?: unknown;
  where?: string;
  printed?: string;
}

export const calledLinear = ({ linearRange, questions }: Game): boolean =>
  linearRange !== undefined || questions.some(({ viaLinear }) => viaLinear);

const ENDINGS: Record<string, Game["ending"]> = {
  "=": "returned",
  v: "returned",
  q: "bad-question",
  m: "too-many",
  r: "too-deep",
  t: "threw",
  "!": "halted",
};

export function readGame(strategy: StrategyName, range: Range, index: number, log: string, next: unknown): Game {
  const { min, max, secrets, where } = range;
  const used = range.deck ? secrets.slice(0, index) : (range.used ?? []);
  const words = log.split(" ").slice(1);
  const last = words.pop() ?? "";
  const questions: Asked[] = [];
  let left = Possible.of(min, max, used);
  let depth = 0;
  let linearRange: string | undefined;
  for (const word of words) {
    const letter = word[0];
    if (letter === "(" || letter === "[" || letter === ")") {
      depth += letter === ")" ? -1 : 1;
      if (letter === "(") linearRange = word.slice(1);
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
  // An answer that was right only by luck is wrong for another secret that fits the same answers, so that one is shown.
  // The adversary's secret is chosen the same way.
  const dealt = secrets[index];
  const other = value === left.lo ? left.hi : left.lo;
  const secret = dealt >= 0 && dealt !== value ? dealt : log === "" ? undefined : other;
  return { strategy, min, max, secret, used, questions, ending, value, left, found, linearRange, where };
}

export function readGames(strategy: StrategyName, ranges: Range[], { reports, printed, failure, crash }: Run): Game[] {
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
