import type { SecretKeeper, Strategy } from "../../../../starter/provided/guessing/index.ts";
import type { Driver } from "guesswork";

/**
 * Several games on one range. A game is stopped after `most` questions. `used` counts from `min`. In a deck, each secret
 * is used up for the games after it.
 */
export type Match = [min: number, max: number, games: number, most: number, used: number[], isDeck: boolean];

/** Every key is always present, so that reading one never reaches a patched prototype. */
export interface Fixture {
  name: string;
  file: string;
  matches: Match[];
  /** Runs linear.ts first, so that its function is recognised whichever file jump takes it from. */
  loadLinear: boolean;
  /** The student's functions that the referee stands in for. */
  standIns: boolean;
  kinds: typeof KINDS;
}

/** The referee's signals. scorer.ts takes them. */
export const KINDS = { EQUAL: 0, GREATER: 1, SECRET: 2, LINEAR: 3, FROM: 4, TO: 5, BACK: 6, ENDING: 7 };
/** An ending is signalled by its place here. */
export const ENDINGS = ["returned", "bad-question", "too-many", "too-deep", "threw"] as const;

/**
 * Calls the strategy, inside the sandbox, and passes each question out to be answered. Each game ends with one report:
 * what was returned, or the question that was not a number. Once student code has run, the referee's variables meet
 * nothing but operators and own properties, so no patched built-in can see or change them.
 */
export const referee: Driver<Fixture> = (tools, { name, file, matches, loadLinear, standIns, kinds }) => {
  type Flags = Record<number, boolean>;
  const { EQUAL, GREATER, SECRET, LINEAR, FROM, TO, BACK, ENDING } = kinds;
  const [RETURNED, BAD_QUESTION, TOO_MANY, TOO_DEEP, THREW] = [0, 1, 2, 3, 4];
  const { signal, report } = tools;
  const Stop = Error;
  const includes = Function.prototype.call.bind(String.prototype.includes);
  /** The number of the game in play, or 0. */
  let playing = 0;
  if (name === "jump") {
    tools.wrap<Strategy>(
      "guessing/linear.ts",
      "linear",
      (linear) =>
        (...args) => {
          if (!playing) return linear(...args);
          signal(LINEAR, 0);
          signal(FROM, typeof args[1] === "number" ? args[1] : NaN);
          signal(TO, typeof args[2] === "number" ? args[2] : NaN);
          try {
            return standIns ? walk(args[1], args[2]) : linear(...args);
          } finally {
            signal(BACK, 0);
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
  let asked = 0;
  let most = 0;
  let ending = RETURNED;
  let value: unknown;
  // The secrets that are used up, counted from the start of the range.
  let start = 0;
  let gone: Flags;

  function refuse(game: number, n: unknown): never {
    const stop = new Stop("The keeper has ended this game.");
    if (game === playing) {
      ending = asked <= most ? BAD_QUESTION : (stop.stack ?? "").split("\n").length > 20 ? TOO_DEEP : TOO_MANY;
      if (ending === BAD_QUESTION) value = n;
      playing = 0;
    }
    throw stop;
  }
  function ask(game: number, kind: number, n: number): boolean {
    if (game !== playing || typeof n !== "number" || n - n !== 0 || asked++ >= most) refuse(game, n);
    if (!linearFrame || kind !== EQUAL || !includes(new Stop().stack ?? "", linearFrame)) return !!signal(kind, n);
    signal(LINEAR, 0);
    const yes = signal(kind, n);
    signal(BACK, 0);
    return !!yes;
  }

  // The stand-ins work from what only the referee knows, so they give no solution away.
  function walk(from: number, to: number): number {
    const secret = signal(SECRET, 0)!;
    const isInside = from <= secret && secret < to;
    for (let n = from; n < (isInside ? to - 1 : to) && !(isInside && n > secret); n++) ask(playing, EQUAL, n);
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

  function play(min: number, max: number, isStillPossible: (n: number) => boolean): void {
    const game = (playing = ++games);
    asked = 0;
    ending = RETURNED;
    value = undefined;
    const keeper: SecretKeeper = {
      askIfEqual: (n) => ask(game, EQUAL, n),
      askIfGreater: (n) => ask(game, GREATER, n),
      isStillPossible,
      get questionsAsked() {
        return asked;
      },
    };
    try {
      const answer = strategy(keeper, min, max);
      if (playing) value = answer;
    } catch (error) {
      if (playing) {
        playing = 0;
        // More games would only repeat these, slowly.
        if (!(error instanceof Stop) || error.name === "InternalError" || error.name === "NotWrittenYet") throw error;
        if (!threw) firstError = error;
        threw = true;
        ending = THREW;
      }
    }
    playing = 0;
  }

  for (let m = 0; m < matches.length; m++) {
    const { 0: min, 1: max, 2: count, 3: limit, 4: used, 5: isDeck } = matches[m];
    most = limit;
    start = min;
    const usedUp = (gone = { __proto__: null } as unknown as Flags);
    for (let i = 0; i < used.length; i++) gone[used[i]] = true;
    const isStillPossible = (n: number): boolean => usedUp[n - min] !== true;
    for (let i = 0; i < count; i++) {
      play(min, max, isStillPossible);
      if (isDeck) gone[signal(SECRET, 0)! - min] = true;
      signal(ENDING, ending);
      report(value);
    }
  }
  if (threw) throw firstError;
};
