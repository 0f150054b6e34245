import type { SecretKeeper, Strategy } from "../../../../starter/provided/guessing/index.ts";
import type { Driver } from "guesswork";

/** Several games on one range. Every key is always present, so that reading one never reaches a patched prototype. */
export interface Match {
  min: number;
  max: number;
  /** -1 and -2 stand for the adversary, which on a tie keeps the lower or the upper part. */
  secrets: number[];
  used: number[];
  /** Each secret is used up for the games after it. */
  deck: boolean;
  /** A game is stopped after this many questions. */
  most: number;
}

export interface Fixture {
  name: string;
  file: string;
  matches: Match[];
  /** Passes the log out after every question, for a game that may never come back. */
  live: boolean;
  /** Runs linear.ts first, so that its function is recognised whichever file jump takes it from. */
  loadLinear: boolean;
  /** The student's functions that the referee stands in for. */
  standIns: boolean;
}

/**
 * Plays the games inside the sandbox, where a question costs a tenth of what it does from outside. The secret and the
 * log are variables of a closure, and once student code has run they meet nothing but operators and own properties, so
 * no patched built-in can see or change them.
 *
 * Each game is reported as words, each after a space:
 * - "yes=5", "no=5", "yes>5" or "no>5" for a question and its answer;
 * - "linear:0,10" and "back" around a call of linear, and "linear" and "back" around a question that has linear in its
 *   stack trace;
 * - last the game's `ending`, as in "returned:5". A returned value or a question that is not a number follows as the
 *   next report.
 */
export const referee: Driver<Fixture> = (tools, { name, file, matches, live, loadLinear, standIns }) => {
  type Flags = Record<number, boolean>;
  const Stop = Error;
  const includes = Function.prototype.call.bind(String.prototype.includes);
  let log = "";
  if (name === "jump") {
    tools.wrap<Strategy>(
      "guessing/linear.ts",
      "linear",
      (linear) =>
        (...args) => {
          log += " linear:" + (typeof args[1] === "number" && args[1]) + "," + (typeof args[2] === "number" && args[2]);
          try {
            return standIns ? walk(args[1], args[2]) : linear(...args);
          } finally {
            log += " back";
          }
        },
      standIns,
    );
  }
  if (standIns && name !== "jump") {
    tools.wrap("guessing/possible.ts", "possibleCount", () => countFree, true);
    tools.wrap("guessing/possible.ts", "firstPossible", () => firstFree, true);
  }
  // Not every way of reaching linear passes through an import, but each shows in a stack trace.
  const linear = loadLinear && tools.load<{ name: string; fileName: string }>("guessing/linear.ts", "linear");
  const linearFrame = linear && "at " + linear.name + " (" + linear.fileName + ":";
  const strategy = tools.load<Strategy>(file, name);
  let threw = false;
  let firstError: unknown;

  // The game in play. Closures are slow to make in here, so all games share these and the functions below.
  let games = 0;
  let playing = 0;
  let asked = 0;
  let most = 0;
  let ending = "";
  let value: unknown;
  // The adversary has no secret yet: it is one of lo..hi, but not one that it has denied.
  let lo = 0;
  let hi = 0;
  let keepsUpper = false;
  let denied: Flags;
  // The secrets that are used up, counted from the start of the range.
  let start = 0;
  let gone: Flags;

  function refuse(game: number, n: unknown): never {
    const stop = new Stop("The keeper has ended this game.");
    if (game === playing) {
      ending = asked <= most ? "bad-question" : (stop.stack ?? "").split("\n").length > 20 ? "too-deep" : "too-many";
      value = n;
      playing = 0;
    }
    throw stop;
  }
  function tighten(): void {
    while (denied[lo]) lo++;
    while (denied[hi]) hi--;
  }
  function askIfEqual(game: number, n: number): boolean {
    if (game !== playing || typeof n !== "number" || n - n !== 0 || asked++ >= most) refuse(game, n);
    const yes = lo === hi && n === lo;
    if (lo < hi && n >= lo && n <= hi) {
      denied[n] = true;
      tighten();
    }
    const word = (yes ? " yes=" : " no=") + n;
    log += linearFrame && includes(new Stop().stack ?? "", linearFrame) ? " linear" + word + " back" : word;
    if (live) tools.ask(log);
    return yes;
  }
  function askIfGreater(game: number, n: number): boolean {
    if (game !== playing || typeof n !== "number" || n - n !== 0 || asked++ >= most) refuse(game, n);
    let yes = n < lo;
    if (n >= lo && n < hi) {
      const whole = n - (n % 1);
      const surplus = hi - whole - (whole - lo + 1);
      yes = surplus > 0 || (surplus === 0 && keepsUpper);
      if (yes) lo = whole + 1;
      else hi = whole;
      tighten();
    }
    log += (yes ? " yes>" : " no>") + n;
    if (live) tools.ask(log);
    return yes;
  }

  // The stand-ins work from what only the referee knows, so they are no solutions.
  function walk(from: number, to: number): number {
    const secret = lo;
    const isInside = from <= secret && secret < to;
    for (let n = from; n < (isInside ? to - 1 : to) && !(isInside && n > secret); n++) askIfEqual(playing, n);
    if (isInside) return secret;
    throw new Stop("linear was given a range that does not hold the secret.");
  }
  function countFree(_: unknown, from: number, to: number): number {
    let free = to < from ? 0 : to - from + 1;
    for (const place in gone) if (start + +place >= from && start + +place <= to) free--;
    return free;
  }
  function firstFree(_: unknown, from: number, to: number): number | undefined {
    while (gone[from - start]) from++;
    return from <= to ? from : undefined;
  }

  function play(min: number, max: number, secret: number, isStillPossible: (n: number) => boolean): void {
    const game = (playing = ++games);
    asked = 0;
    log = ending = "";
    lo = hi = secret;
    if (secret < 0) {
      lo = min;
      hi = max - 1;
      keepsUpper = secret === -2;
      denied = { __proto__: null } as unknown as Flags;
    }
    const keeper: SecretKeeper = {
      askIfEqual: (n) => askIfEqual(game, n),
      askIfGreater: (n) => askIfGreater(game, n),
      isStillPossible,
      get questionsAsked() {
        return asked;
      },
    };
    try {
      const answer = strategy(keeper, min, max);
      if (playing) value = answer;
      ending ||= typeof answer === "number" ? "returned:" + answer : "returned";
    } catch (error) {
      if (playing) {
        // More games would only repeat these, slowly.
        if (!(error instanceof Stop) || error.name === "InternalError" || error.name === "NotWrittenYet") {
          playing = 0;
          tools.report(log + " halted");
          throw error;
        }
        if (!threw) firstError = error;
        threw = true;
        ending = "threw";
      }
    }
    playing = 0;
    tools.report(log + " " + ending);
    if (ending === "returned" || ending === "bad-question") tools.report(value);
  }

  for (let m = 0; m < matches.length; m++) {
    const { min, max, secrets, used, deck } = matches[m];
    most = matches[m].most;
    start = min;
    const usedUp = (gone = { __proto__: null } as unknown as Flags);
    for (let i = 0; i < used.length; i++) gone[used[i] - min] = true;
    const isStillPossible = (n: number): boolean => usedUp[n - min] !== true;
    for (let i = 0; i < secrets.length; i++) {
      play(min, max, secrets[i], isStillPossible);
      if (deck) gone[secrets[i] - min] = true;
    }
  }
  if (threw) throw firstError;
};
