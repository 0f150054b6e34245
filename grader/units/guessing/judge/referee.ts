import type { SecretKeeper, Strategy } from "../../../../starter/provided/guessing";
import type { Driver } from "../../../student/checks";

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
  matches: Match[];
  /** Passes the log out after every question, for a game that may never come back. */
  live: boolean;
  /** Runs linear.ts first, so that its function is recognised whichever file jump takes it from. */
  loadLinear: boolean;
}

/**
 * Plays the games inside the sandbox, where a question costs a tenth of what it does from outside. The secret and the
 * log are variables of a closure, and once student code has run they meet nothing but operators and own properties, so
 * no patched built-in can see or change them.
 *
 * Each game is reported as words: e or g for a question (capital for yes) and its number, (min,max and ) around a call of
 * linear, and last the ending: = and the number returned; v for another value and q for a question that is not a
 * number, which follow as the next report; t for an error, and ! for one that ends the run; m or r for too many questions, r when deep in recursion.
 */
export const referee: Driver<Fixture> = (tools, { name, matches, live, loadLinear }) => {
  const Stop = Error;
  let log = "";
  if (name === "jump") {
    tools.wrap<Strategy>("guessing/linear.ts", "linear", (linear) => (...args) => {
      log += "(" + (typeof args[1] === "number" && args[1]) + "," + (typeof args[2] === "number" && args[2]) + " ";
      try {
        return linear(...args);
      } finally {
        log += ") ";
      }
    });
  }
  if (loadLinear) tools.load("guessing/linear.ts", "linear");
  const strategy = tools.load<Strategy>(`guessing/${name}.ts`, name);
  let threw = false;
  let firstError: unknown;

  function play({ min, max, most }: Match, secret: number, used: Record<number, boolean>): void {
    let asked = 0;
    let ending = "";
    let value: unknown;
    let over = false;
    // The adversary has no secret yet: it is one of lo..hi, but not one that it has denied.
    let lo = secret < 0 ? min : secret;
    let hi = secret < 0 ? max - 1 : secret;
    const denied = { __proto__: null } as unknown as Record<number, boolean>;
    const admit = (n: number): void => {
      if (!over && typeof n === "number" && n - n === 0 && asked++ < most) return;
      const stop = new Stop("The keeper has ended this game.");
      if (!over) {
        ending = asked <= most ? "q" : (stop.stack ?? "").split("\n").length > 20 ? "r" : "m";
        value = n;
        over = true;
      }
      throw stop;
    };
    const tighten = (): void => {
      while (denied[lo - min]) lo++;
      while (denied[hi - min]) hi--;
    };
    const keeper: SecretKeeper = {
      askIfEqual(n) {
        admit(n);
        const yes = lo === hi && n === lo;
        if (lo < hi && n >= lo && n <= hi) {
          denied[n - min] = true;
          tighten();
        }
        log += (yes ? "E" : "e") + n + " ";
        if (live) tools.ask(log);
        return yes;
      },
      askIfGreater(n) {
        admit(n);
        let yes = n < lo;
        if (n >= lo && n < hi) {
          const whole = n - (n % 1);
          const surplus = hi - whole - (whole - lo + 1);
          yes = surplus > 0 || (surplus === 0 && secret === -2);
          if (yes) lo = whole + 1;
          else hi = whole;
          tighten();
        }
        log += (yes ? "G" : "g") + n + " ";
        if (live) tools.ask(log);
        return yes;
      },
      isStillPossible: (n) => used[n - min] !== true,
      get questionsAsked() {
        return asked;
      },
    };

    log = "";
    try {
      const answer = strategy(keeper, min, max);
      if (!over) value = answer;
      ending ||= typeof answer === "number" ? "=" + answer : "v";
    } catch (error) {
      if (!over) {
        // More games would only repeat these, slowly.
        if (!(error instanceof Stop) || error.name === "InternalError" || error.name === "NotWrittenYet") {
          over = true;
          tools.report(log + "!");
          throw error;
        }
        if (!threw) firstError = error;
        threw = true;
        ending = "t";
      }
    }
    over = true;
    tools.report(log + ending);
    if (ending === "v" || ending === "q") tools.report(value);
  }

  for (let m = 0; m < matches.length; m++) {
    const match = matches[m];
    const used = { __proto__: null } as unknown as Record<number, boolean>;
    for (let i = 0; i < match.used.length; i++) used[match.used[i] - match.min] = true;
    for (let i = 0; i < match.secrets.length; i++) {
      play(match, match.secrets[i], used);
      if (match.deck) used[match.secrets[i] - match.min] = true;
    }
  }
  if (threw) throw firstError;
};
