// The referee's other half, outside the sandbox: it keeps the secrets, answers the questions and records the games.
import type { SandboxRun } from "guesswork";
import { type Asked, type Game, gameOf, type Progress, record } from "./game.ts";
import { Possible } from "./possible.ts";
import { type Range, usedBefore } from "./ranges.ts";
import { ENDINGS, KINDS } from "./referee.ts";

/** A game under way. */
interface Sheet extends Progress {
  range: Range;
  used: number[];
  /** Below 0 for an adversary. */
  dealt: number;
  ending: Game["ending"];
  /** How many calls of linear are running, and the range of the last. */
  depth: number;
  linearRange?: Game["linearRange"];
}

/** An adversary keeps the larger part. On a tie, -1 keeps the lower and -2 the upper. */
function answerOf({ dealt, left: { lo, hi } }: Sheet, kind: Asked["kind"], n: number): boolean {
  if (dealt >= 0) return kind === "equal" ? dealt === n : dealt > n;
  if (kind === "equal") return lo === hi && n === lo;
  if (n < lo || n >= hi) return n < lo;
  const surplus = hi - Math.floor(n) - (Math.floor(n) - lo + 1);
  return surplus > 0 || (surplus === 0 && dealt === -2);
}

export class Scorer {
  readonly #sheets: Sheet[] = [];
  #ended = 0;

  constructor(ranges: Range[]) {
    for (const range of ranges) {
      usedBefore(range).forEach((used, index) => {
        const [dealt, left] = [range.secrets[index], Possible.of(range.min, range.max, used)];
        this.#sheets.push({ range, used, dealt, left, questions: [], ending: "halted", depth: 0 });
      });
    }
  }

  readonly onSignal = (signal: number, n: number): number | void => {
    const sheet = this.#sheets[this.#ended];
    // Student code can still run after the last game, in a getter of what it returned or threw.
    if (!sheet) return;
    if (signal <= KINDS.GREATER) {
      const kind = signal === KINDS.EQUAL ? "equal" : "greater";
      return record(sheet, kind, n, answerOf(sheet, kind, n), sheet.depth > 0).yes ? 1 : undefined;
    }
    if (signal === KINDS.SECRET) return sheet.dealt < 0 ? sheet.left.lo : sheet.dealt;
    if (signal === KINDS.LINEAR) sheet.depth++;
    if (signal === KINDS.BACK) sheet.depth--;
    if (signal === KINDS.FROM) sheet.linearRange = [n, NaN];
    if (signal === KINDS.TO) sheet.linearRange![1] = n;
    if (signal === KINDS.ENDING) this.#sheets[this.#ended++].ending = ENDINGS[n];
  };

  /** Up to the first that never came back. */
  games(strategy: string, { reports, printed, failure, crash }: SandboxRun): Game[] {
    const games = this.#sheets.slice(0, reports.length + 1).map((sheet, at) => {
      const { range, used, dealt, left } = sheet;
      const value = reports[at];
      const game = gameOf(
        strategy,
        { min: range.min, max: range.max, used },
        sheet,
        at < reports.length ? sheet.ending : "halted",
        value,
      );
      // An answer that was right only by luck is wrong for another secret that fits the same answers, so that one is
      // shown. The adversary's secret is chosen the same way.
      game.secret = dealt >= 0 && dealt !== value ? dealt : game.found || value !== left.lo ? left.lo : left.hi;
      game.linearRange = sheet.linearRange;
      game.where = range.where;
      game.printed = printed[at];
      return game;
    });
    const last = games[games.length - 1];
    const thrower = last.ending === "halted" ? undefined : games.find(({ ending }) => ending === "threw");
    if (crash) (thrower ?? last).crash = failure;
    return games;
  }
}
