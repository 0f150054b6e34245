// Reads the referee's log. referee.ts says what its words mean.
import type { SandboxRun } from "guesswork";
import { type Game, gameOf } from "./game.ts";
import type { Question } from "./possible.ts";
import { type Range, usedBefore } from "./ranges.ts";

const ENDINGS: Game["ending"][] = ["returned", "bad-question", "too-many", "too-deep", "threw"];

/** The game's last value is not a number, so it follows as a report of its own. */
const isFollowed = (log: string): boolean => log.endsWith(" returned") || log.endsWith(" bad-question");

export function readGame(strategy: string, range: Range, index: number, log: string, next: unknown): Game {
  const { min, max, secrets, where } = range;
  const used = usedBefore(range)[index];
  const words = log.split(" ");
  const [last, number] = (words.pop() ?? "").split(":");
  const questions: (Question & { viaLinear: boolean })[] = [];
  let depth = 0;
  let linearRange: string | undefined;
  for (let at = 1; at < words.length; at++) {
    const word = words[at];
    const yes = word[0] === "y";
    if (yes || word[0] === "n") {
      const sign = yes ? 3 : 2;
      const kind = word[sign] === "=" ? "equal" : "greater";
      questions.push({ kind, n: Number(word.slice(sign + 1)), yes, viaLinear: depth > 0 });
    } else {
      depth += word === "back" ? -1 : 1;
      linearRange = word.split(":")[1] ?? linearRange;
    }
  }
  const ending = ENDINGS.find((one) => one === last) ?? "halted";
  const value = number === undefined ? (isFollowed(log) ? next : undefined) : Number(number);
  const game = gameOf(strategy, { min, max, used }, questions, ending, value);
  // An answer that was right only by luck is wrong for another secret that fits the same answers, so that one is shown.
  // The adversary's secret is chosen the same way.
  const dealt = secrets[index];
  const other = game.found || value !== game.left.lo ? game.left.lo : game.left.hi;
  game.secret = dealt >= 0 && dealt !== value ? dealt : log === "" ? undefined : other;
  game.linearRange = linearRange;
  game.where = where;
  return game;
}

export function readGames(strategy: string, ranges: Range[], { reports, printed, failure, crash }: SandboxRun): Game[] {
  const games: Game[] = [];
  let at = 0;
  for (const range of ranges) {
    for (let index = 0; index < range.secrets.length; index++) {
      // A game that never came back has no report.
      const log = typeof reports[at] === "string" ? (reports[at] as string) : "";
      const game = readGame(strategy, range, index, log, reports[at + 1]);
      games.push(game);
      game.printed = printed[at];
      at += isFollowed(log) ? 2 : 1;
      if (game.ending !== "halted") continue;
      game.crash = failure;
      return games;
    }
  }
  const thrower = games.find((game) => game.ending === "threw");
  if (crash) (thrower ?? games[games.length - 1]).crash = failure;
  return games;
}
